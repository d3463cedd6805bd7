import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Each layer of `src`, with the layers above it that it may not import. */
const LAYERS = {
  rules: ['content', 'state', 'search', 'learn', 'components', 'layouts', 'pages'],
  content: ['state', 'search', 'learn', 'components', 'layouts', 'pages'],
  state: ['search', 'learn', 'components', 'layouts', 'pages'],
  search: ['state', 'learn', 'components', 'layouts', 'pages'],
  learn: ['state', 'search', 'components', 'layouts', 'pages'],
  components: ['layouts', 'pages'],
  layouts: ['pages'],
  pages: [],
};
const OTHER_GAME = { pbta: 'd20', d20: 'pbta' };

/** @type {(layer: string, above: string[], game?: string, other?: string) => import('eslint').Linter.Config} */
const importRules = (layer, above, game, other) => ({
  files: game
    ? [`src/${layer}/**/${game}/**/*.{ts,tsx,astro}`, `src/${layer}/**/${game}.ts`]
    : [`src/${layer}/**/*.{ts,tsx,astro}`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          ...above.map((name) => ({ regex: `\\.\\./${name}/`, message: `${layer} lies below ${name}.` })),
          ...(other
            ? [{ regex: `/${other}(/|\\.ts$)`, message: 'The two games never import each other.' }]
            : []),
          ...(layer === 'rules' ? [{ regex: '^[^.]', message: 'The engine uses no packages.' }] : []),
        ],
      },
    ],
  },
});

export default defineConfig(
  globalIgnores(['dist', 'lib', '.astro', '.node', '.tmp', 'test-results']),
  js.configs.recommended,
  typescript.configs.strict,
  astro.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['{src,integrations,scripts}/**/*.{ts,tsx}'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  Object.entries(LAYERS).flatMap(([layer, above]) => [
    importRules(layer, above),
    ...Object.entries(OTHER_GAME).map(([game, other]) => importRules(layer, above, game, other)),
  ]),
  {
    files: ['src/rules/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        'window',
        'document',
        'globalThis',
        'localStorage',
        'crypto',
        'Date',
        'performance',
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'Literal[value=/[а-яё]/i], TemplateElement[value.raw=/[а-яё]/i]',
          message: 'The engine holds no Russian text.',
        },
      ],
    },
  },
);
