/**
 * Serves the front matter of moves and skills to the browser as `virtual:moves` and
 * `virtual:skills`, so that every widget reads the same files as the page.
 */
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { moveSchema, skillSchema } from '../src/content/schemas.ts';
import { SKILLS } from '../src/rules/d20/hero.ts';
import { CONTENT, readEntries } from './content-files.ts';

export function readMoves(folder: string): object[] {
  return readEntries(folder, moveSchema)
    .sort((a, b) => a.data.order - b.data.order)
    .map(({ id, data }) => ({ id, ...data }));
}

export function readSkills(folder: string): object[] {
  const skills = readEntries(folder, skillSchema);
  const stranger = skills.find(({ id }) => !SKILLS.some((known) => known === id));
  if (stranger) throw new Error(`${join(folder, stranger.id)}.mdx: the engine has no such skill`);
  return SKILLS.map((id) => {
    const skill = skills.find((entry) => entry.id === id);
    if (!skill) throw new Error(`${join(folder, id)}.mdx is missing`);
    return { id, ...skill.data };
  });
}

const READERS = { moves: readMoves, skills: readSkills };

/** These fields serve the build alone. */
const dropBuildFields = (key: string, value: unknown): unknown =>
  key === 'aliases' || key === 'order' ? undefined : value;

export function catalogue(): Plugin {
  const kinds = Object.keys(READERS) as (keyof typeof READERS)[];
  return {
    name: 'catalogue',
    resolveId: (id) => (kinds.some((kind) => id === `virtual:${kind}`) ? `\0${id}` : undefined),
    load(id) {
      const kind = kinds.find((name) => id === `\0virtual:${name}`);
      return kind && `export default ${JSON.stringify(READERS[kind](join(CONTENT, kind)), dropBuildFields)}`;
    },
    hotUpdate({ file }) {
      const kind = kinds.find((name) => file.includes(`/content/${name}/`));
      const module = kind && this.environment.moduleGraph.getModuleById(`\0virtual:${kind}`);
      if (module) this.environment.moduleGraph.invalidateModule(module);
    },
  };
}
