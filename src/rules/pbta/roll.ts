import { oddsOf, type Odds } from '../dice.ts';
import { sum, sumTerms, type Term } from '../numbers.ts';
import { OUTCOMES, outcomeOf, TWO_D6, type Outcome } from './bands.ts';
import type { HouseRules } from './house-rules.ts';
import { STAT_CAP } from './stats.ts';

/** A roll records its dice and addends; the total and the outcome follow from them. */
export interface Roll {
  dice: number[];
  terms: Term[];
}

export const totalOf = ({ dice, terms }: Roll): number => sum(dice) + sumTerms(terms);

/**
 * The addends of a roll: `base` (a stat, a bond or armour), the bonuses, and under
 * `capWholeSum` a `cap` term that takes back whatever passes +3.
 */
export function rollTerms(base: Term, bonuses: readonly Term[], rules: HouseRules): Term[] {
  const terms = [{ ...base, value: Math.min(base.value, STAT_CAP) }, ...bonuses.filter((term) => term.value)];
  const excess = sumTerms(terms) - STAT_CAP;
  return rules.capWholeSum && excess > 0 ? [...terms, { source: 'cap', value: -excess }] : terms;
}

export function moveOdds(modifier: number): Odds<Outcome> {
  return oddsOf(TWO_D6, OUTCOMES, (dice) => outcomeOf(sum(dice) + modifier));
}
