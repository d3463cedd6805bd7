/** Storage for small preferences, whose loss is no reason to alarm anyone. */
import type { Game } from '../rules/games.ts';
import { saveKey } from './keys.ts';

type Area = 'localStorage' | 'sessionStorage';

export function readText(key: string, area: Area = 'localStorage'): string | null {
  try {
    return globalThis[area].getItem(key);
  } catch {
    return null;
  }
}

export function writeText(key: string, text: string, area: Area = 'localStorage'): boolean {
  try {
    globalThis[area].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

export const keysOf = (storage: Storage): string[] =>
  Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '');

/** Whether the browser holds anything of the game. Until it does, no page needs the code of storage. */
export function hasSave(game: Game): boolean {
  try {
    return keysOf(localStorage).some((key) => key.startsWith(saveKey(game)));
  } catch {
    return false;
  }
}

/** Lists of ids are stored as the ids with spaces between them. */
export const readIds = (key: string): string[] => readText(key)?.split(' ') ?? [];
export const writeIds = (key: string, ids: readonly string[]): boolean => writeText(key, ids.join(' '));

/** Calls back whenever another tab, or a later page before Back, may have changed storage. */
export function onStorageChange(callback: () => void): () => void {
  const events = typeof window === 'undefined' ? [] : ['storage', 'pageshow', 'focus'];
  for (const event of events) addEventListener(event, callback);
  return () => events.forEach((event) => removeEventListener(event, callback));
}
