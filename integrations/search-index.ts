/** Builds Pagefind's index and the query layer's lexicon: into `dist`, or on demand under `astro dev`. */
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import type { AstroIntegration } from 'astro';
import * as pagefind from 'pagefind';
import { LEXICON_PATH, packLexicon } from '../src/search/lexicon.ts';
import { plainWords } from '../src/search/words.ts';
import { contentEdition } from './content-files.ts';
import { collectRecords } from './search-records.ts';

/** Pagefind also writes its own UIs, a worker and a language-neutral engine, which the site never loads. */
const USED_FILE = /^(pagefind\.js|pagefind-entry\.json|wasm\.ru\.pagefind)$|\.pf_(meta|index|fragment)$/;

const edition = contentEdition();

const CONTENT_TYPES: Record<string, string> = { js: 'text/javascript', json: 'application/json' };

async function indexFiles(readPage: (path: string) => Promise<string>): Promise<Map<string, Uint8Array>> {
  const records = await collectRecords(readPage);
  const { index, errors } = await pagefind.createIndex({ forceLanguage: 'ru' });
  if (!index) throw new Error(`Pagefind: ${errors.join('; ')}`);
  for (const { address, text } of records) {
    const added = await index.addCustomRecord({ url: address, content: text, language: 'ru' });
    if (added.errors.length > 0) throw new Error(`Pagefind, ${address}: ${added.errors.join('; ')}`);
  }
  const files = (await index.getFiles()).files.filter(({ path }) => USED_FILE.test(path));
  await pagefind.close();

  // A result names only its fragment, so the lexicon says which entry each fragment is.
  const ids = new Map<string, string>();
  for (const { path, content } of files) {
    const id = /(\w+)\.pf_fragment$/.exec(path)?.[1];
    if (id)
      ids.set(
        (
          JSON.parse(
            gunzipSync(content)
              .toString()
              .replace(/^[^{]*/, ''),
          ) as { url: string }
        ).url,
        id,
      );
  }
  const lexicon = packLexicon({
    entries: records.map(({ address, title, aliases, minor }) => ({
      id: ids.get(address) ?? '',
      address,
      title,
      aliases,
      minor,
    })),
    textWords: records.flatMap(({ text, minor }) => (minor ? [] : plainWords(text))),
  });
  return new Map([
    ...files.map(({ path, content }) => [`/pagefind/${path.replaceAll('\\', '/')}`, content] as const),
    [LEXICON_PATH, Buffer.from(JSON.stringify({ edition, ...lexicon }))],
  ]);
}

export function searchIndex(): AstroIntegration {
  let base = '';
  return {
    name: 'search-index',
    hooks: {
      'astro:config:setup': ({ updateConfig }) => {
        updateConfig({ vite: { define: { CONTENT_EDITION: JSON.stringify(edition) } } });
      },
      'astro:config:done': ({ config }) => {
        base = config.base.replace(/\/$/, '');
      },
      'astro:build:done': async ({ dir }) => {
        for (const [path, content] of await indexFiles((page) =>
          readFile(new URL(`.${page}index.html`, dir), 'utf8'),
        )) {
          const file = new URL(`.${path}`, dir);
          await mkdir(new URL('.', file), { recursive: true });
          await writeFile(file, content);
        }
      },
      'astro:server:setup': ({ server }) => {
        let files: ReturnType<typeof indexFiles> | undefined;
        server.watcher.on('all', (_, file) => {
          if (/[\\/]src[\\/]content[\\/]/.test(file)) files = undefined;
        });
        server.middlewares.use((request, response, next) => {
          const path = new RegExp(`/pagefind/[^?]+|${LEXICON_PATH}`).exec(request.url ?? '')?.[0];
          if (!path) return next();
          const origin = server.resolvedUrls?.local[0];
          files ??= indexFiles(async (page) => (await fetch(new URL(base + page, origin))).text());
          files.then((built) => {
            if (!built.has(path)) return next();
            response.setHeader(
              'Content-Type',
              CONTENT_TYPES[path.replace(/.*\./, '')] ?? 'application/octet-stream',
            );
            response.end(built.get(path));
          }, next);
        });
      },
    },
  };
}
