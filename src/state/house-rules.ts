import { signal, type ReadonlySignal } from '@preact/signals';
import { currentRules, onRulesChange, type HouseRules } from './switches.ts';

const current = signal(currentRules());
onRulesChange(() => (current.value = currentRules()));

/** The switches, for a Session to play by. */
export const houseRules: ReadonlySignal<HouseRules> = current;
