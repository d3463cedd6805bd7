/** Turns what was typed into words of the site: layout, notation, fillers, run-together words and typos. */
import { inOtherLayout, runsOfOneScript } from './keyboard.ts';
import { TRUST, type Matches, type Vocabulary } from './vocabulary.ts';
import { FILLERS, GAME_WORDS, WEAK_WORDS, wordsOf } from './words.ts';

export const MAX_QUERY_LENGTH = 200;

const LAST_FILLER_TRUST = 0.1;
const LEAST_UNDERSTOOD = 0.42;

export interface QueryWord {
  word: string;
  matches: Matches;
  weak: boolean;
}

export interface Query {
  words: QueryWord[];
  /** Words that the site does not hold, and that were left out. */
  unknown: string[];
  /** What was searched instead, where the query was corrected. */
  instead: string | null;
  cut: boolean;
}

/** One word as understood. A filler has no matches. */
interface Reading {
  word: string;
  matches: Matches;
  trust: number;
  corrected?: boolean;
}

const isNumber = (word: string): boolean => /^\d+$/.test(word);
const bestOf = (matches: Matches): number => Math.max(0, ...matches.values());

/** The fewest words that the letters split into, as in «колотьирубить». */
function splitWords(letters: string, isWord: (part: string) => boolean, most = 4): string[] | undefined {
  let best: string[] | undefined;
  for (let end = letters.length - 3; end > 0 && most > 1; end -= 1) {
    const [head, tail] = [letters.slice(0, end), letters.slice(end)];
    const rest =
      (FILLERS.has(head) || isWord(head)) && (isWord(tail) ? [tail] : splitWords(tail, isWord, most - 1));
    if (rest && (!best || rest.length + 1 < best.length)) best = [head, ...rest];
  }
  return best;
}

/** Words as they stand on the site are tried first: a few letters are a form of almost anything. */
function unglued(word: string, { holds, knows }: Vocabulary): string[] | undefined {
  if (word.length < 6 || word.length > 40) return undefined;
  const exact = (part: string): boolean => part.length > 2 && holds(part);
  return splitWords(word, exact) ?? splitWords(word, (part) => (part.length > 4 ? knows(part) : exact(part)));
}

function readWord(word: string, vocabulary: Vocabulary, unfinished: boolean): Reading[] {
  if (FILLERS.has(word)) return [{ word, matches: new Map(), trust: TRUST.form }];
  const matches = vocabulary.match(word, unfinished);
  const trust = isNumber(word) || WEAK_WORDS.has(word) ? TRUST.same : bestOf(matches);
  if (trust >= TRUST.typo) return [{ word, matches, trust }];

  const corrected = vocabulary.correct(word, unfinished);
  if (corrected) {
    const more = [...vocabulary.match(corrected, false)].map(
      ([known, value]) => [known, value * TRUST.typo] as const,
    );
    return [{ word: corrected, matches: new Map([...matches, ...more]), trust: TRUST.typo, corrected: true }];
  }
  const parts = unglued(word, vocabulary);
  // A preposition and a word are more often one word with a prefix.
  if (
    parts &&
    (parts.filter((part) => !FILLERS.has(part)).length > 1 || (trust === 0 && parts.length === 2))
  ) {
    return parts
      .flatMap((part) => readWord(part, vocabulary, false))
      .map((part) => ({ ...part, trust: TRUST.typo, corrected: true }));
  }
  return [{ word, matches, trust }];
}

function readText(text: string, vocabulary: Vocabulary, unfinished: boolean): Reading[] {
  const words = wordsOf(text);
  const readings: Reading[] = [];
  for (let index = 0; index < words.length; index += 1) {
    const [word = '', next] = words.slice(index);
    // A stray space inside a word, as in «пере говоры».
    const joined =
      next &&
      word.length > 1 &&
      next.length > 2 &&
      !vocabulary.knows(next) &&
      !FILLERS.has(next) &&
      vocabulary.knows(word + next);
    if (joined) index += 1;
    const read = readWord(joined ? word + next : word, vocabulary, unfinished && index === words.length - 1);
    readings.push(...(joined ? read.map((one) => ({ ...one, corrected: true })) : read));
  }
  return readings;
}

/** The letters of a reading that were understood. Scraps between punctuation marks count for little. */
const understood = (readings: readonly Reading[]): number =>
  readings.reduce((total, { word, trust }) => total + trust * (word.length - 0.5), 0);

export function parseQuery(typed: string, vocabulary: Vocabulary): Query {
  const text = typed.slice(0, MAX_QUERY_LENGTH);
  const readings = runsOfOneScript(text).flatMap((run, index, all) => {
    const unfinished = index === all.length - 1 && !/\s$/.test(text);
    const asTyped = readText(run, vocabulary, unfinished);
    if (
      asTyped.length > 0 &&
      asTyped.every(({ trust }) => trust >= TRUST.beginning) &&
      !/[[\]{};',.<>`][a-z]/i.test(run)
    )
      return asTyped;
    const retyped = readText(inOtherLayout(run), vocabulary, unfinished);
    // A scrap of a word that happens to read in the other layout is no reason to switch.
    const enough = run.replace(/\s/g, '').length * LEAST_UNDERSTOOD;
    const better = /\p{L}/u.test(run) && understood(retyped) > Math.max(enough, understood(asTyped));
    return better ? retyped.map((reading) => ({ ...reading, corrected: true })) : asTyped;
  });

  let meant = readings.filter(({ word }) => !FILLERS.has(word));
  // Fillers alone are the beginning of something: «по» on the way to «помочь».
  if (meant.length === 0)
    meant = readings
      .slice(-1)
      .map((reading) => ({ ...reading, matches: vocabulary.match(reading.word, true) }));
  // So may be a last one: «вести от» on the way to «вести отряд».
  const last = readings.at(-1);
  if (last && !meant.includes(last) && meant[0]?.word !== last.word && last.word.length > 1) {
    meant.push({
      ...last,
      matches: new Map([...vocabulary.match(last.word, true)].map(([word]) => [word, LAST_FILLER_TRUST])),
    });
  }
  const found = meant.filter(
    ({ matches }, index) =>
      matches.size > 0 && meant.findIndex(({ word }) => word === meant[index]?.word) === index,
  );
  return {
    words: found.map(({ word, matches }) => ({
      word,
      matches,
      weak: WEAK_WORDS.has(word) || GAME_WORDS.has(word) || isNumber(word),
    })),
    unknown: meant.filter(({ trust }) => trust === 0).map(({ word }) => word),
    instead: readings.some(({ corrected }) => corrected) ? readings.map(({ word }) => word).join(' ') : null,
    cut: typed.length > MAX_QUERY_LENGTH,
  };
}
