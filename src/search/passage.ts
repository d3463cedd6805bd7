import { stemsOf } from './forms.ts';
import type { Query } from './query.ts';
import { TRUST } from './vocabulary.ts';
import { normalized } from './words.ts';

/** A piece of a passage. It is text, never markup. */
export interface Piece {
  text: string;
  marked: boolean;
}

const PASSAGE_LENGTH = 230;

/** Cuts a text into pieces, with the query's words marked. */
export function marker({ words }: Query): (text: string) => Piece[] {
  const wanted = words.some(({ weak }) => !weak) ? words.filter(({ weak }) => !weak) : words;
  const stems = new Set(
    wanted.flatMap(({ matches }) =>
      [...matches].flatMap(([word, trust]) => (trust >= TRUST.typo * TRUST.form ? stemsOf(word) : [])),
    ),
  );
  const openings = new Set([...stems].map((stem) => stem.slice(0, 2)));
  const isWanted = (word: string): boolean =>
    openings.has(word.slice(0, 2)) && stemsOf(word).some((stem) => stems.has(stem));
  return (text) =>
    text
      .split(/(\d+–\u2060?\d+|[\p{L}\d]+[+−]?)/u)
      .filter(Boolean)
      .map((piece) => ({ text: piece, marked: /[\p{L}\d]/u.test(piece) && isWanted(normalized(piece)) }));
}

/** A few lines of a rule, from the sentence that holds most of the query; its opening if none does. */
export function excerpt(text: string, query: Query): Piece[] {
  const mark = marker(query);
  const sentences = text.split(/(?<=[.!?]) (?=[^а-яё])/);
  const counts = sentences.map(
    (sentence) =>
      new Set(mark(sentence).flatMap((piece) => (piece.marked ? normalized(piece.text).slice(0, 3) : [])))
        .size,
  );
  const best = counts.indexOf(Math.max(...counts));
  // The opening is the rule itself, so it stays whenever the match fits after it.
  const start = sentences.slice(0, best + 1).join(' ').length <= PASSAGE_LENGTH ? 0 : best;
  const rest = sentences.slice(start).join(' ');
  const length = Math.max(PASSAGE_LENGTH, (sentences[start]?.length ?? 0) + 1);
  return mark(rest.length > length ? `${rest.slice(0, length).replace(/[\s,.:;—]*\S*$/, '')}…` : rest);
}
