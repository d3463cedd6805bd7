/** Whether the reader throws real dice and taps their faces. It holds for every roller, and is remembered. */
import { signal, type ReadonlySignal } from '@preact/signals';
import { REAL_DICE_KEY } from './keys.ts';
import { readText, writeText } from './preferences.ts';

const current = signal(typeof window !== 'undefined' && readText(REAL_DICE_KEY) === 'yes');

export const realDice: ReadonlySignal<boolean> = current;

export function setRealDice(on: boolean): void {
  current.value = on;
  writeText(REAL_DICE_KEY, on ? 'yes' : 'no');
}
