/** The collections put together as a book: chapters in order, each with its parts and rulings. */
import { getCollection, type CollectionEntry } from 'astro:content';
import { SKILLS } from '../rules/d20/hero.ts';
import type { Game } from '../rules/games.ts';
import { addressOf, gameOf, MOVES_CHAPTER, SKILLS_CHAPTER } from './addresses.ts';

export type Chapter = CollectionEntry<'chapters'>;
export type Ruling = CollectionEntry<'rulings'>;

/** Anything with a heading and an anchor inside a chapter. */
export interface Part {
  anchor: string;
  address: string;
  title: string;
  nested: boolean;
  entry: CollectionEntry<'sections' | 'moves' | 'skills'>;
}

const inOrder = <Entry extends { data: { order: number } }>(entries: Entry[]): Entry[] =>
  entries.toSorted((a, b) => a.data.order - b.data.order);

export const chaptersOf = async (game: Game): Promise<Chapter[]> =>
  inOrder(await getCollection('chapters', ({ id }) => gameOf(id) === game));

export async function partsOf({ id }: Chapter): Promise<Part[]> {
  const rank = (skill: { id: string }): number => SKILLS.findIndex((known) => known === skill.id);
  const entries = [
    ...inOrder(await getCollection('sections', (section) => section.id.startsWith(`${id}/`))),
    ...(id === MOVES_CHAPTER ? inOrder(await getCollection('moves')) : []),
    ...(id === SKILLS_CHAPTER ? (await getCollection('skills')).toSorted((a, b) => rank(a) - rank(b)) : []),
  ];
  return entries.map((entry) => {
    const anchor = entry.id.replace(/.*\//, '');
    const { title, nested } =
      entry.collection === 'sections' ? entry.data : { title: entry.data.name, nested: false };
    return { anchor, address: addressOf(`${id}/${anchor}`), title, nested, entry };
  });
}

export const allRulings = async (): Promise<Ruling[]> =>
  (await getCollection('rulings')).toSorted((a, b) => a.data.number - b.data.number);

/** The title of each chapter and part of a game, by address. */
export async function titlesOf(game: Game): Promise<Map<string, string>> {
  const titles = new Map<string, string>();
  for (const chapter of await chaptersOf(game)) {
    titles.set(addressOf(chapter.id), chapter.data.title);
    for (const part of await partsOf(chapter)) titles.set(part.address, part.title);
  }
  return titles;
}
