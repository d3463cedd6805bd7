import type { Pool } from '../dice.ts';
import { bandOf, type Band } from '../numbers.ts';

export const TWO_D6: Pool = { count: 2, sides: 6 };

export const OUTCOMES = ['success', 'partial', 'miss'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const BANDS: readonly Band<Outcome>[] = [
  { id: 'success', min: 10 },
  { id: 'partial', min: 7 },
  { id: 'miss', min: -Infinity },
];

/** Ruling 3: the band is read by the total, not by the bare dice. */
export const outcomeOf = (total: number): Outcome => bandOf(BANDS, total);
