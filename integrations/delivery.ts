/** Changes to how built pages are delivered, for which Astro has no per-page setting. */
import { createHash } from 'node:crypto';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import type { AstroIntegration } from 'astro';

const ISLAND_RUNTIME = /<script>((?:(?!<\/script>).)*customElements\.define\(.astro-island.*?)<\/script>/s;
const STYLESHEET = /<link rel="stylesheet" href="[^"]*\/(_astro\/[^"]+)">/;

/** Where a GM lands with a cold cache. Inlining everywhere would add half a megabyte to the offline copy. */
const INLINE_STYLES_ON = 'pbta/moves/index.html';

const hashOf = (text: string, encoding: 'hex' | 'base64'): string =>
  createHash('sha256').update(text).digest(encoding);

/** Astro writes its island runtime, over 4 KB, into each page. As a file it is fetched and stored once. */
async function shareIslandRuntime(html: string, dir: URL, base: string): Promise<string> {
  const [inline, code] = ISLAND_RUNTIME.exec(html) ?? [];
  if (!inline || !code) return html;
  const path = `_astro/island.${hashOf(code, 'hex').slice(0, 8)}.js`;
  await writeFile(new URL(path, dir), code);
  return html.replace(inline, '').replace('</head>', `<script defer src="${base}${path}"></script></head>`);
}

/** Saves the round trip that the first paint waits for. */
async function inlineStyles(html: string, dir: URL): Promise<string> {
  const [link, path] = STYLESHEET.exec(html) ?? [];
  if (!link || !path) return html;
  const css = (await readFile(new URL(path, dir), 'utf8')).trim();
  return html
    .replace("style-src 'self'", `$& 'sha256-${hashOf(css, 'base64')}'`)
    .replace(link, () => `<style>${css}</style>`);
}

/** Every page runs the core chunk, which it would otherwise discover two round trips later. */
function preloadCore(html: string, files: readonly string[], base: string): string {
  const links = files
    .flatMap((file) => /(core|rolldown-runtime)\.[\w-]+\.js$/.exec(file)?.[0] ?? [])
    .map((name) => `<link rel="modulepreload" href="${base}_astro/${name}">`);
  return html.replace('</head>', `${links.join('')}</head>`);
}

export function delivery(): AstroIntegration {
  let base = '/';
  return {
    name: 'delivery',
    hooks: {
      'astro:config:done': ({ config }) => {
        base = config.base;
      },
      'astro:build:done': async ({ dir }) => {
        const files = await readdir(dir, { recursive: true });
        for (const name of files.filter((path) => path.endsWith('.html'))) {
          const file = new URL(name, dir);
          const html = preloadCore(
            await shareIslandRuntime(await readFile(file, 'utf8'), dir, base),
            files,
            base,
          );
          await writeFile(
            file,
            file.pathname.endsWith(INLINE_STYLES_ON) ? await inlineStyles(html, dir) : html,
          );
        }
      },
    },
  };
}
