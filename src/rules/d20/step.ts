import { areFaces } from '../dice.ts';
import { isWithin } from '../numbers.ts';
import { fail, ok } from '../result.ts';
import { findById } from '../roster.ts';
import { CHECK_MODIFIER_RANGE, checkPool, DIFFICULTY_RANGE, resolveCheck, type Check } from './check.ts';
import { DEFAULT_RULES, type HouseRules } from './clash.ts';
import { settleTurn, type Table } from './fight.ts';
import { FATIGUE_RANGE, LEVEL_RANGE, rest, REST_RANGE, type Hero, type Skill } from './hero.ts';
import { stepFight, type FightAction } from './play-fight.ts';
import { changeCreatures, type Stepped } from './table.ts';

export type HeroPatch = Partial<Omit<Hero, 'id'>>;

export interface RollCheck extends Check {
  type: 'roll-check';
  heroId: string;
  skill: Skill | null;
  dice: number[];
}

export type Action =
  | RollCheck
  | { type: 'rest'; ids: readonly string[]; hours: number }
  /** Changes a hero, or a creature of the fight, by hand. */
  | { type: 'edit'; id: string; patch: HeroPatch }
  | FightAction;

function rollCheck(table: Table, action: RollCheck): Stepped {
  const { heroId, skill, difficulty, dice, terms } = action;
  if (!findById(table.heroes, heroId)) return fail('no-hero');
  if (!areFaces(dice, checkPool(action.skilled))) return fail('bad-dice');
  const sane =
    isWithin(difficulty, DIFFICULTY_RANGE) &&
    terms.every(({ value }) => isWithin(value, CHECK_MODIFIER_RANGE));
  if (!sane) return fail('bad-value');
  return ok({
    table,
    events: [{ type: 'check-rolled', heroId, skill, difficulty, dice, terms, ...resolveCheck(action, dice) }],
  });
}

function edit(table: Table, id: string, patch: HeroPatch): Stepped {
  if (!findById([...table.heroes, ...table.fight.extras], id)) return fail('no-hero');
  const { level = LEVEL_RANGE.min, fatigue = 0 } = patch;
  if (!isWithin(level, LEVEL_RANGE) || !isWithin(fatigue, FATIGUE_RANGE)) return fail('bad-value');
  return ok({ table: settleTurn(changeCreatures(table, [id], (one) => ({ ...one, ...patch }))), events: [] });
}

/** Plays one action: the next table and what happened, or the reason for refusing. Never mutates. */
export function step(table: Table, action: Action, rules: HouseRules = DEFAULT_RULES): Stepped {
  switch (action.type) {
    case 'roll-check':
      return rollCheck(table, action);
    case 'rest':
      return isWithin(action.hours, REST_RANGE)
        ? ok({ table: changeCreatures(table, action.ids, (one) => rest(one, action.hours)), events: [] })
        : fail('bad-value');
    case 'edit':
      return edit(table, action.id, action.patch);
    default:
      return stepFight(table, action, rules);
  }
}
