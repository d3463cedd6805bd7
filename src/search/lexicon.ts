/** What search can find, and the two files in which the build publishes it. */

/** Every entry's names. Small, since it is all that a first answer waits for. */
export const LEXICON_PATH = '/search/lexicon.json';
/** Every entry's text, as a hit shows it. */
export const PASSAGES_PATH = '/search/passages.json';

export interface Entry {
  address: string;
  title: string;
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

/** Both files name the edition of the content that they were made from. */
export interface Published<Data> {
  edition: string;
  data: Data;
}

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
