/** A place for a game's store, which is fetched only for readers who have something stored. */
import { signal, type Signal } from '@preact/signals';
import type { Game } from '../rules/games.ts';
import { keptAsideKey, saveKey } from './keys.ts';
import { onStorageChange, readText } from './storage.ts';

export interface Slot<Store> {
  /** The store's module puts it here. */
  store: Signal<Store | null>;
  /** While it is on its way, widgets wait: they cannot yet tell whom they play for. */
  loading: Signal<boolean>;
}

export function createSlot<Store>(game: Game, load: () => Promise<unknown>): Slot<Store> {
  const slot = { store: signal<Store | null>(null), loading: signal(false) };
  const look = (): void => {
    if (slot.store.peek() || (readText(saveKey(game)) ?? readText(keptAsideKey(game, 0))) === null) return;
    slot.loading.value = true;
    void load().finally(() => (slot.loading.value = false));
  };
  if (typeof window !== 'undefined') look();
  onStorageChange(look);
  return slot;
}
