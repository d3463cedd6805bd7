/** What the query layer knows without Pagefind: each entry's names, and every word of the rules. */
import { sharedLength } from './forms.ts';

export const LEXICON_PATH = '/search/lexicon.json';

export interface Entry {
  /** Pagefind's id for the entry's record. */
  id: string;
  address: string;
  title: string;
  aliases: string[];
  /** A generated page or a glossary term: found by name alone, and ranked below a rule. */
  minor?: boolean;
}

export interface Lexicon {
  entries: Entry[];
  textWords: string[];
}

export interface PackedLexicon {
  entries: [id: string, address: string, title: string, aliases: string, minor?: 1][];
  /** Sorted words, each as a digit (the letters shared with the word before) and the rest. */
  textWords: string;
}

export function packLexicon({ entries, textWords }: Lexicon): PackedLexicon {
  const sorted = [...new Set(textWords)].sort();
  const packWord = (word: string, index: number): string => {
    const shared = Math.min(9, sharedLength(word, sorted[index - 1] ?? ''));
    return shared + word.slice(shared);
  };
  return {
    entries: entries.map(({ id, address, title, aliases, minor }) => {
      const names = aliases.toSorted().join('|');
      return minor ? [id, address, title, names, 1] : [id, address, title, names];
    }),
    textWords: sorted.map(packWord).join(''),
  };
}

export function unpackLexicon({ entries, textWords }: PackedLexicon): Lexicon {
  let word = '';
  return {
    entries: entries.map(([id, address, title, aliases, minor]) => ({
      id,
      address,
      title,
      aliases: aliases ? aliases.split('|') : [],
      minor: !!minor,
    })),
    textWords: (textWords.match(/\d\D*/g) ?? []).map(
      (packed) => (word = word.slice(0, Number(packed[0])) + packed.slice(1)),
    ),
  };
}
