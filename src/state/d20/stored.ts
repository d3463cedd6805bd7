import { NO_FIGHT } from '../../rules/d20/fight.ts';
import { heroShape, tableShape } from '../../rules/d20/shapes.ts';
import { step } from '../../rules/d20/step.ts';
import { findById } from '../../rules/roster.ts';
import { browserRoster, type Roster } from '../saved/roster.ts';
import type { GameSpec } from '../saved/spec.ts';
import type { D20 } from './game.ts';

export const SPEC: GameSpec<D20> = {
  game: 'd20',
  empty: { heroes: [], fight: NO_FIGHT },
  tableShape,
  heroShape,
  step,
  creatures: ({ heroes, fight }) => [...heroes, ...fight.extras],
  renumber: (hero, newIdOf) => ({ ...hero, id: newIdOf(hero.id) }),
  logged(event, table) {
    if (event.type === 'opening-lost') return null;
    const { terms, total, outcome } = event;
    if (event.type === 'attacked') {
      return {
        name: event.attacker.name,
        kind: 'attack',
        subject: null,
        dice: [],
        terms,
        total,
        outcome,
        target: event.target.name,
      };
    }
    const { skill, dice, difficulty } = event;
    return {
      name: findById(table.heroes, event.heroId)?.name ?? '',
      kind: 'check',
      subject: skill,
      dice,
      terms,
      total,
      outcome,
      difficulty,
    };
  },
};

let roster: Roster<D20> | undefined;

export const openRoster = (): Roster<D20> => (roster ??= browserRoster(SPEC));
