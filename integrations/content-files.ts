/** Reads content files for the build steps that run outside Astro's collections. */
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { z } from 'astro/zod';
import { parse } from 'yaml';

export const CONTENT = fileURLToPath(new URL('../src/content', import.meta.url));

/** A YAML file, or the front matter of an MDX one. An error names the file. */
export function readData<Data>(file: string, schema: z.ZodType<Data>): Data {
  try {
    const text = readFileSync(file, 'utf8');
    const yaml = file.endsWith('.yaml') ? text : /^\uFEFF?---\r?\n(.*?)\r?\n---/s.exec(text)?.[1];
    return schema.parse(parse(yaml ?? ''));
  } catch (cause) {
    throw new Error(`${file}: ${cause instanceof z.ZodError ? z.prettifyError(cause) : String(cause)}`, {
      cause,
    });
  }
}

export function readEntries<Data>(folder: string, schema: z.ZodType<Data>): { id: string; data: Data }[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(mdx|yaml)$/.test(name))
    .sort()
    .map((name) => ({
      id: name.replaceAll('\\', '/').replace(/\.\w+$/, ''),
      data: readData(join(folder, name), schema),
    }));
}

/** Changes whenever the rules do. Pages and the search index both carry it. */
export function contentEdition(): string {
  const hash = createHash('sha256');
  const files = readdirSync(CONTENT, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  for (const file of files.map(({ parentPath, name }) => join(parentPath, name)).sort())
    hash.update(readFileSync(file));
  return hash.digest('hex').slice(0, 10);
}
