/** An entry's names as lists of words. */
import type { Entry } from './lexicon.ts';
import { FILLERS, wordsOf } from './words.ts';

export interface Name {
  /** A ruling's title is a question, which says far less than the name of a rule. */
  kind: 'title' | 'alias' | 'question';
  /** All its words, fillers too, with spaces between them. */
  spelling: string;
  words: string[];
}

const cache = new WeakMap<Entry, Name[]>();

export const spellingOf = (text: string): string => wordsOf(text).join(' ');

const nameOf = (spelling: string, kind: Name['kind']): Name => ({
  kind,
  spelling,
  words: spelling.split(' ').filter((word) => !FILLERS.has(word)),
});

const byWord = new WeakMap<readonly Entry[], Map<string, Set<Entry>>>();

/** The entries that have any of the words in a name. */
export function entriesNaming(entries: readonly Entry[], words: Iterable<string>): Set<Entry> {
  let index = byWord.get(entries);
  if (!index) {
    byWord.set(entries, (index = new Map()));
    for (const entry of entries) {
      for (const name of namesOf(entry))
        for (const word of name.words) index.set(word, (index.get(word) ?? new Set()).add(entry));
    }
  }
  return new Set([...words].flatMap((word) => [...(index.get(word) ?? [])]));
}

export function namesOf(entry: Entry): Name[] {
  const isQuestion = entry.kind === 'ruling' || (entry.kind === 'advice' && entry.address.includes('#'));
  const names = cache.get(entry) ?? [
    nameOf(spellingOf(entry.title), isQuestion ? 'question' : 'title'),
    ...entry.aliases.map((alias) => nameOf(alias, 'alias')),
  ];
  cache.set(entry, names);
  return names;
}
