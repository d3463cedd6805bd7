import { totalOf } from '../../rules/pbta/roll.ts';
import { heroShape, tableShape } from '../../rules/pbta/shapes.ts';
import { step } from '../../rules/pbta/step.ts';
import { findById } from '../../rules/roster.ts';
import { browserRoster, type Roster } from '../saved/roster.ts';
import type { GameSpec } from '../saved/spec.ts';
import type { Pbta } from './game.ts';

export const SPEC: GameSpec<Pbta> = {
  game: 'pbta',
  empty: { heroes: [] },
  tableShape,
  heroShape,
  step,
  creatures: ({ heroes }) => heroes,
  renumber: (hero, newIdOf) => ({
    ...hero,
    id: newIdOf(hero.id),
    bonds: hero.bonds.map((bond) => ({ ...bond, heroId: bond.heroId && newIdOf(bond.heroId) })),
    choices: hero.choices.map((choice) => ({ ...choice, allyId: choice.allyId && newIdOf(choice.allyId) })),
  }),
  logged(event, table) {
    if (event.type !== 'move-rolled' && event.type !== 'harm-rolled') return null;
    const { roll, outcome } = event;
    const line = {
      name: findById(table.heroes, event.heroId)?.name ?? '',
      ...roll,
      total: totalOf(roll),
      outcome,
    };
    return event.type === 'move-rolled'
      ? { ...line, kind: 'move', subject: event.move }
      : { ...line, kind: 'harm', subject: event.category };
  },
};

let roster: Roster<Pbta> | undefined;

export const openRoster = (): Roster<Pbta> => (roster ??= browserRoster(SPEC));
