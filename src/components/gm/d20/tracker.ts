/** The fight as its tracker shows it: the table, and what the GM is pointing at, which is no part of the table. */
import { useMemo, useState } from 'preact/hooks';
import type { HouseRules } from '../../../rules/d20/clash.ts';
import {
  ableOf,
  combatantsOf,
  NO_FIGHT,
  otherTeam,
  waitingOf,
  type Combatant,
  type Fight,
  type Table,
} from '../../../rules/d20/fight.ts';
import { likeliestTarget } from '../../../rules/d20/forecast.ts';
import type { Action } from '../../../rules/d20/step.ts';
import type { Refusal } from '../../../rules/d20/table.ts';
import { findById } from '../../../rules/roster.ts';
import type { D20 } from '../../../state/d20/game.ts';
import { AIM_KEY } from '../../../state/keys.ts';
import { readIds, writeIds } from '../../../state/preferences.ts';
import type { Session } from '../../../state/session.ts';

export interface Pair {
  attacker: Combatant;
  target: Combatant;
}

export interface Tracker {
  session: Session<D20>;
  table: Table;
  combatants: Combatant[];
  /** The attack on offer: whom the GM has pointed at, or else who is next and their likeliest target. */
  pair: Pair | undefined;
  aim(attacker: Combatant, target: Combatant): void;
  play(actions: Action | Action[]): boolean;
  refusal: Refusal | undefined;
}

type Aim = Pick<Fight, 'turn' | 'attackerId' | 'targetId'>;

function storedAim(): Aim {
  const [turn, attackerId = '', targetId = ''] = readIds(AIM_KEY);
  return { turn: Number(turn), attackerId, targetId };
}

function pairOf({ fight }: Table, combatants: Combatant[], aimed: Aim, rules: HouseRules): Pair | undefined {
  // What was pointed at lapses with the turn. A save of release 1 has its own aim in the fight.
  const { attackerId, targetId } = aimed.turn === fight.turn ? aimed : fight;
  const able = combatants.filter((one) => !one.incapacitated);
  const attacker = findById(able, attackerId) ?? waitingOf(able, fight)[0];
  const foes = attacker ? ableOf(able, otherTeam(attacker.team)) : [];
  const target = findById(foes, targetId) ?? likeliestTarget(foes, rules);
  return fight.opening && attacker && target ? { attacker, target } : undefined;
}

export function useTracker(session: Session<D20>): Tracker {
  const table = session.table.value;
  const combatants = useMemo(() => combatantsOf(table), [table]);
  const [aimed, setAimed] = useState(storedAim);
  const [refusal, setRefusal] = useState<Refusal>();
  const keepAim = (next: Aim): void => {
    setAimed(next);
    writeIds(AIM_KEY, [String(next.turn), next.attackerId ?? '', next.targetId ?? '']);
  };
  return {
    session,
    table,
    combatants,
    refusal,
    pair: pairOf(table, combatants, aimed, session.rules.value),
    aim: (attacker, target) =>
      keepAim({ turn: table.fight.turn, attackerId: attacker.id, targetId: target.id }),
    play(actions) {
      const result = session.play(actions);
      setRefusal(result.ok ? undefined : result.error);
      const label = result.ok && result.value.label;
      if (label === 'attack' || label === 'set-acted') keepAim({ ...aimed, attackerId: null });
      if (label === 'begin') keepAim(NO_FIGHT);
      return result.ok;
    },
  };
}
