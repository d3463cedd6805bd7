/** The engine of both games: pure functions over plain JSON, with no DOM, clock, randomness or text. */
export * as d20 from './d20/index.ts';
export * from './dice.ts';
export * from './games.ts';
export * from './numbers.ts';
export * as pbta from './pbta/index.ts';
export * from './result.ts';
export * from './roster.ts';
