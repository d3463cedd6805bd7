/** What the model learns from: the phrases beside each rule, and the entries' own names. */
import { rulingAddress, withParts, type Book } from '../../src/book/catalogue.ts';
import { contentFiles, readContent } from '../../src/book/read.ts';
import { looksLikeVerb } from '../../src/search/forms.ts';
import type { Entry } from '../../src/search/lexicon.ts';
import { stemOf, UNRELATED } from '../../src/search/model.ts';
import { namesOf } from '../../src/search/names.ts';
import { wordsOf } from '../../src/search/words.ts';

const ENDING = '.phrases.txt';
/** The share of a phrase that goes to the rules named in its `# also` line. */
const ALSO_SHARE = 0.3;
const NAME_WEIGHT = 0.6;
const STRAY = { oneIn: 40, weight: 0.3 };

export interface Example {
  words: string[];
  /** The share of each label. Together they make 1. */
  shares: [label: string, share: number][];
  weight: number;
}

/** The label of the phrases beside each content file, by the file's path without its extension. */
function labelsByFile(book: Book): Map<string, string> {
  const sources = [
    ...withParts(book.chapters),
    ...book.rulings.map((ruling) => ({ ...ruling, address: rulingAddress(ruling) })),
    { file: 'unrelated.mdx', address: UNRELATED },
  ];
  return new Map(sources.map(({ file, address }) => [file.replace(/\.mdx$/, ENDING), address]));
}

export function readPhrases(book: Book): Example[] {
  const labels = labelsByFile(book);
  const known = new Set(labels.values());
  return contentFiles(ENDING).flatMap((file) => {
    const label = labels.get(file);
    if (!label) throw new Error(`${file}: there is no rule of that name beside it`);
    let also: string[] = [];
    return readContent(file)
      .split('\n')
      .flatMap((line): Example | [] => {
        if (line.startsWith('#')) also = line.match(/\/\S*/g) ?? [];
        const astray = also.find((address) => !known.has(address));
        if (astray) throw new Error(`${file}: no rule is at ${astray}`);
        const words = line.startsWith('#') ? [] : wordsOf(line);
        const others = also.map((address): [string, number] => [address, ALSO_SHARE / also.length]);
        return words.length
          ? { words, shares: [[label, also.length ? 1 - ALSO_SHARE : 1], ...others], weight: 1 }
          : [];
      });
  });
}

/** A word by itself is unrelated until shown otherwise, unless it may be a verb, which says what a hero does. */
export function strayWords(examples: readonly Example[], commonWords: Iterable<string>): Example[] {
  const taught = new Set(examples.flatMap(({ words }) => words.map(stemOf)));
  return [...commonWords]
    .filter((word, place) => place % STRAY.oneIn === 0 && !looksLikeVerb(word) && !taught.has(stemOf(word)))
    .map((word) => ({ words: [word], shares: [[UNRELATED, 1]], weight: STRAY.weight }));
}

export const namesAsExamples = (entries: readonly Entry[]): Example[] =>
  entries.flatMap((entry) =>
    namesOf(entry).map(({ spelling }): Example => ({
      words: spelling.split(' '),
      shares: [[entry.address, 1]],
      weight: NAME_WEIGHT,
    })),
  );
