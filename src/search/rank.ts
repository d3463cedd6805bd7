/** Orders entries for a query: a name outranks an alias, and an alias a mention in the text. */
import { gameOf } from '../content/addresses.ts';
import type { Game } from '../rules/games.ts';
import { sum } from '../rules/numbers.ts';
import type { Entry } from './lexicon.ts';
import type { Query, QueryWord } from './query.ts';
import { GAME_WORDS, meaningfulWords, WEAK_WORDS } from './words.ts';

const WORTH = { title: 10, alias: 6.4, mention: 2.4 };
/** What a name keeps when the query holds only a sliver of it. */
const LEAST_SHARE = { title: 0.45, alias: 0.25 };
const WEAK_WORD = 0.2;
const MINOR_ENTRY = 0.55;
const NAMED_GAME = 1.4;
const TIE_BREAK = 1.01;
/** Hits below this share of the best are noise. */
const CUTOFF = 0.22;

/** For each word of the site, how often each entry's text holds it. Pagefind supplies this. */
export type Mentions = ReadonlyMap<string, ReadonlyMap<string, number>>;

export interface Ranking {
  /** The game being read, which wins ties. */
  reading?: Game;
  only?: Game;
}

interface Name {
  words: string[];
  kind: 'title' | 'alias';
}

const namesCache = new WeakMap<Entry, Name[]>();

function namesOf(entry: Entry): Name[] {
  const names = namesCache.get(entry) ?? [
    { words: meaningfulWords(entry.title), kind: 'title' },
    ...entry.aliases.map((alias): Name => ({ words: meaningfulWords(alias), kind: 'alias' })),
  ];
  namesCache.set(entry, names);
  return names;
}

const heft = (word: string): number => (WEAK_WORDS.has(word) ? WEAK_WORD : 1);

/** The best of the scores, and a little for the others: an entry with many fitting names is about the word. */
const topped = (scores: readonly number[]): number => {
  const best = Math.max(0, ...scores);
  return best + Math.min(0.12 * best, 0.04 * (sum(scores) - best));
};

function nameScore(entry: Entry, { matches }: QueryWord, query: Query): number {
  const scores = namesOf(entry).flatMap(({ words, kind }) => {
    if (!words.some((word) => matches.has(word))) return [];
    const held = words.filter((word) => query.words.some((other) => other.matches.has(word)));
    const share = sum(held.map(heft)) / sum(words.map(heft));
    const trust = Math.max(...words.map((word, index) => (matches.get(word) ?? 0) * (index ? 0.97 : 1)));
    // Two words that make one name say more than two names of a word each.
    const phrase = held.length > 1 && query.words.length > 1 && share === 1 ? 1.35 : 1;
    return WORTH[kind] * trust * phrase * (LEAST_SHARE[kind] + (1 - LEAST_SHARE[kind]) * share);
  });
  return topped(scores);
}

function mentionScore(entry: Entry, { matches }: QueryWord, mentions: Mentions): number {
  if (entry.minor) return 0;
  let [count, trust] = [0, 0];
  for (const [word, value] of matches) {
    const times = mentions.get(word)?.get(entry.id) ?? 0;
    if (times) [count, trust] = [count + times, Math.max(trust, value)];
  }
  return (WORTH.mention * trust * count) / (count + 0.5);
}

export function rank(
  entries: readonly Entry[],
  query: Query,
  mentions: Mentions,
  { reading, only }: Ranking = {},
): Entry[] {
  const columns = query.words.map((word) => {
    const named = entries.map((entry) => nameScore(entry, word, query));
    const scores = entries.map((entry, index) =>
      topped([named[index] ?? 0, mentionScore(entry, word, mentions)]),
    );
    // A word that fits many entries tells less about which one is meant.
    const spread = sum(scores) / Math.max(...scores, 1);
    const weight = (word.weak ? WEAK_WORD : 1) / (1 + 0.25 * Math.log(Math.max(1, spread)));
    return { named, scores, weight, weak: word.weak };
  });
  // Beside a word that the site lacks, a passing mention of the rest is no answer.
  const isAnswer = (index: number): boolean =>
    query.unknown.length === 0 || columns.some(({ named, weak }) => !weak && named[index]);
  const namedGames = query.words.map(({ word }) => GAME_WORDS.get(word));

  const scored = entries
    .map((entry, index) => {
      const game = gameOf(entry.address);
      const score =
        isAnswer(index) && (!only || !game || game === only)
          ? sum(columns.map(({ scores, weight }) => (scores[index] ?? 0) * weight))
          : 0;
      const lift = (game && namedGames.includes(game) ? NAMED_GAME : 1) * (game === reading ? TIE_BREAK : 1);
      return { entry, score: score * lift * (entry.minor ? MINOR_ENTRY : 1) };
    })
    .sort((a, b) => b.score - a.score);
  return scored.filter(({ score }) => score > CUTOFF * (scored[0]?.score ?? 0)).map(({ entry }) => entry);
}
