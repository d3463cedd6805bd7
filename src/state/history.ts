/** How a change enters a save's undo history and log, and how it leaves. */
import * as v from 'valibot';
import { findById } from '../rules/roster.ts';
import { diff, revert, type Change } from './patch.ts';
import { LOG_LENGTH, UNDO_DEPTH, type AnyTable, type LogEntry, type Save, type Schema } from './save.ts';

export type Logged = Omit<LogEntry, 'stamp' | 'at'>;

export interface Step<Table> {
  label: string;
  table: Table;
  activeId?: string | null;
  merge?: string;
  logged?: Logged[];
}

const TYPING_PAUSE_MS = 5000;
const ERASED_AT_ONCE = 3;

const undoable = <Table>({ table, activeId }: Save<Table>): object => ({ table, activeId });

/** A stored step's changes, stretched to cover what has happened since. */
const stretched = <Table>(changes: readonly Change[], save: Save<Table>, next: Save<Table>): Change[] =>
  diff(revert(undoable(save), changes), undoable(next));

function withTouches<Table extends AnyTable>(
  before: Save<Table>,
  after: Save<Table>,
  now: number,
): Save<Table> {
  const untouched = new Set(before.table.heroes);
  const touched = after.table.heroes.map((hero) => ({
    id: hero.id,
    at: (untouched.has(hero) && findById(before.touched, hero.id)?.at) || now,
  }));
  return { ...after, touched };
}

export function record<Table extends AnyTable>(
  save: Save<Table>,
  step: Step<Table>,
  stamp: string,
  now: number,
): Save<Table> {
  const { label, table, activeId = save.activeId, merge, logged = [] } = step;
  const next = { ...save, table, activeId };
  const last = save.undo.at(-1);
  // Text that is wiped at a stroke must come back with one undo.
  const erases = !!merge && JSON.stringify(save.table).length - JSON.stringify(table).length > ERASED_AT_ONCE;
  const merged =
    merge && last?.merge === merge && now - last.at < TYPING_PAUSE_MS && !erases ? last : undefined;
  const changes = stretched(merged?.changes ?? [], save, next);
  const undo = [
    ...(merged ? save.undo.slice(0, -1) : save.undo),
    { stamp, label, at: now, ...(merge && { merge }), changes },
  ];
  const log = [...save.log, ...logged.map((entry) => ({ ...entry, stamp, at: now }))];
  return withTouches(save, { ...next, undo: undo.slice(-UNDO_DEPTH), log: log.slice(-LOG_LENGTH) }, now);
}

/** A change of selection is no step of its own: it is undone along with the step before it. */
export function amend<Table extends AnyTable>(save: Save<Table>, table: Table): Save<Table> {
  const next = { ...save, table };
  const last = save.undo.at(-1);
  return last
    ? {
        ...next,
        undo: save.undo.with(-1, {
          ...last,
          changes: stretched(last.changes, save, next),
        }),
      }
    : next;
}

/** An undone roll stays in the log, marked, so that nobody rerolls unseen. */
export function undoLast<Table extends AnyTable>(
  save: Save<Table>,
  table: Schema<Table>,
  now: number,
): Save<Table> {
  const last = save.undo.at(-1);
  if (!last) return save;
  const earlier = revert(undoable(save), last.changes);
  // A history that no longer fits the state must not spoil the heroes.
  if (!v.is(v.object({ table, activeId: v.nullable(v.string()) }), earlier)) return { ...save, undo: [] };
  const log = save.log.map((entry) => (entry.stamp === last.stamp ? { ...entry, undone: true } : entry));
  const next = withTouches(
    save,
    { ...save, ...(earlier as Partial<Save<Table>>), log, undo: save.undo.slice(0, -1) },
    now,
  );
  // A sheet from before an import is of unknown age, not newer than what was imported.
  return last.label === 'import' ? { ...next, touched: next.touched.filter(({ at }) => at !== now) } : next;
}

/** The `merge` key that has typing in a text field undone as a whole, not letter by letter. */
export function typingKey(heroId: string, patch: object): string | undefined {
  const field = ['name', 'notes'].find((name) => name in patch);
  return field && `${heroId} ${field}`;
}
