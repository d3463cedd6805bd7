import type { Malformed } from '../checked-step.ts';
import type { Term } from '../numbers.ts';
import type { Result } from '../result.ts';
import { findById } from '../roster.ts';
import type { CheckResult } from './check.ts';
import type { Clash } from './clash.ts';
import type { Creature, Table } from './fight.ts';
import type { Condition, Skill } from './hero.ts';

export type Event =
  | ({
      type: 'check-rolled';
      heroId: string;
      skill: Skill | null;
      difficulty: number;
      dice: number[];
      terms: Term[];
    } & CheckResult)
  | ({ type: 'attacked'; attacker: Creature; target: Creature; after: Condition } & Clash)
  /** Ruling 19: half of a lone player is nobody, so the enemies open. */
  | { type: 'opening-lost' };

export type Refusal =
  | Malformed
  | 'no-hero'
  | 'too-many-heroes'
  | 'bad-dice'
  | 'too-many'
  | 'already-in'
  | 'needs-both-teams'
  | 'not-begun'
  | 'bad-pair';

export type Stepped = Result<{ table: Table; events: Event[] }, Refusal>;

export const findCreature = ({ heroes, fight }: Table, id: string): Creature | undefined =>
  findById<Creature>([...heroes, ...fight.extras], id);

/** The table with some heroes or extras changed, wherever they live. */
export function changeCreatures(
  table: Table,
  ids: readonly string[],
  change: <One extends Creature>(creature: One) => One,
): Table {
  const changed = <One extends Creature>(creatures: One[]): One[] =>
    creatures.map((creature) => (ids.includes(creature.id) ? change(creature) : creature));
  return { heroes: changed(table.heroes), fight: { ...table.fight, extras: changed(table.fight.extras) } };
}
