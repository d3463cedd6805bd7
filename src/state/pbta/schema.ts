import * as v from 'valibot';
import { TWO_D6 } from '../../rules/pbta/bands.ts';
import { ARMORS, DEMANDS, HARM_CATEGORIES, PAINS, WOUNDS } from '../../rules/pbta/harm.ts';
import {
  BONUS_RANGE,
  COUNTER_RANGE,
  HELD_BOND_RANGE,
  LEVEL_RANGE,
  XP_PER_LEVEL,
  type Hero,
} from '../../rules/pbta/hero.ts';
import { EXPIRIES } from '../../rules/pbta/modifiers.ts';
import { STAT_RANGE, STATS } from '../../rules/pbta/stats.ts';
import type { Table } from '../../rules/pbta/table.ts';
import { characterFields, integer, termFields, within, type Schema } from '../save.ts';

const counter = within(COUNTER_RANGE);
const flag = v.optional(v.boolean());
const stats = v.array(v.picklist(STATS));
const roll = v.object({
  dice: v.array(within({ min: 1, max: TWO_D6.sides })),
  terms: v.array(v.object(termFields)),
});

export const heroSchema: Schema<Hero> = v.object({
  ...characterFields,
  stats: v.object(v.entriesFromList(STATS, within(STAT_RANGE))),
  armor: v.picklist(ARMORS),
  pains: v.array(v.picklist(PAINS)),
  wounds: v.array(v.object({ key: integer, id: v.picklist(WOUNDS) })),
  maimings: stats,
  coma: v.boolean(),
  dead: v.boolean(),
  holds: counter,
  ammo: v.nullable(counter),
  rations: v.nullable(counter),
  lostPrayers: v.array(v.string()),
  bonds: v.array(
    v.object({ heroId: v.nullable(v.string()), name: v.string(), value: within(HELD_BOND_RANGE) }),
  ),
  xp: within({ min: 0, max: XP_PER_LEVEL - 1 }),
  level: within(LEVEL_RANGE),
  modifiers: v.array(
    v.object({
      ...termFields,
      value: within(BONUS_RANGE),
      key: integer,
      until: v.picklist(EXPIRIES),
      onlyThisMove: flag,
      conditional: flag,
      wound: v.optional(integer),
    }),
  ),
  choices: v.array(
    v.object({
      move: v.string(),
      roll,
      left: counter,
      picked: v.array(v.string()),
      allyId: v.nullable(v.string()),
    }),
  ),
  hit: v.nullable(
    v.object({
      category: v.nullable(v.picklist(HARM_CATEGORIES)),
      roll: v.nullable(roll),
      owed: v.array(v.picklist(DEMANDS)),
      picks: v.array(v.object({ demand: v.picklist(DEMANDS), id: v.picklist([...PAINS, ...WOUNDS]) })),
      maimings: stats,
    }),
  ),
});

export const tableSchema: Schema<Table> = v.object({ heroes: v.array(heroSchema) });
