/** One game's heroes as the pages use them: every change is played, logged, stored and undoable. */
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Game } from '../rules/games.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import { findById, upsert } from '../rules/roster.ts';
import { amend, record, undoLast, type Logged } from './history.ts';
import { houseRules, type HouseRules } from './house-rules.ts';
import {
  emptySave,
  MAX_HEROES,
  saveSchema,
  type AnyTable,
  type HeroOf,
  type Schema,
  type Touch,
} from './save.ts';
import { onStorageChange } from './storage.ts';
import { createVault, type Vault } from './vault.ts';

const SETTLING_MS = 120;

export interface GameSpec<Table extends AnyTable, Action, Event, Refusal extends string> {
  game: Game;
  empty: Table;
  tableSchema: Schema<Table>;
  heroSchema: Schema<HeroOf<Table>>;
  step(table: Table, action: Action, rules: HouseRules): Result<{ table: Table; events: Event[] }, Refusal>;
  /** The log's line for an event, if it is a roll. */
  logged(event: Event, table: Table): Logged | null;
  /** The table with its heroes replaced from outside the rules, and whatever depends on them put right. */
  withHeroes(table: Table, heroes: HeroOf<Table>[]): Table;
}

/** The part of a store that is the same in both games. */
export interface Roster<Table extends AnyTable = AnyTable> extends Omit<Vault<Table>, 'write'> {
  game: Game;
  heroSchema: Schema<HeroOf<Table>>;
  /** The chosen hero, in practice mode too. */
  hero: ReadonlySignal<HeroOf<Table> | undefined>;
  /**
   * Changes at once with the chosen hero or the mode, and a moment after any other change. Sixteen
   * rollers follow this, so that redrawing them never delays the answer to a tap.
   */
  settled: ReadonlySignal<string>;
  choose(id: string): void;
  setPractice(practice: boolean): void;
  /** Adds heroes, or replaces those with the same ids, and chooses the first. False if they do not fit. */
  putHeroes(heroes: readonly HeroOf<Table>[], label: 'create' | 'import', touched?: Touch[]): boolean;
  removeHero(id: string): void;
  undo(): void;
}

export interface Receipt<Event> {
  stamp: string;
  events: Event[];
}

export interface PlayOptions {
  /** See `typingKey`. */
  merge?: string;
  /** See `amend`. */
  quiet?: boolean;
}

export interface Store<Table extends AnyTable, Action, Event, Refusal extends string> extends Roster<Table> {
  play(action: Action, options?: PlayOptions): Result<Receipt<Event>, Refusal>;
}

export function createStore<
  Table extends AnyTable,
  Action extends { type: string },
  Event,
  Refusal extends string,
>(
  spec: GameSpec<Table, Action, Event, Refusal>,
  storage: () => Storage = () => localStorage,
): Store<Table, Action, Event, Refusal> {
  const { game, heroSchema, tableSchema } = spec;
  const { write, ...vault } = createVault(game, saveSchema(tableSchema), emptySave(spec.empty), storage);
  vault.sync();
  onStorageChange(vault.sync);

  const hero = computed(() => {
    const { table, activeId } = vault.save.value;
    return findById<HeroOf<Table>>(table.heroes, activeId) ?? table.heroes[0];
  });
  const changes = signal(0);
  let timer: ReturnType<typeof setTimeout>;
  vault.save.subscribe(() => {
    clearTimeout(timer);
    timer = setTimeout(() => (changes.value += 1), SETTLING_MS);
  });

  return {
    ...vault,
    game,
    heroSchema,
    hero,
    settled: computed(() => `${hero.value?.id} ${vault.save.value.practice} ${changes.value}`),
    choose: (activeId) => write((save) => ({ ...save, activeId })),
    setPractice: (practice) => write((save) => ({ ...save, practice })),
    undo() {
      vault.sync();
      const stamp = vault.save.peek().undo.at(-1)?.stamp;
      write((save) => (save.undo.at(-1)?.stamp === stamp ? undoLast(save, tableSchema, Date.now()) : save));
    },
    play(action, { merge, quiet } = {}) {
      let outcome!: Result<Receipt<Event>, Refusal>;
      write((save, stamp) => {
        const result = spec.step(save.table, action, houseRules.peek());
        outcome = result.ok ? ok({ stamp, events: result.value.events }) : fail(result.error);
        if (!result.ok) return save;
        const { table, events } = result.value;
        const logged = events.flatMap((event) => spec.logged(event, table) ?? []);
        return quiet
          ? amend(save, table)
          : record(save, { label: action.type, table, merge, logged }, stamp, Date.now());
      });
      return outcome;
    },
    putHeroes(incoming, label, touched = []) {
      let fits = true;
      write((save, stamp) => {
        const heroes = incoming.reduce<HeroOf<Table>[]>(upsert, save.table.heroes);
        fits = heroes.length <= MAX_HEROES;
        const step = { label, table: spec.withHeroes(save.table, heroes), activeId: incoming[0]?.id };
        if (!fits) return save;
        const next = record(save, step, stamp, Date.now());
        return { ...next, touched: next.touched.map((touch) => findById(touched, touch.id) ?? touch) };
      });
      // Without this a browser short of space may clear the site's storage unasked.
      void globalThis.navigator?.storage?.persist?.().catch(() => false);
      return fits;
    },
    removeHero: (id) =>
      write((save, stamp) => {
        const activeId = save.activeId === id ? null : save.activeId;
        return record(
          save,
          {
            label: 'remove',
            table: spec.withHeroes(
              save.table,
              save.table.heroes.filter((hero) => hero.id !== id),
            ),
            activeId,
          },
          stamp,
          Date.now(),
        );
      }),
  };
}
