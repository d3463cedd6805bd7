import type { Outcome } from './bands.ts';
import type { Counter } from './hero.ts';
import type { Expiry } from './modifiers.ts';
import type { Stat } from './stats.ts';

export const RECIPIENTS = ['self', 'ally', 'party'] as const;

/** The closed set of things that a move can do to a sheet. */
export type Effect =
  | {
      type: 'modifier';
      value: number;
      who: (typeof RECIPIENTS)[number];
      until: Expiry;
      onlyThisMove?: boolean;
      /** A hero who already holds it does not get a second. */
      once?: boolean;
      /** Makes it conditional; the words are the condition, and the engine does not read them. */
      when?: string;
    }
  | { type: 'counter'; counter: Counter; by: number | Stat }
  | { type: 'lose-prayer' }
  | { type: 'offer-harm' };

export interface MoveOption {
  id: string;
  effects?: Effect[];
}

/** What the engine needs of a move. The moves themselves are content, and arrive in actions. */
export interface MoveRules {
  id: string;
  adds: 'bond' | readonly Stat[];
  outcomes: Partial<Record<Outcome, { pick?: number; effects?: Effect[] }>>;
  options: readonly MoveOption[];
  /** The options cost one hold each, and the move is locked while the hero has any. */
  spendsHolds?: boolean;
}
