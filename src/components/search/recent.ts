import { RECENT_KEY } from '../../state/keys.ts';
import { readIds, writeIds } from '../../state/preferences.ts';

const KEPT = 6;

export const recentAddresses = (): string[] => readIds(RECENT_KEY);

export function remember(address: string): void {
  writeIds(RECENT_KEY, [...new Set([address, ...recentAddresses()])].slice(0, KEPT));
}
