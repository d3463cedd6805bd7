/** What search can find, and the two files in which the build publishes it. */

/**
 * The lexicon is every entry's names: small, since it is all that a first answer waits for. The passages are their
 * text. Each edition of the site has its own address for them, so no cache can mix two editions.
 */
export const publishedPath = (edition: string, name: 'lexicon' | 'passages'): string =>
  `/search/${edition}/${name}.json`;

export interface Entry {
  address: string;
  title: string;
  emblem?: boolean;
  /** As `spellingOf` gives them, which spares a phone doing that for two thousand names. */
  aliases: string[];
  /** Only rules and rulings are searched by their text. A `page` is a tool, a term or a part of the site. */
  kind: 'rule' | 'ruling' | 'advice' | 'page';
  /** For a ruling: the rules inside whose hits it is shown. */
  at?: string[];
  /** For a chapter whose rules are in its parts. */
  opening?: boolean;
  /** For a subsection: the section whose hit includes it. */
  within?: string;
}

/** Text with its markup as data, so that nothing fetched is ever parsed as HTML. */
export type Markup = string | [tag: string, attributes: Record<string, string>, ...children: Markup[]];

export type Passages = Record<string, Markup[]>;

export const hasFullText = ({ kind }: Entry): boolean => kind === 'rule' || kind === 'ruling';

const BLOCKS = new Set(['p', 'dt', 'dd', 'div']);

export function textOf(markup: readonly Markup[] = []): string {
  const flat = (node: Markup): string => {
    if (typeof node === 'string') return node;
    const [tag, , ...children] = node;
    return children.map(flat).join('') + (BLOCKS.has(tag) ? ' ' : '');
  };
  return markup.map(flat).join('').replaceAll('\u2060', '').replace(/\s+/g, ' ').trim();
}
