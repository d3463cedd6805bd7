/** What the query layer knows without Pagefind: each entry's names, and every word of the rules. */
import { sharedLength } from './forms.ts';
import { meaningfulWords } from './words.ts';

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
  /** The words of the rules' text. Packing keeps one form of each, and none that a name holds. */
  textWords: string[];
}

export interface PackedLexicon {
  entries: [id: string, address: string, title: string, aliases: string, minor?: 1][];
  /** Sorted words, each as a digit (the letters shared with the word before) and the rest. */
  textWords: string;
}

/** Packed words spell Russian in capital Latin letters and signs: one byte a letter gzips a seventh smaller. */
const RUSSIAN = 'абвгдежзийклмнопрстуфхцчшщъыьэюя';
const PACKED = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ!$%&*@';

const respelt = (text: string, from: string, to: string): string =>
  text.replace(/./g, (letter) => to[from.indexOf(letter)] ?? letter);
const pack = (text: string): string => respelt(text, RUSSIAN, PACKED);
const unpack = (text: string): string => respelt(text, PACKED, RUSSIAN);

/** Case endings, which the query layer and Pagefind both see through, so one form can stand for the rest. */
const CASE_ENDING = /(?<=.{4})([аяеиыую]|[ое]й|[оеаяы]м|[ая]ми?|[аяы]х|ов|ы[йе]|ая|ое|ую|ого)$/;

function oneFormEach(words: readonly string[], named: ReadonlySet<string>): string[] {
  const stemOf = (word: string): string => word.replace(CASE_ENDING, '');
  const forms = new Map(
    [...words.toSorted((a, b) => a.length - b.length), ...named].map((word) => [stemOf(word), word]),
  );
  return [...forms.values()].filter((word) => !named.has(word));
}

export function packLexicon({ entries, textWords }: Lexicon): PackedLexicon {
  const named = new Set(
    entries.flatMap(({ title, aliases }) => [title, ...aliases].flatMap(meaningfulWords)),
  );
  const sorted = oneFormEach(textWords, named).sort();
  const packWord = (word: string, index: number): string => {
    const shared = Math.min(9, sharedLength(word, sorted[index - 1] ?? ''));
    return shared + word.slice(shared);
  };
  return {
    entries: entries.map(({ id, address, title, aliases, minor }) => {
      const names = pack(
        [...new Set(aliases.map((alias) => meaningfulWords(alias).join(' ')))]
          .filter(Boolean)
          .sort()
          .join('|'),
      );
      return minor ? [id, address, title, names, 1] : [id, address, title, names];
    }),
    textWords: pack(sorted.map(packWord).join('')),
  };
}

export function unpackLexicon({ entries, textWords }: PackedLexicon): Lexicon {
  let word = '';
  return {
    entries: entries.map(([id, address, title, aliases, minor]) => ({
      id,
      address,
      title,
      aliases: aliases ? unpack(aliases).split('|') : [],
      minor: !!minor,
    })),
    textWords: (unpack(textWords).match(/\d\D*/g) ?? []).map(
      (packed) => (word = word.slice(0, Number(packed[0])) + packed.slice(1)),
    ),
  };
}
