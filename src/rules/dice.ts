import { isWithin } from './numbers.ts';

/** A handful of like dice. The engine never rolls them: faces always arrive as arguments. */
export interface Pool {
  readonly count: number;
  readonly sides: number;
}

/** How many of all the equally likely rolls give each outcome. */
export interface Odds<Outcome extends string> {
  counts: Record<Outcome, number>;
  outOf: number;
}

export function areFaces(dice: readonly number[], { count, sides }: Pool): boolean {
  return dice.length === count && dice.every((face) => isWithin(face, { min: 1, max: sides }));
}

export function allRolls({ count, sides }: Pool): number[][] {
  if (count === 0) return [[]];
  const faces = Array.from({ length: sides }, (_, index) => index + 1);
  return allRolls({ count: count - 1, sides }).flatMap((dice) => faces.map((face) => [...dice, face]));
}

/** Exact odds: every possible roll goes through the real resolver. */
export function oddsOf<Outcome extends string>(
  pool: Pool,
  outcomes: readonly Outcome[],
  resolve: (dice: number[]) => Outcome,
): Odds<Outcome> {
  const counts = Object.fromEntries(outcomes.map((outcome) => [outcome, 0])) as Record<Outcome, number>;
  const rolls = allRolls(pool);
  for (const dice of rolls) counts[resolve(dice)] += 1;
  return { counts, outOf: rolls.length };
}

/** A middling roll for each outcome that can come up. */
export function exampleRolls<Outcome>(
  pool: Pool,
  resolve: (dice: number[]) => Outcome,
): Map<Outcome, number[]> {
  const rolls = new Map<Outcome, number[][]>();
  for (const dice of allRolls(pool)) {
    const outcome = resolve(dice);
    rolls.set(outcome, [...(rolls.get(outcome) ?? []), dice]);
  }
  return new Map([...rolls].map(([outcome, all]) => [outcome, all[Math.floor(all.length / 2)] ?? []]));
}
