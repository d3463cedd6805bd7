/** Storage for small preferences, whose loss is no reason to alarm anyone. */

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

/** Lists of ids are stored as the ids with spaces between them. */
export const readIds = (key: string): string[] => readText(key)?.split(' ') ?? [];
export const writeIds = (key: string, ids: readonly string[]): boolean => writeText(key, ids.join(' '));

/** Calls back whenever another tab, or a later page before Back, may have changed storage. */
export function onStorageChange(callback: () => void): void {
  if (typeof window === 'undefined') return;
  for (const event of ['storage', 'pageshow', 'focus']) addEventListener(event, callback);
}
