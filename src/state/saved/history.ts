/** How a change enters a save's undo history and log, and how it leaves. */
import { findById } from '../../rules/roster.ts';
import { read, record, type Shape } from '../../rules/shape.ts';
import type { GameTypes } from '../session.ts';
import type { Logged } from './journal.ts';
import { diff, revert } from './patch.ts';
import { UNDO_DEPTH, type Save } from './save.ts';

type AnyTable = GameTypes['table'];

export interface Done<Table> {
  stamp: string;
  at: number;
  label: string;
  who?: string;
  gesture?: string;
  table: Table;
  logged: Logged[];
}

const ERASED_AT_ONCE = 3;

function withTouches<Table extends AnyTable>(
  before: Save<Table>,
  after: Save<Table>,
  at: number,
): Save<Table> {
  const untouched = new Set(before.table.heroes);
  const touched = after.table.heroes.map((hero) => ({
    id: hero.id,
    at: (untouched.has(hero) && findById(before.touched, hero.id)?.at) || at,
  }));
  return { ...after, touched };
}

export function withStep<Table extends AnyTable>(save: Save<Table>, done: Done<Table>): Save<Table> {
  const { stamp, at, label, who, gesture, table, logged } = done;
  const last = save.undo.at(-1);
  // Text that is wiped at a stroke must come back with one undo.
  const erases = (): boolean =>
    JSON.stringify(save.table).length - JSON.stringify(table).length > ERASED_AT_ONCE;
  const goesOn = !!gesture && last?.merge === gesture && !erases();
  const start = revert({ table: save.table }, goesOn ? last.changes : []);
  const undo = [
    ...(goesOn ? save.undo.slice(0, -1) : save.undo),
    {
      stamp,
      label,
      at,
      ...(who !== undefined && { who }),
      ...(gesture && { merge: gesture }),
      changes: diff(start, { table }),
    },
  ];
  const earlier = goesOn ? save.log.filter((entry) => entry.stamp !== last.stamp) : save.log;
  const log = [...earlier, ...logged.map((entry) => ({ ...entry, stamp, at }))];
  return withTouches(save, { ...save, table, undo: undo.slice(-UNDO_DEPTH), log }, at);
}

/** An undone roll stays in the log, marked, so that nobody rerolls unseen. */
export function withoutLastStep<Table extends AnyTable>(
  save: Save<Table>,
  shape: Shape<Table>,
  at: number,
): Save<Table> {
  const last = save.undo.at(-1);
  if (!last) return save;
  const earlier = revert({ table: save.table }, last.changes);
  // A history that no longer fits the state must not spoil the heroes.
  if (!read(record({ table: shape }), earlier).ok) return { ...save, undo: [] };
  const { table } = earlier as { table: Table };
  const log = save.log.map((entry) => (entry.stamp === last.stamp ? { ...entry, undone: true } : entry));
  const next = withTouches(save, { ...save, table, log, undo: save.undo.slice(0, -1) }, at);
  // A sheet from before an import is of unknown age, not newer than what was imported.
  return last.label === 'import' ? { ...next, touched: next.touched.filter((one) => one.at !== at) } : next;
}
