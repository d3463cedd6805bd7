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
  /** Fetches the store now if the game has a save, or later when another tab makes one. */
  wake(): void;
}

export function createSlot<Store>(game: Game, load: () => Promise<unknown>): Slot<Store> {
  const [store, loading] = [signal<Store | null>(null), signal(false)];
  const look = (): void => {
    if (store.peek() || (readText(saveKey(game)) ?? readText(keptAsideKey(game, 0))) === null) return;
    loading.value = true;
    void load().finally(() => (loading.value = false));
  };
  return {
    store,
    loading,
    wake() {
      look();
      onStorageChange(look);
    },
  };
}
