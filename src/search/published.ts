/** The files that the build publishes for search. Tiny, so that a page can ask for them along with the code. */
import { href } from '../book/site.ts';
import { fetchOk, lazy, OutdatedError, type Lazy } from '../loading/lazy.ts';
import { LEXICON_PATH, PASSAGES_PATH, type Entry, type Passages, type Published } from './lexicon.ts';

const published = <Data>(path: string): Lazy<Data> =>
  lazy(async (signal) => {
    const { edition, data } = (await (await fetchOk(href(path), signal)).json()) as Published<Data>;
    if (edition !== CONTENT_EDITION) throw new OutdatedError(`${path} belongs to another edition.`);
    return data;
  });

export const lexicon: Lazy<Entry[]> = published(LEXICON_PATH);
export const passages: Lazy<Passages> = published(PASSAGES_PATH);
