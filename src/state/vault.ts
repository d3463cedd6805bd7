/** Keeps one game's save in localStorage, and never writes over what it could not read. */
import { signal, type ReadonlySignal } from '@preact/signals';
import type { Game } from '../rules/games.ts';
import { keptAsideKey, saveKey } from './keys.ts';
import { newId } from './random.ts';
import { open, sealed, type Save, type Schema } from './save.ts';

/**
 * Why play goes on in memory alone: storage refuses writes, has been wiped, holds a save of a newer version, or
 * holds an unreadable one that there is no room to set aside.
 */
export type Trouble = 'unsaved' | 'cleared' | 'newer' | 'unreadable';

export interface Vault<Table> {
  save: ReadonlySignal<Save<Table>>;
  trouble: ReadonlySignal<Trouble | null>;
  /** Unreadable saves, whole, oldest first. */
  keptAside: ReadonlySignal<string[]>;
  /** The stored text as it is, for a download when it cannot be used. */
  storedText(): string;
  sync(): void;
  /** Applies a change to the latest save. The change may run again if another tab's write crosses it. */
  write(change: (save: Save<Table>, stamp: string) => Save<Table>): void;
  discardKeptAside(): void;
}

/** Tabs learn of each other's writes after a short delay, so two can write from the same start. */
const CROSSING_MS = 3000;
const TRAIL_LENGTH = 64;

export function createVault<Table>(
  game: Game,
  schema: Schema<Save<Table>>,
  empty: Save<Table>,
  storage: () => Storage,
): Vault<Table> {
  type Write = { stamp: string; at: number; change: Parameters<Vault<Table>['write']>[0] };
  const key = saveKey(game);
  const save = signal(empty);
  const trouble = signal<Trouble | null>(null);
  const keptAside = signal<string[]>([]);
  let seenText: string | null = null;
  /** Own writes that another tab's save may lack: the recent ones and the unsaved ones. */
  let unconfirmed: Write[] = [];

  function readKeptAside(): string[] {
    const texts: string[] = [];
    for (let text; (text = storage().getItem(keptAsideKey(game, texts.length))) !== null;) texts.push(text);
    return texts;
  }

  function setAside(text: string): void {
    try {
      const kept = readKeptAside();
      if (!kept.includes(text)) storage().setItem(keptAsideKey(game, kept.length), text);
      trouble.value = 'unsaved';
      flush();
    } catch {
      trouble.value = 'unreadable';
    }
  }

  function flush(): void {
    if (trouble.peek() === 'newer' || trouble.peek() === 'unreadable') return;
    try {
      const text = JSON.stringify(sealed(game, save.peek()));
      storage().setItem(key, text);
      seenText = text;
      trouble.value = null;
    } catch {
      trouble.value = 'unsaved';
    }
  }

  function applied(before: Save<Table>, { stamp, change }: Write): Save<Table> {
    const after = change(before, stamp);
    return after === before ? before : { ...after, trail: [...before.trail, stamp].slice(-TRAIL_LENGTH) };
  }

  function adopt(stored: Save<Table>): void {
    // A write is lost if the stored trail lacks it, unless the trail has simply outgrown it.
    const related =
      stored.trail.length < TRAIL_LENGTH || save.peek().trail.some((stamp) => stored.trail.includes(stamp));
    const lastSeen = unconfirmed.findLastIndex(({ stamp }) => stored.trail.includes(stamp));
    const lost = related || trouble.peek() ? unconfirmed.slice(lastSeen + 1) : [];
    save.value = lost.reduce(applied, stored);
    trouble.value = null;
    if (save.peek() !== stored) flush();
  }

  function sync(): void {
    if (!trouble.peek()) unconfirmed = unconfirmed.filter(({ at }) => Date.now() - at < CROSSING_MS);
    try {
      const text = storage().getItem(key);
      if (text !== seenText) {
        seenText = text;
        const opened = text === null ? null : open(text, game, schema);
        if (!opened) trouble.value = save.peek() === empty ? null : 'cleared';
        else if (opened.ok) adopt(opened.value);
        else if (opened.cause === 'newer') trouble.value = 'newer';
        else setAside(text ?? '');
      }
      const kept = readKeptAside();
      if (kept.length !== keptAside.peek().length) keptAside.value = kept;
    } catch {
      trouble.value = 'unsaved';
    }
  }

  return {
    save,
    trouble,
    keptAside,
    sync,
    storedText: () => seenText ?? '',
    write(change) {
      sync();
      const write = { stamp: newId(), at: Date.now(), change };
      const next = applied(save.peek(), write);
      if (next === save.peek()) return;
      unconfirmed.push(write);
      save.value = next;
      flush();
    },
    discardKeptAside() {
      keptAside.peek().forEach((_, index) => storage().removeItem(keptAsideKey(game, index)));
      keptAside.value = [];
    },
  };
}
