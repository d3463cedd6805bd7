/** Cuts Literata (SIL Open Font License) down to the characters that Russian rules need. */
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { AstroIntegration } from 'astro';
import subsetFont from 'subset-font';

const span = (from: number, to: number): string =>
  String.fromCodePoint(...Array.from({ length: to - from + 1 }, (_, index) => from + index));

const CHARACTERS = { cyrillic: `${span(0x410, 0x44f)}Ёё№`, latin: `${span(0x20, 0x7e)}\u00a0«»„“’–—−…·×±↑↓` };
const FACES = ['400-normal', '400-italic', '700-normal'];

export function fonts(): AstroIntegration {
  return {
    name: 'fonts',
    hooks: {
      'astro:config:setup': async ({ config }) => {
        const folder = new URL('styles/fonts/', config.srcDir);
        mkdirSync(folder, { recursive: true });
        for (const [script, characters] of Object.entries(CHARACTERS)) {
          for (const face of FACES) {
            const name = `literata-${script}-${face}.woff2`;
            const target = new URL(name, folder);
            if (existsSync(target) && statSync(target).mtimeMs > statSync(import.meta.filename).mtimeMs)
              continue;
            const source = readFileSync(
              createRequire(import.meta.url).resolve(`@fontsource/literata/files/${name}`),
            );
            const keepFeatures = ['kern', 'lnum', 'tnum'];
            writeFileSync(
              target,
              await subsetFont(source, characters, { targetFormat: 'woff2', keepFeatures }),
            );
          }
        }
      },
    },
  };
}
