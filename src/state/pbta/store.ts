import { totalOf } from '../../rules/pbta/roll.ts';
import { step, type Action } from '../../rules/pbta/step.ts';
import type { Event, Refusal, Table } from '../../rules/pbta/table.ts';
import { findById } from '../../rules/roster.ts';
import { createStore, type GameSpec, type Store } from '../store.ts';
import { heroSchema, tableSchema } from './schema.ts';
import { slot } from './slot.ts';

export type GameStore = Store<Table, Action, Event, Refusal>;

export const SPEC: GameSpec<Table, Action, Event, Refusal> = {
  game: 'pbta',
  empty: { heroes: [] },
  tableSchema,
  heroSchema,
  step,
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
  withHeroes: (_, heroes) => ({ heroes }),
};

export const store: GameStore = createStore(SPEC);
slot.store.value = store;
