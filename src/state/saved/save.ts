/** The save of one game. See docs/save-format.md. */
import {
  anything,
  either,
  flag,
  integer,
  list,
  nullable,
  oneOf,
  optional,
  record,
  termFields,
  text,
  where,
  within,
  type RecordOf,
  type Shape,
  type ShapeOf,
} from '../../rules/shape.ts';

export const LOG_LENGTH = 200;
export const UNDO_DEPTH = 40;

/** Milliseconds since 1970, as far as a Date goes. */
export const time = within({ min: 0, max: 8.64e15 });

/** Spoilt bookkeeping is dropped rather than allowed to cost the heroes. */
export const expendable = <Item>(item: Shape<Item>): Shape<Item[]> => either(list(item), (): Item[] => []);

const logEntry = record({
  stamp: text,
  at: time,
  /** The name at the time, since the hero may be renamed or deleted. */
  name: text,
  kind: oneOf(['move', 'harm', 'check', 'attack']),
  /** The id of the move, the harm category or the skill. */
  subject: nullable(text),
  dice: list(integer),
  terms: list(record({ ...termFields, of: optional(oneOf(['attacker', 'target', null])) })),
  total: integer,
  outcome: text,
  difficulty: optional(integer),
  target: optional(text),
  undone: optional(flag),
});
export type LogEntry = ShapeOf<typeof logEntry>;
export type Logged = Omit<LogEntry, 'stamp' | 'at'>;

const undoStep = record({
  stamp: text,
  label: text,
  who: optional(text),
  /** The gesture that the step belongs to. */
  merge: optional(text),
  at: time,
  changes: list(
    record({
      path: list(either(text, integer)),
      value: anything,
      splice: optional(where(list(integer), ({ length }) => length === 2) as Shape<[number, number]>),
    }),
  ),
});

/** When a hero last changed, to tell an old link from a new one. */
export const touch = record({ id: text, at: time });
export type LastChange = ShapeOf<typeof touch>;

const saveFields = {
  activeId: nullable(text),
  practice: flag,
  touched: expendable(touch),
  log: list(logEntry),
  undo: expendable(undoStep),
  /** The stamps of the writes that this save has counted: all whose keys may still be in storage, and some more. */
  trail: expendable(text),
  /** New each time that the save is stored. */
  revision: optional(text),
  /** The revision that the lock held then. */
  parent: optional(text),
  /** New each time that a save is begun in empty storage. */
  origin: optional(text),
  /** The origin of a wiped save that has been brought back into this one. */
  restored: optional(text),
};

export type Save<Table> = RecordOf<typeof saveFields> & { table: Table };

export const saveShape = <Table>(table: Shape<Table>): Shape<Save<Table>> =>
  record({ table, ...saveFields }) as Shape<Save<Table>>;

export const emptySave = <Table>(table: Table): Save<Table> => ({
  table,
  activeId: null,
  practice: true,
  touched: [],
  log: [],
  undo: [],
  trail: [],
});
