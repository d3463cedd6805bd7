import { signal } from '@preact/signals';
import { SWITCHES, type Switch } from '../book/switches.ts';
import { HOUSE_RULES_KEY } from './keys.ts';
import { onStorageChange, readIds, readText, writeIds } from './storage.ts';

export type HouseRules = Record<Switch, boolean>;

const withOn = (ids: readonly string[]): HouseRules =>
  Object.fromEntries(SWITCHES.map((id) => [id, ids.includes(id)])) as HouseRules;

export const SITE_RULINGS = withOn([]);

/** The switches as the reader has set them. */
export const houseRules = signal(
  typeof window === 'undefined' ? SITE_RULINGS : withOn(readIds(HOUSE_RULES_KEY)),
);

/** Returns whether the browser remembered it. The switch works on this page either way. */
export function setSwitch(id: Switch, on: boolean): boolean {
  houseRules.value = { ...houseRules.value, [id]: on };
  return writeIds(
    HOUSE_RULES_KEY,
    SWITCHES.filter((name) => houseRules.value[name]),
  );
}

onStorageChange(() => {
  if (readText(HOUSE_RULES_KEY) !== null) houseRules.value = withOn(readIds(HOUSE_RULES_KEY));
});
