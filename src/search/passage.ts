import { stemsOf } from './forms.ts';
import { tellingOf, type Query } from './query.ts';
import { TRUST } from './vocabulary.ts';
import { normalized } from './words.ts';

/** A piece of a passage. It is text, never markup. */
export interface Piece {
  text: string;
  marked: boolean;
}

const PASSAGE_LENGTH = 230;

type Marker = (text: string) => Piece[];

const markers = new WeakMap<Query, Marker>();

/** Cuts a text into pieces, with the query's words marked. All the hits of a query share one. */
export function marker(query: Query): Marker {
  const mark = markers.get(query) ?? createMarker(query);
  markers.set(query, mark);
  return mark;
}

function createMarker({ words }: Query): Marker {
  const stems = new Set(
    tellingOf(words).flatMap(({ matches }) =>
      [...matches].flatMap(([word, trust]) => (trust >= TRUST.typo * TRUST.form ? stemsOf(word) : [])),
    ),
  );
  const openings = new Set([...stems].map((stem) => stem.charAt(0)));
  const isWanted = (word: string): boolean =>
    openings.has(word.charAt(0).toLowerCase()) && stemsOf(normalized(word)).some((stem) => stems.has(stem));
  return (text) => {
    const pieces: Piece[] = [];
    let from = 0;
    for (const { 0: word, index } of text.matchAll(/\d+–\u2060?\d+|[а-яёa-z\d]+[+−]?/gi)) {
      if (!isWanted(word)) continue;
      pieces.push({ text: text.slice(from, index), marked: false }, { text: word, marked: true });
      from = index + word.length;
    }
    return [...pieces, { text: text.slice(from), marked: false }];
  };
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
