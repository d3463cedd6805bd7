import { satteri } from '@astrojs/markdown-satteri';
import { typeset } from '../src/book/typeset.ts';

/** Sets MDX by Russian rules. Smart punctuation is off because it makes English quotes. */
export const russianMarkdown = satteri({
  features: { smartPunctuation: false },
  hastPlugins: [{ name: 'typeset', text: (node) => ({ ...node, value: typeset(node.value) }) }],
});
