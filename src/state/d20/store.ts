import { NO_FIGHT, settleTurn, type Table } from '../../rules/d20/fight.ts';
import { leaveFight } from '../../rules/d20/play-fight.ts';
import { step, type Action } from '../../rules/d20/step.ts';
import type { Event, Refusal } from '../../rules/d20/table.ts';
import { findById } from '../../rules/roster.ts';
import { createStore, type GameSpec, type Store } from '../store.ts';
import { heroSchema, tableSchema } from './schema.ts';
import { slot } from './slot.ts';

export type GameStore = Store<Table, Action, Event, Refusal>;

export const SPEC: GameSpec<Table, Action, Event, Refusal> = {
  game: 'd20',
  empty: { heroes: [], fight: NO_FIGHT },
  tableSchema,
  heroSchema,
  step,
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
  withHeroes(table, heroes) {
    const gone = table.heroes.filter(({ id }) => !findById(heroes, id));
    return gone.reduce((next, { id }) => leaveFight(next, id), settleTurn({ ...table, heroes }));
  },
};

export const store: GameStore = createStore(SPEC);
slot.store.value = store;
