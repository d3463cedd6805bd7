/** localStorage for small preferences, whose loss is no reason to alarm anyone. */

export function readText(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function writeText(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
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
