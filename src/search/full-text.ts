/** Pagefind, asked only for whole words of the rules: left to itself it shortens what it does not know. */
import { href } from '../content/site.ts';

interface PagefindResult {
  id: string;
  /** Where the matches are. */
  words: number[];
  data(): Promise<{ content: string }>;
}

interface Pagefind {
  search(term: string | null): Promise<{ results: PagefindResult[] }>;
}

export interface FullText {
  /** How often each record holds the word, by record id. */
  mentions(word: string): Promise<Map<string, number>>;
  textOf(id: string): Promise<string>;
}

let attempts = 0;

/** `probes` are words of the rules: asking for them fetches the index, and shows that it arrived. */
export async function loadFullText(probes: readonly string[]): Promise<FullText> {
  // A browser remembers a failed import, so a retry needs a new address.
  const address = href(`/pagefind/pagefind.js${attempts++ ? `?ts=${attempts}` : ''}`);
  const module = (await import(/* @vite-ignore */ address)) as { createInstance(options: object): Pagefind };
  const pagefind = module.createInstance({ basePath: href('/pagefind/'), noWorker: true });
  const cache = new Map<string, Map<string, number>>();

  async function mentions(word: string): Promise<Map<string, number>> {
    const counts =
      cache.get(word) ??
      new Map((await pagefind.search(`"${word}"`)).results.map(({ id, words }) => [id, words.length || 1]));
    cache.set(word, counts);
    return counts;
  }

  if ((await Promise.all(probes.map(mentions))).some((counts) => counts.size === 0))
    throw new Error('The search index did not load.');
  const records = new Map((await pagefind.search(null)).results.map((result) => [result.id, result]));
  return { mentions, textOf: async (id) => (await records.get(id)?.data())?.content ?? '' };
}
