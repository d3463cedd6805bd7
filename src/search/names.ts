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

export function namesOf(entry: Entry): Name[] {
  const isQuestion = entry.kind === 'ruling' || (entry.kind === 'advice' && entry.address.includes('#'));
  const names = cache.get(entry) ?? [
    nameOf(spellingOf(entry.title), isQuestion ? 'question' : 'title'),
    ...entry.aliases.map((alias) => nameOf(alias, 'alias')),
  ];
  cache.set(entry, names);
  return names;
}
