/** The engine's ids and events as Russian text, for chat bots. It needs no DOM. */
export * as d20 from './d20/index.ts';
export { counted, heroName, signed } from './format.ts';
export * as pbta from './pbta/index.ts';
export { sumText } from './sums.ts';
