import type { Hero } from '../../../rules/pbta/hero.ts';
import type { Table } from '../../../rules/pbta/table.ts';
import { findById, upsert } from '../../../rules/roster.ts';
import { NOBODY, type Pbta } from '../../../state/pbta/game.ts';
import type { Player } from '../../../state/session.ts';
import type { Play } from '../use-play.ts';

/** What a new roll starts from: the hero's sheet, or an empty one. */
export const sheetOf = ({ hero, session }: Player<Pbta>): Hero =>
  hero ?? findById(session.table.value.heroes, NOBODY.id) ?? NOBODY;

/** The same hero as the roll on show has left them. */
export const heroAfter = (player: Player<Pbta>, { table }: Play<Pbta>): Hero =>
  findById(table.heroes, sheetOf(player).id) ?? sheetOf(player);

/** The table for a practice roll: no old blow is in the way, and with no hero the typed numbers stand in. */
export function practiceTable(player: Player<Pbta>, standIn: Partial<Hero>): Table {
  const sheet = { ...sheetOf(player), ...(!player.hero && standIn), hit: null };
  return { heroes: upsert(player.session.table.peek().heroes, sheet) };
}
