/** Changes made to a sheet by hand. */
import { isWithin } from '../numbers.ts';
import { fail, ok } from '../result.ts';
import { HELD_BOND_RANGE, BONUS_RANGE, COUNTER_RANGE, COUNTERS, LEVEL_RANGE, type Hero } from './hero.ts';
import { STAT_RANGE, STATS } from './stats.ts';
import { setXp, type Stepped, type Turn } from './table.ts';

/** Wounds and hits are missing: they change through actions that keep the harm rules. */
export type HeroPatch = Partial<Omit<Hero, 'id' | 'wounds' | 'hit'>>;

function isInRange(hero: Hero): boolean {
  return (
    STATS.every((stat) => isWithin(hero.stats[stat], STAT_RANGE)) &&
    COUNTERS.every((counter) => isWithin(hero[counter] ?? 0, COUNTER_RANGE)) &&
    hero.bonds.every((bond) => isWithin(bond.value, HELD_BOND_RANGE)) &&
    hero.modifiers.every((modifier) => isWithin(modifier.value, BONUS_RANGE)) &&
    isWithin(hero.xp, COUNTER_RANGE) &&
    isWithin(hero.level, LEVEL_RANGE)
  );
}

export function editHero(turn: Turn, hero: Hero, patch: HeroPatch): Stepped {
  const next = { ...hero, ...patch };
  return isInRange(next) ? ok(setXp(turn, next, next.xp)) : fail('bad-value');
}
