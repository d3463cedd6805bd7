/** Whom a 2д6 widget plays for, and where its actions go: to a stored sheet, or to a throwaway copy. */
import { useState } from 'preact/hooks';
import { newHero, type Hero } from '../../../rules/pbta/hero.ts';
import type { HouseRules } from '../../../rules/pbta/house-rules.ts';
import type { HeroAction } from '../../../rules/pbta/step.ts';
import type { Event, Refusal, Stepped, Table, Turn } from '../../../rules/pbta/table.ts';
import { findById, upsert } from '../../../rules/roster.ts';
import { slot } from '../../../state/pbta/slot.ts';
import { newId } from '../../../state/random.ts';
import type { Receipt } from '../../../state/store.ts';
import { useStored } from '../../ui/hooks.ts';

export interface StartOptions {
  /** With no hero: the numbers that the reader has typed in. */
  standIn?: Partial<Hero>;
  example?: boolean;
}

export interface Seat<Action extends HeroAction = HeroAction> {
  ready: boolean;
  rules: HouseRules;
  /** True when there is no hero, and `sheet` is an empty one. */
  blank: boolean;
  /** The hero whose stored sheet a new roll changes; none in practice. */
  playsFor: Hero | undefined;
  /** What a new roll starts from. */
  sheet: Hero;
  sheets: Hero[];
  /** The hero as the roll on show has left them. */
  hero: Hero;
  heroes: Hero[];
  /** The roll on show and what was done after it. */
  receipts: Receipt<Event>[];
  /** Whether the roll on show touched no sheet, and whether it is a mere example. */
  trial: boolean;
  example: boolean;
  refusal: Refusal | undefined;
  start(action: Action, options?: StartOptions): boolean;
  follow(action: Action): boolean;
  /** Missing when the latest action is not this widget's own. */
  undo: (() => void) | undefined;
}

interface Shown {
  /** What is on show belongs to one hero in one mode, and goes when either changes. */
  owner: string;
  steps: (Receipt<Event> & { table?: Table })[];
  example?: boolean;
  refusal?: Refusal;
}

/** The engine's part that plays a widget's actions on a copy. Each widget brings only the part that it needs. */
type Rehearse<Action> = (turn: Turn, hero: Hero, action: Action, rules: HouseRules) => Stepped;

const BLANK = newHero('blank', '');

/**
 * With `heroId` the widget plays for that hero; without, for the chosen one unless in practice.
 * A `rehearsal` never touches a sheet.
 */
export function useSeat<Action extends HeroAction>(
  rehearse: Rehearse<Action>,
  heroId?: string,
  rehearsal = false,
): Seat<Action> {
  const { ready, store, rules } = useStored(slot);
  // Reading `settled` subscribes to it; the widget's own actions redraw it at once anyway.
  const save = store?.settled.value ? store.save.peek() : undefined;
  const stored = heroId ? findById(save?.table.heroes ?? [], heroId) : store?.hero.peek();
  const live = !!stored && !rehearsal && (!!heroId || !save?.practice);
  const sheet = stored ?? BLANK;
  const base = stored && save ? save.table : { heroes: [BLANK] };
  const owner = `${sheet.id} ${live}`;

  const [kept, setShown] = useState<Shown>({ owner, steps: [] });
  const shown = kept.owner === owner ? kept : { owner, steps: [] };
  const steps = shown.steps.filter(
    ({ table, stamp }) => table || save?.undo.some((done) => done.stamp === stamp),
  );
  const last = steps.at(-1);
  const table = last?.table ?? base;

  function play(action: Action, before: Shown, scratch: Table | undefined): boolean {
    const copy = scratch ?? base;
    const result =
      scratch || !store
        ? rehearse({ table: copy, events: [] }, findById(copy.heroes, sheet.id) ?? sheet, action, rules)
        : store.play({ ...action, heroId: sheet.id });
    setShown(
      result.ok
        ? { ...before, steps: [...before.steps, { stamp: newId(), ...result.value }] }
        : { ...shown, refusal: result.error },
    );
    return result.ok;
  }

  const stepBack = (): void => setShown({ ...shown, steps: steps.slice(0, -1), refusal: undefined });
  const undoStored = (): void => {
    store?.undo();
    stepBack();
  };
  const canUndo = last && (last.table ? steps.length > 1 : save?.undo.at(-1)?.stamp === last.stamp);

  return {
    ready,
    rules,
    blank: !stored,
    playsFor: live ? stored : undefined,
    sheet,
    sheets: base.heroes,
    hero: findById(table.heroes, sheet.id) ?? sheet,
    heroes: table.heroes,
    receipts: steps,
    trial: last ? !!last.table : !live,
    example: !!last && !!shown.example,
    refusal: shown.refusal,
    start(action, { standIn, example } = {}) {
      const copy = { heroes: upsert(base.heroes, { ...sheet, hit: null, ...(!stored && standIn) }) };
      return play(action, { owner, steps: [], example }, live && !example ? undefined : copy);
    },
    follow: (action) =>
      play(action, { ...shown, steps, refusal: undefined }, last?.table ?? (live ? undefined : base)),
    undo: canUndo ? (last.table ? stepBack : undoStored) : undefined,
  };
}

export const eventsOf = (seat: Seat): Event[] => seat.receipts.flatMap((receipt) => receipt.events);
