import { createHash } from 'node:crypto';
import mdx from '@astrojs/mdx';
import preact from '@astrojs/preact';
import sitemap from '@astrojs/sitemap';
import { defineConfig } from 'astro/config';
import { catalogue } from './integrations/catalogue.ts';
import { fonts } from './integrations/fonts.ts';
import { nearDirective } from './integrations/near.ts';
import { offline } from './integrations/offline.ts';
import { searchIndex } from './integrations/search-index.ts';
import { russianMarkdown } from './integrations/typography.ts';
import { BOOT } from './src/components/chrome/boot.ts';

const site = process.env.SITE_URL || undefined;
const folder = (process.env.BASE_PATH ?? '').split('/').filter(Boolean);

/**
 * Left alone, the bundler makes over a hundred files of a few hundred bytes, which compress badly. These make one
 * file of some folders' own modules and their imports, unless an earlier one has it. A page fetches only those that it imports.
 * What is imported dynamically stays outside them, or every page would wait for the bundler's runtime too.
 */
const CHUNKS = Object.entries({
  frame: /components.chrome/,
  common: /(components.(ui|widgets|islands)|src.(rules|state|words)).[\w-]+\.\w+$|explorables.Frame/,
  fields: /ui.screens.(Fields|RemoveButton)/,
  pbta: /(components.widgets|src.(rules|words)).pbta.(?!move-roll)[\w-]+\.\w+$|pbta.player-source/,
  move: /components.widgets.pbta.move.(?!MoveText)/,
  harm: /components.widgets.pbta.harm.(?!index)|HarmChances|PainSlots/,
  d20: /(components.widgets|src.rules).d20|d20.player-source/,
  search: /components.search.(?!index)/,
  saved: /src.state.saved/,
}).map(([name, test]) => ({ name, test }));

export default defineConfig({
  site,
  base: ['', ...folder, ''].join('/'),
  trailingSlash: 'ignore',
  devToolbar: { enabled: false },
  // Styles in the page spare the first paint a round trip, and compress better than a dozen small sheets.
  build: { inlineStylesheets: 'always' },
  markdown: { processor: russianMarkdown, syntaxHighlight: false },
  integrations: [
    fonts(),
    mdx(),
    preact(),
    nearDirective(),
    searchIndex(),
    ...(site ? [sitemap()] : []),
    offline(),
  ],
  security: {
    csp: {
      directives: ["default-src 'self'", "base-uri 'none'", "form-action 'self'", "object-src 'none'"],
      scriptDirective: {
        // Pagefind is WebAssembly.
        resources: ["'self'", "'wasm-unsafe-eval'"],
        hashes: [`sha256-${createHash('sha256').update(BOOT).digest('base64')}`],
      },
    },
  },
  vite: {
    plugins: [catalogue()],
    environments: {
      client: {
        build: { rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } } },
      },
    },
    build: { assetsInlineLimit: 0, cssTarget: ['safari16', 'chrome111', 'firefox115'] },
  },
});
