/** Reads a described situation: each word votes for a few entries. `scripts/train` makes the votes. */
import { sum } from '../rules/numbers.ts';
import { stemsOf, withoutReflexive, withoutVerbPrefix } from './forms.ts';

/** The label of text that has nothing to do with the games. Every other label is an address. */
export const UNRELATED = 'unrelated';

/** Weights are stored as whole numbers of this size. */
export const WEIGHT_STEP = 0.8;
const SHORTEST_BEGINNING = 5;

type Votes = [label: number, weight: number][];

export interface Model {
  labels: string[];
  bias: number[];
  /** The votes of a word, a stem, or two stems with a space between them. A key with none is just a real word. */
  votes(key: string): Votes | undefined;
}

/** A reflexive verb has stems of its own, since «крадусь» is not «краду». */
function ownStems(word: string): readonly string[] {
  const stems = stemsOf(word);
  return withoutReflexive(word) === word ? stems : [...stems.map((stem) => `${stem}-`), ...stems];
}

export const stemOf = (word: string): string => ownStems(word)[0] ?? word;

export const pairsOf = (words: readonly string[]): string[] =>
  words.slice(1).map((word, index) => `${stemOf(words[index] ?? '')} ${stemOf(word)}`);

const ownKeys = (word: string): string[] => [word, ...ownStems(word)];

/** Keys that stand in for a word that the model lacks, the closest first. */
function kindredKeys(word: string): string[] {
  const beginnings = Array.from({ length: word.length - SHORTEST_BEGINNING }, (_, cut) =>
    word.slice(0, -1 - cut),
  );
  return [...beginnings, ...ownStems(withoutVerbPrefix(word))];
}

export const isRealWord = (model: Pick<Model, 'votes'>, word: string): boolean =>
  ownKeys(word).some((key) => model.votes(key));

export const keyOf = (model: Pick<Model, 'votes'>, word: string): string | undefined =>
  [...ownKeys(word), ...kindredKeys(word)].find((key) => model.votes(key));

/** A long phrase is no surer than a short one just for having more words. */
export const shareOfEach = (words: readonly unknown[]): number => 1 / Math.sqrt(words.length || 1);

export function softmax(scores: ArrayLike<number>): number[] {
  const all = Array.from(scores);
  const best = Math.max(...all);
  const odds = all.map((score) => Math.exp(score - best));
  const total = sum(odds);
  return odds.map((one) => one / total);
}

/** The chance of each label. */
export function classify(model: Model, words: readonly string[]): Map<string, number> {
  const scores = [...model.bias];
  for (const key of [...words.flatMap((word) => keyOf(model, word) ?? []), ...pairsOf(words)]) {
    for (const [label, weight] of model.votes(key) ?? [])
      scores[label] = (scores[label] ?? 0) + weight * shareOfEach(words);
  }
  return new Map(softmax(scores).map((chance, index) => [model.labels[index] ?? '', chance]));
}

/** The model's text is in an encoding that gives a Russian letter one byte. */
export const MODEL_ENCODING = 'windows-1251';
/** A key opens with a capital: A if it shares no letters with the key before it, B if one, and so on. */
export const NO_SHARED_LETTERS = 'A'.charCodeAt(0);

/** Reads the unzipped model file, whose layout is in docs/search.md. */
export function unpackModel(bytes: Uint8Array): Model {
  const textEnd = bytes.indexOf(0);
  const [header = '', packedKeys = ''] = new TextDecoder(MODEL_ENCODING)
    .decode(bytes.subarray(0, textEnd))
    .split('\n');
  const { labels, bias } = JSON.parse(header) as Pick<Model, 'labels' | 'bias'>;
  const keys = packedKeys.match(/[A-Z][^A-Z]*/g) ?? [];
  const counts = bytes.subarray(textEnd + 1, textEnd + 1 + keys.length);
  const columns = bytes.subarray(textEnd + 1 + keys.length);

  const places = new Map<string, number>();
  const starts = [0];
  let key = '';
  keys.forEach((packed, index) => {
    key = key.slice(0, packed.charCodeAt(0) - NO_SHARED_LETTERS) + packed.slice(1);
    places.set(key, index);
    starts.push((starts[index] ?? 0) + (counts[index] ?? 0));
  });
  return {
    labels,
    bias,
    votes(wanted) {
      const place = places.get(wanted);
      if (place === undefined) return undefined;
      const [start = 0, end] = [starts[place], starts[place + 1]];
      const steps = new Int8Array(columns.subarray(columns.length / 2).subarray(start, end));
      return Array.from(columns.subarray(start, end), (label, at) => [label, (steps[at] ?? 0) * WEIGHT_STEP]);
    },
  };
}
