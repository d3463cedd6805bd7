import { glob } from 'astro/loaders';
import { defineCollection } from 'astro:content';
import { d20SceneSchema, pbtaSceneSchema } from './content/scene-schemas.ts';
import * as schemas from './content/schemas.ts';

/** An entry's id is its path without the extension, as in `pbta/harm/coma` or `pbta/index`. */
const files = (folder: string, name = '**/*'): ReturnType<typeof glob> =>
  glob({
    base: `src/content/${folder}`,
    pattern: `${name}.{mdx,yaml}`,
    generateId: ({ entry }) => entry.replace(/\.\w+$/, ''),
  });

export const collections = {
  chapters: defineCollection({ loader: files('chapters'), schema: schemas.chapterSchema }),
  sections: defineCollection({ loader: files('sections'), schema: schemas.sectionSchema }),
  moves: defineCollection({ loader: files('moves'), schema: schemas.moveSchema }),
  skills: defineCollection({ loader: files('skills'), schema: schemas.skillSchema }),
  rulings: defineCollection({ loader: files('rulings'), schema: schemas.rulingSchema }),
  glossary: defineCollection({ loader: files('glossary'), schema: schemas.glossarySchema }),
  pbtaScene: defineCollection({ loader: files('scenes', 'pbta'), schema: pbtaSceneSchema }),
  d20Scene: defineCollection({ loader: files('scenes', 'd20'), schema: d20SceneSchema }),
  advice: defineCollection({ loader: files('advice'), schema: schemas.adviceSchema }),
};
