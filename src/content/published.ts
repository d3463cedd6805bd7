/** What /data/pbta.json and /data/d20.json have in common. See docs/reuse.md. */
import type { Game } from '../rules/games.ts';
import { bandRange, type Band } from '../rules/numbers.ts';
import { addressOf } from './addresses.ts';
import { allRulings, chaptersOf, partsOf } from './book.ts';
import { plainText } from './prose.ts';
import { GAME_NAMES, href } from './site.ts';

/** Goes up only when a field is removed or changes its meaning. */
const DATA_VERSION = 1;

/** JSON has no infinity, so an open end becomes null. */
export const bandsData = <Id extends string>(
  bands: readonly Band<Id>[],
): { id: Id; min: number; max: number }[] => bands.map(({ id }) => ({ id, ...bandRange(bands, id) }));

/** Text without links or the invisible characters of typesetting. */
const unset = (_: string, value: unknown): unknown =>
  typeof value === 'string'
    ? plainText(value).replaceAll('\u00a0', ' ').replaceAll('\u2060', '').trim()
    : value;

async function summaries(game: Game): Promise<object[]> {
  const found: object[] = [];
  for (const chapter of await chaptersOf(game)) {
    for (const { id, data } of [chapter, ...(await partsOf(chapter)).map(({ entry }) => entry)]) {
      if ('summary' in data && data.summary)
        found.push({ id, title: data.title, summary: data.summary, url: href(addressOf(id)) });
    }
  }
  return found;
}

export async function publish(game: Game, rules: object): Promise<Response> {
  const rulings = (await allRulings())
    .filter(({ data }) => data.game === game)
    .map(({ id, data, body }) => ({
      id,
      number: data.number,
      title: data.title,
      text: body?.replaceAll('**', ''),
      switch: data.switch ?? null,
    }));
  const data = {
    format: 'living-rules/rules',
    version: DATA_VERSION,
    game,
    name: GAME_NAMES[game].full,
    credits: href('/about/#credits'),
    ...rules,
    sections: await summaries(game),
    rulings,
  };
  return new Response(JSON.stringify(data, unset, 1), { headers: { 'Content-Type': 'application/json' } });
}
