import * as v from 'valibot';
import { EDGE_RANGE } from '../../rules/d20/clash.ts';
import { OPENINGS, TEAMS, type Table } from '../../rules/d20/fight.ts';
import { LEVEL_RANGE, SKILLS, type Hero } from '../../rules/d20/hero.ts';
import { characterFields, idSchema, integer, termFields, within, type Schema } from '../save.ts';

const conditionFields = {
  level: within(LEVEL_RANGE),
  fatigue: within({ min: 0, max: Number.MAX_SAFE_INTEGER }),
  wounded: v.boolean(),
  incapacitated: v.boolean(),
};
const team = v.picklist(TEAMS);
const edge = v.object({
  ...termFields,
  value: within({ min: -EDGE_RANGE.max, max: EDGE_RANGE.max }),
  standing: v.boolean(),
  on: v.boolean(),
});

export const heroSchema: Schema<Hero> = v.object({
  ...characterFields,
  skills: v.array(v.picklist(SKILLS)),
  ...conditionFields,
});

export const tableSchema: Schema<Table> = v.object({
  heroes: v.array(heroSchema),
  fight: v.object({
    members: v.array(v.object({ id: idSchema, team, edges: v.array(edge), acted: v.boolean() })),
    extras: v.array(v.object({ id: idSchema, name: v.string(), ...conditionFields })),
    opening: v.nullable(v.picklist(OPENINGS)),
    turn: integer,
    team,
    openingAttacks: v.nullable(integer),
    attackerId: v.nullable(v.string()),
    targetId: v.nullable(v.string()),
  }),
});
