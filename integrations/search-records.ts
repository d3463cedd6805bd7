/** One search record for each chapter, section, move and skill: names from front matter, text from the page. */
import { join } from 'node:path';
import { parse, type HTMLElement } from 'node-html-parser';
import { addressOf, MOVES_CHAPTER, SKILLS_CHAPTER } from '../src/content/addresses.ts';
import * as schemas from '../src/content/schemas.ts';
import { STAT_NAMES } from '../src/content/tables/pbta/rolls.ts';
import { TOOLS } from '../src/content/tools.ts';
import { GAMES } from '../src/rules/games.ts';
import type { Entry } from '../src/search/lexicon.ts';
import { CONTENT, readEntries } from './content-files.ts';

export interface SearchRecord extends Omit<Entry, 'id'> {
  text: string;
}

/** Controls, examples from play and advice would only bring passing mentions. */
const NOT_RULES = 'h2, h3, script, style, .tool, [data-unsearchable]';

function ruleText(part: HTMLElement): string {
  for (const element of part.querySelectorAll(NOT_RULES)) element.remove();
  return parse(part.innerHTML.replace(/<\/(p|dt|dd|li|summary)>/g, ' $&'))
    .text.replaceAll('\u2060', '')
    .replace(/\s+/g, ' ')
    .trim();
}

function ruleEntries(): Omit<Entry, 'id'>[] {
  const entry = (id: string, title: string, aliases: string[]): Omit<Entry, 'id'> => ({
    address: addressOf(id),
    title,
    aliases,
  });
  const inOrder = <File extends { data: { order: number } }>(files: File[]): File[] =>
    files.sort((a, b) => a.data.order - b.data.order);
  return [
    ...inOrder(readEntries(join(CONTENT, 'moves'), schemas.moveSchema)).map(
      ({ id, data: { name, aliases, adds } }) => {
        const stat = adds !== 'bond' && adds.length === 1 && adds[0];
        return entry(
          `${MOVES_CHAPTER}/${id}`,
          name,
          stat ? [...aliases, `2д6 ${STAT_NAMES[stat].short}`, `2д6 ${stat}`] : aliases,
        );
      },
    ),
    ...readEntries(join(CONTENT, 'skills'), schemas.skillSchema).map(({ id, data }) =>
      entry(`${SKILLS_CHAPTER}/${id}`, data.name, data.aliases),
    ),
    ...[
      ...inOrder(readEntries(join(CONTENT, 'chapters'), schemas.chapterSchema)),
      ...inOrder(readEntries(join(CONTENT, 'sections'), schemas.sectionSchema)).filter(
        ({ data }) => data.searchable,
      ),
    ].map(({ id, data }) => entry(id, data.title, data.aliases)),
  ];
}

export async function collectRecords(readPage: (path: string) => Promise<string>): Promise<SearchRecord[]> {
  const pages = new Map<string, HTMLElement>();
  const records: SearchRecord[] = [];
  for (const entry of ruleEntries()) {
    const [path = '', anchor] = entry.address.split('#');
    const page = pages.get(path) ?? parse(await readPage(path));
    pages.set(path, page);
    const part = anchor ? page.getElementById(anchor) : page.querySelector('.opening');
    if (!part) throw new Error(`No text to index at ${entry.address}`);
    records.push({ ...entry, text: ruleText(part) });
  }

  // A term leads to its rule. Only one that has no rule is a record of its own.
  for (const { id, term, text, see } of readEntries(
    join(CONTENT, 'glossary'),
    schemas.glossarySchema,
  ).flatMap(({ data }) => data)) {
    const rule = records.find(({ address }) => address === see);
    if (!rule) records.push({ address: `/glossary/#${id}`, title: term, aliases: [], text, minor: true });
    else if (![rule.title, ...rule.aliases].some((name) => name.toLowerCase() === term.toLowerCase()))
      rule.aliases.push(term);
  }
  const tools = GAMES.flatMap((game) =>
    TOOLS.map(({ slug, title, aliases, lead }) => ({
      address: addressOf(`${game}/${slug}`),
      title,
      aliases,
      text: lead,
      minor: true,
    })),
  );
  return [...records, ...tools];
}
