/** The files that the build publishes for search. Tiny, so that a page can ask for them along with the code. */
import { href } from '../book/site.ts';
import { fetchOk, lazy, type Lazy } from '../loading/lazy.ts';
import { publishedPath, type Entry, type Passages } from './lexicon.ts';

const published = <Data>(name: 'lexicon' | 'passages'): Lazy<Data> =>
  lazy(
    async (signal) =>
      (await fetchOk(href(publishedPath(SITE_EDITION, name)), signal)).json() as Promise<Data>,
  );

export const lexicon: Lazy<Entry[]> = published('lexicon');
export const passages: Lazy<Passages> = published('passages');
