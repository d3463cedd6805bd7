import { oddsOf, type Odds, type Pool } from '../dice.ts';
import { sumTerms, type Range, type Term } from '../numbers.ts';

export const CHECK_OUTCOMES = ['success', 'failure'] as const;
export type CheckOutcome = (typeof CHECK_OUTCOMES)[number];

/** Limits of the form, not of the rules (ruling 22). */
export const DIFFICULTY_RANGE: Range = { min: 1, max: 50 };
export const CHECK_MODIFIER_RANGE: Range = { min: -30, max: 30 };

export interface Check {
  difficulty: number;
  terms: Term[];
  skilled: boolean;
}

export interface CheckResult {
  /** The index of the die that counts. */
  kept: number;
  total: number;
  outcome: CheckOutcome;
}

export const checkPool = (skilled: boolean): Pool => ({ count: skilled ? 2 : 1, sides: 20 });

/** Ruling 22: a tie wins, and 1 and 20 are plain numbers. */
export function resolveCheck({ difficulty, terms }: Check, dice: readonly number[]): CheckResult {
  const best = Math.max(...dice);
  const total = best + sumTerms(terms);
  return { kept: dice.indexOf(best), total, outcome: total >= difficulty ? 'success' : 'failure' };
}

export function checkOdds(check: Check): Odds<CheckOutcome> {
  return oddsOf(checkPool(check.skilled), CHECK_OUTCOMES, (dice) => resolveCheck(check, dice).outcome);
}
