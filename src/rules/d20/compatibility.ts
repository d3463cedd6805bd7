/** Inner helpers that release 1 exported. They keep working, and are no part of the API. Add nothing here. */
export { nextRow, WORKED_EXAMPLE } from './clash.ts';
export {
  ableOf,
  edgesAfterAttack,
  openingHalf,
  otherTeam,
  passTurn,
  settleTurn,
  sideOf,
  waitingOf,
} from './fight.ts';
export { likeliestTarget, MAX_TURNING_POINTS, QUIET_TURNS } from './forecast.ts';
export { FRESH, rest } from './hero.ts';
export { leaveFight, stepFight } from './play-fight.ts';
export { changeCreatures } from './table.ts';
