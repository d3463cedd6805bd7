/** Cuts Literata (SIL Open Font License) down to the characters that Russian rules need. */
import type { AstroIntegration } from 'astro';
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import subsetFont from 'subset-font';

const span = (from: number, to: number): string =>
  String.fromCodePoint(...Array.from({ length: to - from + 1 }, (_, index) => from + index));

/** Both scripts go in one file: with two, the browser changes font at every space, and layout is far slower. */
const CHARACTERS = `${span(0x410, 0x44f)}Ёё№${span(0x20, 0x7e)}\u00a0«»„“’–—−…·×±↑↓`;
const FACES = { regular: '400Regular', italic: '400Regular_Italic', bold: '700Bold' };

export function fonts(): AstroIntegration {
  return {
    name: 'fonts',
    hooks: {
      'astro:config:setup': async ({ config }) => {
        const folder = new URL('styles/fonts/', config.srcDir);
        mkdirSync(folder, { recursive: true });
        for (const [name, face] of Object.entries(FACES)) {
          const target = new URL(`literata-${name}.woff2`, folder);
          if (existsSync(target) && statSync(target).mtimeMs > statSync(import.meta.filename).mtimeMs)
            continue;
          const source = readFileSync(
            createRequire(import.meta.url).resolve(
              `@expo-google-fonts/literata/${face}/Literata_${face}.ttf`,
            ),
          );
          const keepFeatures = ['kern', 'lnum', 'tnum'];
          writeFileSync(
            target,
            await subsetFont(source, CHARACTERS, { targetFormat: 'woff2', keepFeatures }),
          );
        }
      },
    },
  };
}
