/** One widget's latest roll and what was done after it. */
import { useState } from 'preact/hooks';
import { findById } from '../../rules/roster.ts';
import type { ActionOf, GameTypes, HeroOf, Player, Receipt, Session } from '../../state/session.ts';

interface StartOptions<G extends GameTypes> {
  /** What a practice roll starts from, where that is not the table as it stands. */
  table?: G['table'];
  example?: boolean;
}

export interface Play<G extends GameTypes> {
  /** The table as the roll on show has left it. */
  table: G['table'];
  /** The roll and what followed it, less whatever has been undone. */
  receipts: Receipt<G['event']>[];
  /** Whether the roll on show touched no sheet, and whether it is a mere example. */
  kind: 'real' | 'practice' | 'example';
  refusal: G['refusal'] | undefined;
  start(action: ActionOf<G> | ActionOf<G>[], options?: StartOptions<G>): boolean;
  follow(action: ActionOf<G>): boolean;
  /** Takes the roll off show, as when the form that it came from changes. A sheet keeps what it was given. */
  dismiss(): void;
  /** How many times the reader has acted here. */
  taps: number;
  /** The player as the roll on show has left them, for a roll that it leads to. */
  onward: Player<G>;
  /** Missing when the latest action is not this widget's own. */
  undo: (() => void) | undefined;
}

interface Shown<G extends GameTypes> {
  /** What is on show belongs to one hero in one mode, and goes when either changes. */
  owner: string;
  /** None until a practice roll is made: the player's own session serves. */
  practice?: Session<G>;
  example?: boolean;
  stamps: string[];
  refusal?: G['refusal'];
}

export function usePlay<G extends GameTypes>(player: Player<G>): Play<G> {
  const owner = `${player.hero?.id} ${player.practice}`;
  const [kept, setShown] = useState<Shown<G>>({ owner, stamps: [] });
  const [taps, setTaps] = useState(0);
  const shown: Shown<G> = kept.owner === owner ? kept : { owner, stamps: [] };
  const session = shown.practice ?? player.session;
  const standing = shown.stamps.length > 0 ? session.receipts.value : [];
  const receipts = standing.filter(({ stamp }) => shown.stamps.includes(stamp));
  // A practice roll is not taken back: another is simply made.
  const canUndo = receipts.length > (shown.practice ? 1 : 0) && receipts.at(-1) === standing.at(-1);

  function play(action: ActionOf<G> | ActionOf<G>[], from: Shown<G>): boolean {
    const result = (from.practice ?? player.session).play(action);
    setShown(
      result.ok
        ? { ...from, stamps: [...from.stamps, result.value.stamp], refusal: undefined }
        : { ...shown, refusal: result.error },
    );
    setTaps((count) => count + 1);
    return result.ok;
  }
  const practiceFrom = (table?: G['table'], example?: boolean): Session<G> | undefined =>
    player.practice || example ? player.session.practice(table) : undefined;

  return {
    table: session.table.value,
    receipts,
    kind: shown.example ? 'example' : player.practice ? 'practice' : 'real',
    refusal: shown.refusal,
    start: (action, { table, example } = {}) =>
      play(action, { owner, practice: practiceFrom(table, example), example, stamps: [] }),
    follow: (action) => play(action, { ...shown, practice: shown.practice ?? practiceFrom() }),
    dismiss: () => setShown({ owner, stamps: [] }),
    taps,
    onward: shown.practice
      ? { session, hero: findById<HeroOf<G>>(session.table.value.heroes, player.hero?.id), practice: true }
      : player,
    undo: canUndo ? session.undo : undefined,
  };
}

export const eventsOf = <G extends GameTypes>({ receipts }: Play<G>): G['event'][] =>
  receipts.flatMap(({ events }) => events);

/** The hero whose stored sheet a new roll changes. */
export const writesTo = <G extends GameTypes>({ hero, practice }: Player<G>): HeroOf<G> | undefined =>
  practice ? undefined : hero;
