/**
 * Serves the front matter of moves and skills to the browser as `virtual:moves` and
 * `virtual:skills`, so that every widget reads the same files as the page.
 */
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { z } from 'astro/zod';
import type { Plugin } from 'vite';
import { parse } from 'yaml';
import { moveSchema, skillSchema } from '../src/content/schemas.ts';
import { SKILLS } from '../src/rules/d20/hero.ts';

const CONTENT = fileURLToPath(new URL('../src/content', import.meta.url));

function readEntries<Data extends object>(
  folder: string,
  schema: z.ZodType<Data>,
): (Data & { id: string })[] {
  const names = readdirSync(folder).filter((name) => name.endsWith('.mdx'));
  return names.map((name) => {
    const file = join(folder, name);
    try {
      const [, frontMatter = ''] = /^\uFEFF?---\r?\n(.*?)\r?\n---/s.exec(readFileSync(file, 'utf8')) ?? [];
      return { id: basename(name, '.mdx'), ...schema.parse(parse(frontMatter)) };
    } catch (cause) {
      throw new Error(`${file}: ${cause instanceof z.ZodError ? z.prettifyError(cause) : String(cause)}`, {
        cause,
      });
    }
  });
}

export function readMoves(folder: string): object[] {
  return readEntries(folder, moveSchema).sort((a, b) => a.order - b.order);
}

export function readSkills(folder: string): object[] {
  const skills = readEntries(folder, skillSchema);
  const stranger = skills.find(({ id }) => !SKILLS.some((known) => known === id));
  if (stranger) throw new Error(`${join(folder, stranger.id)}.mdx: the engine has no such skill`);
  return SKILLS.map((id) => {
    const skill = skills.find((entry) => entry.id === id);
    if (!skill) throw new Error(`${join(folder, id)}.mdx is missing`);
    return skill;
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
