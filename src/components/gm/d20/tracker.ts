/** The fight tracker's view of the store. */
import { computed, signal } from '@preact/signals';
import {
  ableOf,
  combatantsOf,
  otherTeam,
  waitingOf,
  type Combatant,
  type Team,
} from '../../../rules/d20/fight.ts';
import { likeliestTarget } from '../../../rules/d20/forecast.ts';
import type { Action } from '../../../rules/d20/step.ts';
import type { Event, Refusal } from '../../../rules/d20/table.ts';
import { findById } from '../../../rules/roster.ts';
import { store } from '../../../state/d20/store.ts';
import { houseRules } from '../../../state/house-rules.ts';
import { HIDE_VALUES_KEY } from '../../../state/keys.ts';
import { readText, writeText } from '../../../state/storage.ts';
import type { Receipt } from '../../../state/store.ts';

export const TEAM_NAMES: Record<Team, { name: string; dative: string }> = {
  players: { name: 'герои', dative: 'героям' },
  enemies: { name: 'враги', dative: 'врагам' },
};

export const table = computed(() => store.save.value.table);
export const combatants = computed(() => combatantsOf(table.value));

/** The attack on offer: whom the GM has pointed at, or else who is next and their likeliest target. */
export const pair = computed((): { attacker: Combatant; target: Combatant } | undefined => {
  const { fight } = table.value;
  const able = combatants.value.filter((one) => !one.incapacitated);
  const attacker = findById(able, fight.attackerId) ?? waitingOf(able, fight)[0];
  const foes = attacker ? ableOf(able, otherTeam(attacker.team)) : [];
  const target = findById(foes, fight.targetId) ?? likeliestTarget(foes, houseRules.value);
  return fight.opening && attacker && target ? { attacker, target } : undefined;
});

export const receipt = signal<Receipt<Event> | undefined>(undefined);
export const refusal = signal<Refusal | undefined>(undefined);

export function play(action: Action): boolean {
  const result = store.play(action);
  refusal.value = result.ok ? undefined : result.error;
  if (result.ok) receipt.value = result.value;
  return result.ok;
}

export const aim = (attacker: Combatant, target: Combatant): void =>
  void store.play({ type: 'aim', attackerId: attacker.id, targetId: target.id }, { quiet: true });

/** Remembered, so that a reload does not show the players what they must not yet know. */
export const valuesHidden = signal(readText(HIDE_VALUES_KEY) === 'yes');

export function hideValues(hidden: boolean): void {
  valuesHidden.value = hidden;
  writeText(HIDE_VALUES_KEY, hidden ? 'yes' : 'no');
}
