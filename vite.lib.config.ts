/** Builds the package's code: the engine, and the words with the moves' and skills' text inside. */
import { defineConfig } from 'vite';
import { catalogue } from './integrations/catalogue.ts';

export default defineConfig({
  plugins: [catalogue()],
  publicDir: false,
  build: {
    outDir: 'lib',
    minify: false,
    lib: {
      entry: { 'rules/index': 'src/rules/index.ts', 'words/index': 'src/words/index.ts' },
      formats: ['es'],
    },
  },
});
