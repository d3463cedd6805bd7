import { stemsOf } from './forms.ts';
import type { Query } from './query.ts';
import { normalized } from './words.ts';

/** A piece of a passage. It is text, never markup. */
export interface Piece {
  text: string;
  marked: boolean;
}

const PASSAGE_LENGTH = 230;

/** The text cut into pieces, with the query's words marked. */
export function marked(text: string, { words }: Query): Piece[] {
  const wanted = words.some(({ weak }) => !weak) ? words.filter(({ weak }) => !weak) : words;
  const stems = new Set(wanted.flatMap(({ matches }) => [...matches.keys()].flatMap(stemsOf)));
  return text
    .split(/(\d+–\d+|[\p{L}\d]+[+−]?)/u)
    .filter(Boolean)
    .map((piece) => ({ text: piece, marked: stemsOf(normalized(piece)).some((stem) => stems.has(stem)) }));
}

/** A few lines of a rule, from the sentence that holds most of the query; its opening if none does. */
export function passage(text: string, query: Query): Piece[] {
  const sentences = text.split(/(?<=[.!?]) (?=[^а-яё])/);
  const counts = sentences.map(
    (sentence) =>
      new Set(
        marked(sentence, query).flatMap((piece) => (piece.marked ? normalized(piece.text).slice(0, 3) : [])),
      ).size,
  );
  const best = counts.indexOf(Math.max(...counts));
  // The opening is the rule itself, so it stays whenever the match fits after it.
  const start = sentences.slice(0, best + 1).join(' ').length <= PASSAGE_LENGTH ? 0 : best;
  const rest = sentences.slice(start).join(' ');
  const length = Math.max(PASSAGE_LENGTH, (sentences[start]?.length ?? 0) + 1);
  return marked(
    rest.length > length ? `${rest.slice(0, length).replace(/[\s,.:;—]*\S*$/, '')}…` : rest,
    query,
  );
}
