/** The save of one game, and the envelope that it shares with files and links. See docs/save-format.md. */
import * as v from 'valibot';
import { GAMES, type Game } from '../rules/games.ts';
import type { Range } from '../rules/numbers.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import type { Character } from '../rules/roster.ts';
import { migrate, VERSION } from './migrations.ts';

const FORMAT = 'living-rules';
export const MAX_HEROES = 200;
export const LOG_LENGTH = 200;
export const UNDO_DEPTH = 40;

export type Schema<Value> = v.GenericSchema<unknown, Value>;

export const integer: Schema<number> = v.pipe(v.number(), v.safeInteger());
export const within = ({ min, max }: Range): Schema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
/** Milliseconds since 1970, as far as a Date goes. */
const time = within({ min: 0, max: 8.64e15 });
export const idSchema = v.pipe(v.string(), v.nonEmpty());
export const termFields = { source: v.string(), value: integer, name: v.optional(v.string()) };
export const characterFields = { id: idSchema, name: v.string(), notes: v.string(), inParty: v.boolean() };

const logEntrySchema = v.object({
  stamp: v.string(),
  at: time,
  /** The name at the time, since the hero may be renamed or deleted. */
  name: v.string(),
  kind: v.picklist(['move', 'harm', 'check', 'attack']),
  /** The id of the move, the harm category or the skill. */
  subject: v.nullable(v.string()),
  dice: v.array(integer),
  terms: v.array(v.object({ ...termFields, of: v.optional(v.nullable(v.picklist(['attacker', 'target']))) })),
  total: integer,
  outcome: v.string(),
  difficulty: v.optional(integer),
  target: v.optional(v.string()),
  undone: v.optional(v.boolean()),
});
export type LogEntry = v.InferOutput<typeof logEntrySchema>;

const undoStepSchema = v.object({
  stamp: v.string(),
  /** The type of the action. */
  label: v.string(),
  /** Steps in a row with the same key, such as the letters of one name, are undone together. */
  merge: v.optional(v.string()),
  at: time,
  changes: v.array(
    v.object({
      path: v.array(v.union([v.string(), integer])),
      value: v.optional(v.unknown()),
      splice: v.optional(v.tuple([integer, integer])),
    }),
  ),
});

const envelopeSchema = v.looseObject({
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  game: v.picklist(GAMES),
});

/** When a hero last changed, to tell an old link from a new one. */
export const touchSchema = v.object({ id: v.string(), at: time });
export type Touch = v.InferOutput<typeof touchSchema>;

const saveFields = {
  activeId: v.nullable(v.string()),
  practice: v.boolean(),
  // Spoilt bookkeeping is dropped rather than allowed to cost the heroes.
  touched: v.fallback(v.array(touchSchema), []),
  log: v.array(logEntrySchema),
  undo: v.fallback(v.array(undoStepSchema), []),
  /** The stamps of the latest writes: a tab that misses its own knows that it was overwritten. */
  trail: v.fallback(v.array(v.string()), []),
};

export interface AnyTable {
  heroes: Character[];
}
export type HeroOf<Table extends AnyTable> = Table['heroes'][number];

export type Save<Table> = v.InferOutput<v.ObjectSchema<typeof saveFields, undefined>> & { table: Table };

export type Unreadable =
  | { cause: 'not-json' | 'foreign' | 'newer' | 'other-game' }
  /** `path` leads to the first field that is wrong; `overflow` says that it is a list grown too long. */
  | { cause: 'invalid'; path: string; overflow: boolean };

export type Opened<Value> = { ok: true; value: Value } | ({ ok: false } & Unreadable);

export const emptySave = <Table>(table: Table): Save<Table> => ({
  table,
  activeId: null,
  practice: false,
  touched: [],
  log: [],
  undo: [],
  trail: [],
});

export const saveSchema = <Table>(table: Schema<Table>): Schema<Save<Table>> =>
  v.object({ ...saveFields, table }) as Schema<Save<Table>>;

export const sealed = (game: Game, body: object): object => ({
  format: FORMAT,
  version: VERSION,
  game,
  ...body,
});

function parseJson(text: string): Result<unknown, 'not-json'> {
  try {
    return ok(JSON.parse(text));
  } catch {
    return fail('not-json');
  }
}

function invalid(issue: v.BaseIssue<unknown>): Opened<never> {
  return {
    ok: false,
    cause: 'invalid',
    path: v.getDotPath(issue) ?? '',
    overflow: issue.type === 'max_length',
  };
}

/** Reads a sealed document of any released version as today's. */
export function open<Value>(text: string, game: Game, schema: Schema<Value>): Opened<Value> {
  const json = parseJson(text);
  if (!json.ok) return { ok: false, cause: json.error };
  if (!v.is(v.object({ format: v.literal(FORMAT) }), json.value)) return { ok: false, cause: 'foreign' };
  const envelope = v.safeParse(envelopeSchema, json.value);
  if (!envelope.success) return invalid(envelope.issues[0]);
  if (envelope.output.version > VERSION) return { ok: false, cause: 'newer' };
  if (envelope.output.game !== game) return { ok: false, cause: 'other-game' };
  const body = v.safeParse(schema, migrate(envelope.output), { abortEarly: true });
  return body.success ? ok(body.output) : invalid(body.issues[0]);
}
