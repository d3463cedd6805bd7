import { NO_FIGHT } from '../../rules/d20/fight.ts';
import { heroShape, tableShape } from '../../rules/d20/shapes.ts';
import { step } from '../../rules/d20/step.ts';
import { browserRoster, type Roster } from '../saved/roster.ts';
import type { GameSpec } from '../saved/spec.ts';
import type { D20 } from './game.ts';
import { logged } from './logged.ts';

export const SPEC: GameSpec<D20> = {
  game: 'd20',
  empty: { heroes: [], fight: NO_FIGHT },
  tableShape,
  heroShape,
  step,
  creatures: ({ heroes, fight }) => [...heroes, ...fight.extras],
  renumber: (hero, newIdOf) => ({ ...hero, id: newIdOf(hero.id) }),
  logged,
};

let roster: Roster<D20> | undefined;

export const openRoster = (): Roster<D20> => (roster ??= browserRoster(SPEC));
