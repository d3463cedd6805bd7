/** Trains the model that reads described situations, and writes it where the site imports it. See docs/search.md. */
import { writeFileSync } from 'node:fs';
import { partsOf, type Book } from '../../src/book/catalogue.ts';
import { readBook, readContent } from '../../src/book/read.ts';
import { entriesOf } from '../../src/search/entries.ts';
import { stemOf, UNRELATED } from '../../src/search/model.ts';
import { parseQuery } from '../../src/search/query.ts';
import { createVocabulary } from '../../src/search/vocabulary.ts';
import { plainWords } from '../../src/search/words.ts';
import { namesAsExamples, readPhrases, strayWords } from './examples.ts';
import { packModel } from './pack.ts';
import { drill, drillsFrom, firstDraft, keysOf, pruned, usageOf, type Student } from './student.ts';
import { teach } from './teacher.ts';
import { loadVectors } from './vectors.ts';

const TARGET = 'src/search/model.bin';
/** Bytes after each round of pruning, and with the real words added. The budget is 90,000. */
const SIZES = { rounds: [130_000, 79_000], final: 88_500 };
const COMMON_WORDS = 150_000;

/** The weakest pruning that fits the size. */
function prunedTo(size: number, labels: string[], student: Student): Student {
  let [low, high] = [0, 4];
  while (high - low > 0.005) {
    const price = (low + high) / 2;
    if (packModel(labels, pruned(student, price)).length > size) low = price;
    else high = price;
  }
  return pruned(student, high);
}

/** Adds the words that search would take for typos, the commonest first, as far as there is room. */
function addRealWords(student: Student, words: Iterable<string>, book: Book, fits: () => boolean): number {
  const entries = entriesOf(book);
  const text = [...book.chapters, ...partsOf(book), ...book.rulings]
    .map(({ file }) => readContent(file))
    .join(' ');
  const vocabulary = createVocabulary(entries, plainWords(text), keysOf(student.table));
  let added = 0;
  for (const word of words) {
    if (vocabulary.isReal(word) || !parseQuery(word, vocabulary).corrected) continue;
    student.table.set(stemOf(word), []);
    added += 1;
    if (added % 50 === 0 && !fits()) break;
  }
  return added;
}

const book = readBook();
const entries = entriesOf(book);
const labels = [UNRELATED, ...entries.map(({ address }) => address)];
const phrases = readPhrases(book);
const examples = [...phrases, ...namesAsExamples(entries)];
const vectors = loadVectors();
const commonness = new Map(
  [...vectors]
    .map(([word, found]) => [word, found.commonness] as const)
    .sort((a, b) => b[1] - a[1])
    .slice(0, COMMON_WORDS),
);

console.log(`Learning ${labels.length} labels from ${phrases.length} phrases and the entries' names…`);
const teacher = teach(
  [...examples, ...strayWords(examples, commonness.keys())],
  labels,
  (word) => vectors.get(word)?.vector,
);

const usage = usageOf(examples, commonness);
const drills = drillsFrom(examples, usage);
let student = firstDraft(teacher, examples, usage);
for (const size of SIZES.rounds) {
  console.log(`Cutting down to ${size} bytes…`);
  drill(student, teacher, drills);
  student = prunedTo(size, labels, student);
}
drill(student, teacher, drills);
const realWords = addRealWords(
  student,
  commonness.keys(),
  book,
  () => packModel(labels, student).length < SIZES.final,
);

const file = packModel(labels, student);
writeFileSync(TARGET, file);
console.log(
  `${TARGET}: ${file.length} bytes, ${student.table.size} keys, ${realWords} of them only to stop a correction.`,
);
