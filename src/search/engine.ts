/** Search as the pages use it: the lexicon and Pagefind, loaded once and asked together. */
import { signal } from '@preact/signals';
import { href } from '../content/site.ts';
import { loadFullText, type FullText } from './full-text.ts';
import { LEXICON_PATH, unpackLexicon, type Entry, type Lexicon, type PackedLexicon } from './lexicon.ts';
import { parseQuery, type Query } from './query.ts';
import { rank, type Ranking } from './rank.ts';
import { createVocabulary, type Vocabulary } from './vocabulary.ts';

/** An unfinished word has many completions; the text is searched for the likeliest few. */
const TEXT_FORMS = 8;

export interface Index extends Lexicon {
  vocabulary: Vocabulary;
  /** Arrives later: names and aliases already answer without it. */
  fullText?: FullText;
}

export interface Answer {
  query: Query;
  hits: Entry[];
  /** False while the text of the rules has yet to be searched. */
  complete: boolean;
}

export const index = signal<Index | null>(null);
export const failed = signal(false);
/** The site has changed since this page was loaded, so only a reload helps. */
export const outdated = signal(false);
let loading = false;

async function load(): Promise<void> {
  const response = await fetch(href(LEXICON_PATH));
  if (!response.ok) throw new Error(`The lexicon answered ${response.status}.`);
  const packed = (await response.json()) as PackedLexicon & { edition: string };
  outdated.value = packed.edition !== CONTENT_EDITION;
  if (outdated.value) throw new Error('The index belongs to another edition of the rules.');
  const lexicon = unpackLexicon(packed);
  const { textWords } = lexicon;
  const names = { ...lexicon, vocabulary: createVocabulary(lexicon) };
  index.value = names;
  const probes = [0, 0.25, 0.5, 0.75, 1].flatMap(
    (share) => textWords[Math.round(share * (textWords.length - 1))] ?? [],
  );
  index.value = { ...names, fullText: await loadFullText(probes) };
}

/** Starts loading, or after a failure tries again. */
export function warm(): void {
  if (loading) return;
  [loading, failed.value] = [true, false];
  load().catch(() => ([loading, failed.value] = [false, true]));
}

export async function search(
  { entries, vocabulary, fullText }: Index,
  typed: string,
  ranking: Ranking,
): Promise<Answer> {
  const query = parseQuery(typed, vocabulary);
  const forms = query.words.flatMap(({ word, matches }) =>
    [...matches]
      .filter(([form]) => word.length > 2 && /^[а-я]+$/.test(form))
      .sort((a, b) => b[1] - a[1] || a[0].length - b[0].length)
      .slice(0, TEXT_FORMS),
  );
  const mentions = fullText
    ? await Promise.all(forms.map(async ([form]) => [form, await fullText.mentions(form)] as const))
    : [];
  return { query, hits: rank(entries, query, new Map(mentions), ranking), complete: !!fullText };
}
