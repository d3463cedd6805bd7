/** Puts the names, the text and the model together into one answer. */
import { gameOf } from '../book/addresses.ts';
import type { Game } from '../rules/games.ts';
import { sumTerms } from '../rules/numbers.ts';
import { fitsOf, type Fit, type Mentions } from './fit.ts';
import { looksLikeVerb } from './forms.ts';
import type { Entry } from './lexicon.ts';
import { UNRELATED } from './model.ts';
import { namesOf } from './names.ts';
import type { Query } from './query.ts';
import { GAME_WORDS } from './words.ts';

export const T = {
  fit: 2.5,
  floor: 0.004,
  named: 0.05,
  untrained: 0.3,
  unrelated: 0.5,
  least: 0.1,
  sure: 0.4,
  noise: 0.02,
  own: 0.1,
  page: 0.6,
  ruling: 0.3,
  advice: 0.6,
  covered: 0.02,
  opening: 0.6,
  noVerb: 0.7,
  unknown: 0.15,
};
const NAMED_GAME = 8;
export const MOST_GUESSES = 3;

export interface Ranking {
  /** The game being read, which comes first wherever it has an answer. */
  reading?: Game;
  only?: Game;
}

export interface Hit {
  entry: Entry;
  /** The entry's rulings that the query is about. */
  rulings: Entry[];
}

export interface Ranked {
  hits: Hit[];
  /** Nothing fits well, and the hits are merely the likeliest. */
  guess: boolean;
}

export interface Evidence {
  mentions: Mentions;
  /** The model's chance for each address; none if the model could not be had. */
  chances?: ReadonlyMap<string, number>;
}

type Scored = Hit & Fit & { weight: number };

const isOffered = ({ address }: Entry, only: Game | undefined): boolean =>
  !only || (gameOf(address) ?? only) === only;

/** 3 for a whole title, 2 for a whole alias, 1 for a title being typed. */
function spellingRank(entry: Entry, typed: string): number {
  const ranks = namesOf(entry).map(({ kind, spelling }) => {
    if (spelling === typed) return kind === 'alias' ? 2 : 3;
    return kind === 'title' && spelling.startsWith(typed) ? 1 : 0;
  });
  return entry.kind === 'ruling' || !typed ? 0 : Math.max(...ranks);
}

/**
 * The entries that the query simply names. They need only the lexicon and always lead, so they can be shown
 * before the rest has arrived, and are not moved by it.
 */
export function namedBy(entries: readonly Entry[], query: Query, { reading, only }: Ranking = {}): Entry[] {
  const fits = fitsOf(entries, query, new Map());
  const typed = query.phrase.join(' ');
  const all = entries
    .map((entry, index) => ({
      entry,
      rank: spellingRank(entry, typed),
      own: !!reading && gameOf(entry.address) === reading,
      fit: (fits[index]?.score ?? 0) * (entry.kind === 'rule' ? 1 : T.page),
      named: fits[index]?.named,
    }))
    .filter(({ entry }) => isOffered(entry, only));
  const spelt = all.filter(({ rank }) => rank > 0);
  if (spelt.length === 0) return [];
  const leaders = all.filter(
    ({ rank, own, named, entry }) => rank > 0 || (own && named && entry.kind === 'rule'),
  );
  // An alias in the other game may yet be beaten by what the model finds in this one.
  const waits = ({ rank, entry }: (typeof all)[number]): boolean => rank === 2 && !!gameOf(entry.address);
  if (reading && !only && !leaders.some(({ own }) => own) && spelt.every(waits)) return [];
  return leaders.sort((a, b) => Number(b.own) - Number(a.own) || b.fit - a.fit).map(({ entry }) => entry);
}

function weigh(entries: readonly Entry[], query: Query, { mentions, chances }: Evidence): Scored[] {
  const fits = fitsOf(entries, query, mentions);
  const namedGames = query.phrase.flatMap((word) => GAME_WORDS.get(word) ?? []);
  return entries.map((entry, index) => {
    const fit = fits[index] as Fit;
    const game = gameOf(entry.at?.[0] ?? entry.address);
    // The model has never heard of an entry added since it was trained, so its names speak for it.
    const chance = chances?.get(entry.address) ?? (fit.named ? T.untrained : 0);
    const byWords = fit.named ? T.named : fit.covered ? T.covered : T.floor * fit.score;
    const lift =
      (game && namedGames.includes(game) ? NAMED_GAME : 1) *
      (entry.kind === 'advice' ? T.advice : entry.kind === 'page' ? T.page : entry.opening ? T.opening : 1);
    return { entry, rulings: [], ...fit, weight: (chance + byWords) * Math.exp(T.fit * fit.score) * lift };
  });
}

/** A ruling is no hit of its own: it counts for the likeliest of its rules, and opens there. */
function withRulingsFolded(scored: readonly Scored[]): Scored[] {
  const rules = scored.filter(({ entry }) => !entry.at).map((rule) => ({ ...rule }));
  for (const ruling of scored.filter(({ entry }) => entry.at)) {
    const [home] = rules
      .filter(({ entry }) => ruling.entry.at?.includes(entry.address))
      .sort((a, b) => b.weight - a.weight);
    if (!home) continue;
    if (ruling.weight > T.ruling * home.weight) home.rulings = [...home.rulings, ruling.entry];
    home.weight += ruling.weight;
    home.covered ||= ruling.covered;
  }
  return rules;
}

export function rank(
  entries: readonly Entry[],
  query: Query,
  evidence: Evidence,
  ranking: Ranking = {},
): Ranked {
  const { reading, only } = ranking;
  const { chances } = evidence;
  const scored = withRulingsFolded(weigh(entries, query, evidence))
    .filter(({ entry }) => isOffered(entry, only))
    .sort((a, b) => b.weight - a.weight);
  const leaders = namedBy(entries, query, ranking).flatMap(
    (entry) => scored.find((one) => one.entry === entry) ?? [],
  );

  const unrelated = chances?.get(UNRELATED) ?? 1;
  const candidates = unrelated > T.unrelated ? scored.filter(({ covered }) => covered) : scored;
  const [best] = candidates;
  // The two games often answer the same situation, which is no reason for doubt.
  const twin = best && candidates.find(({ entry }) => gameOf(entry.address) !== gameOf(best.entry.address));
  const confidence =
    ((best?.weight ?? 0) + (twin?.weight ?? 0)) /
    (sumTerms(scored.map(({ weight }) => ({ value: weight }))) + unrelated);
  const sure = leaders.length > 0 || !!best?.covered || confidence >= T.sure;
  // With no verb, and no word of the site, there is too little to guess from.
  const vague = !best?.score && !query.phrase.some(looksLikeVerb);
  const doubtful = vague ? confidence < T.noVerb : !sure && (confidence < T.least || unrelated > T.unknown);
  if (!best || (doubtful && leaders.length === 0)) return { hits: leaders, guess: false };

  const answers = candidates.filter((one) => one.weight > T.noise * best.weight && !leaders.includes(one));
  const own = answers.filter(
    ({ entry, weight }) => reading && gameOf(entry.address) === reading && weight > T.own * best.weight,
  );
  const hits = [...new Set([...leaders, ...own, ...answers])];
  return { hits: sure ? hits : hits.slice(0, MOST_GUESSES), guess: !sure };
}
