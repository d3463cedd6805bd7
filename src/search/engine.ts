/** Search as the pages use it: its four downloads, and an answer from those that have come. */
import { fetchOk, lazy, type Lazy } from '../loading/lazy.ts';
import { loadFullText, type FullText } from './full-text.ts';
import type { Entry, Passages } from './lexicon.ts';
import modelAddress from './model.bin?url';
import { classify, unpackModel, type Model } from './model.ts';
import { lexicon, passages } from './published.ts';
import { parseQuery, textFormsOf, type Query } from './query.ts';
import { namedBy, rank, type Ranked, type Ranking } from './rank.ts';
import { createVocabulary, textWordsOf, type Vocabulary } from './vocabulary.ts';

export const model: Lazy<Model> = lazy(async (signal) => {
  const zipped = await (await fetchOk(modelAddress, signal)).blob();
  const bytes = await new Response(
    zipped.stream().pipeThrough(new DecompressionStream('gzip')),
  ).arrayBuffer();
  return unpackModel(new Uint8Array(bytes));
});

export const fullText: Lazy<FullText> = lazy(async () => loadFullText(lexicon.state.value ?? []));

export const SEARCH_PARTS: readonly Lazy[] = [lexicon, passages, model, fullText];

export interface Answer extends Ranked {
  query: Query;
  /** False while the hits are only those that the query names. More may follow them, never come before. */
  complete: boolean;
}

let built: { from: unknown[]; vocabulary: Vocabulary } | undefined;

function vocabularyOf(entries: Entry[], texts?: Passages, known?: Model): Vocabulary {
  const from = [entries, texts, known];
  if (!built || built.from.some((part, index) => part !== from[index]))
    built = { from, vocabulary: createVocabulary(entries, texts && textWordsOf(entries, texts), known) };
  return built.vocabulary;
}

function answerByName(entries: Entry[], typed: string, ranking: Ranking): Answer {
  const query = parseQuery(typed, vocabularyOf(entries));
  // Only the model can tell a typo from a real word.
  const named = query.corrected ? [] : namedBy(entries, query, ranking);
  // A text that has yet to come would push the hits below it from under a finger.
  const shown = passages.state.value ? named : named.slice(0, 1);
  return { query, hits: shown.map((entry) => ({ entry, rulings: [] })), guess: false, complete: false };
}

const isWaiting = (): boolean =>
  SEARCH_PARTS.some(({ state }) => state.status === 'idle' || state.status === 'loading');

/** Does the work that the first key would otherwise wait for. */
export function prepare(entries: Entry[]): void {
  if (isWaiting()) vocabularyOf(entries);
  else vocabularyOf(entries, passages.state.value, model.state.value);
}

export async function search(entries: Entry[], typed: string, ranking: Ranking): Promise<Answer> {
  if (isWaiting()) return answerByName(entries, typed, ranking);
  const [known, mentionsOf] = [model.state.value, fullText.state.value];
  const query = parseQuery(typed, vocabularyOf(entries, passages.state.value, known));
  const mentions = new Map(
    mentionsOf &&
      (await Promise.all(textFormsOf(query).map(async (form) => [form, await mentionsOf(form)] as const))),
  );
  const chances = known && classify(known, query.finished);
  return { query, ...rank(entries, query, { mentions, chances }, ranking), complete: true };
}
