import { h, type ComponentChildren, type JSX } from 'preact';
import { textOf, type Markup } from '../../search/lexicon.ts';
import { excerpt, marker, type Piece } from '../../search/passage.ts';
import { passages } from '../../search/published.ts';
import type { Query } from '../../search/query.ts';

const withMarks = (list: readonly Piece[]): (string | JSX.Element)[] =>
  list.map(({ text, marked }) => (marked ? <mark>{text}</mark> : text));

/** An entry's whole text, with the query's words marked. */
export function Passage({ address, query }: { address: string; query: Query }): JSX.Element {
  const mark = marker(query);
  const draw = (node: Markup): ComponentChildren => {
    if (typeof node === 'string') return withMarks(mark(node));
    const [tag, attributes, ...children] = node;
    return h(tag, attributes, children.map(draw));
  };
  return <>{passages.state.value?.[address]?.map(draw)}</>;
}

/** What sets a move off: its text up to the roll. */
export function Trigger({ address }: { address: string }): JSX.Element {
  return <p>{textOf(passages.state.value?.[address]).replace(/, брось.*/, '…')}</p>;
}

/** The few lines of it that hold most of the query. */
export function Excerpt({ address, query }: { address: string; query: Query }): JSX.Element {
  return <p>{withMarks(excerpt(textOf(passages.state.value?.[address]), query))}</p>;
}
