/** Heroes on their way out of this browser or into it, as a file or a link. */

import type { Game } from '../../rules/games.ts';
import { MAX_HEROES } from '../../rules/roster-actions.ts';
import { findById, type Character } from '../../rules/roster.ts';
import { list, record, type Shape } from '../../rules/shape.ts';
import { sealed, unseal, type Unreadable } from './envelope.ts';
import { expendable, touch, type LastChange } from './save.ts';

export const MAX_MEGABYTES = 1;
const MAX_BYTES = MAX_MEGABYTES * 2 ** 20;
export const LINK_MARK = '#hero=';

export interface Parcel<Hero> {
  heroes: Hero[];
  touched: LastChange[];
}

export type Rejection =
  | Unreadable
  | { cause: 'too-big' | 'too-many' | 'encoding' | 'empty' | 'twins' | 'not-link' | 'broken-link' };
export type Unpacked<Hero> = { ok: true; value: Parcel<Hero> } | ({ ok: false } & Rejection);

/** What the receiving side is. */
export interface Receiver<Hero> {
  game: Game;
  heroShape: Shape<Hero>;
}

const utf8 = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);

/** A parcel is a save with its heroes alone, so a whole save imports too. */
function document(game: Game, { heroes, touched }: Parcel<Character>): object {
  return sealed(game, { table: { heroes }, touched: touched.filter(({ id }) => findById(heroes, id)) });
}

/** Usually one file; more where one would be too big to import again. */
export function toFiles(game: Game, parcel: Parcel<Character>): string[] {
  const text = `${JSON.stringify(document(game, parcel), null, 2)}\n`;
  const half = Math.floor(parcel.heroes.length / 2);
  if (half === 0 || utf8(text).length <= MAX_BYTES) return [text];
  return [parcel.heroes.slice(0, half), parcel.heroes.slice(half)].flatMap((heroes) =>
    toFiles(game, { ...parcel, heroes }),
  );
}

export function fromText<Hero extends Character>(
  text: string,
  { game, heroShape }: Receiver<Hero>,
): Unpacked<Hero> {
  if (text.length > MAX_BYTES) return { ok: false, cause: 'too-big' };
  if (!text.trim()) return { ok: false, cause: 'empty' };
  const shape = record({
    table: record({ heroes: list(heroShape, MAX_HEROES) }),
    touched: expendable(touch),
  });
  const opened = unseal(text.trim(), game, shape);
  if (!opened.ok)
    return opened.cause === 'invalid' && opened.overflow ? { ok: false, cause: 'too-many' } : opened;
  const { table, touched } = opened.value;
  if (table.heroes.length === 0) return { ok: false, cause: 'empty' };
  if (new Set(table.heroes.map(({ id }) => id)).size < table.heroes.length)
    return { ok: false, cause: 'twins' };
  return { ok: true, value: { heroes: table.heroes, touched } };
}

/** UTF-8, or UTF-16 by its byte-order mark. */
const fileText = (file: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });

export async function fromFile<Hero extends Character>(
  file: Blob,
  receiver: Receiver<Hero>,
): Promise<Unpacked<Hero>> {
  if (file.size > MAX_BYTES) return { ok: false, cause: 'too-big' };
  const text = await fileText(file);
  // A byte that does not decode becomes U+FFFD, which takes three. One that the reader's own text holds adds none.
  const garbled = text.includes('\0') || (text.includes('\uFFFD') && utf8(text).length > file.size);
  return garbled ? { ok: false, cause: 'encoding' } : fromText(text, receiver);
}

/** The fragment of a share link: zlib, whose checksum shows a link cut short, in base64url. */
export async function toFragment(game: Game, parcel: Parcel<Character>): Promise<string> {
  const packed = new Blob([JSON.stringify(document(game, parcel))])
    .stream()
    .pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return LINK_MARK + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Stops reading once past the limit, since a short link can unpack to a great deal. */
async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<Blob> {
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; size <= MAX_BYTES;) {
    const { value } = await reader.read();
    if (!value) break;
    chunks.push(value);
    size += value.length;
  }
  return new Blob(chunks);
}

/** Takes a link as a chat may deliver it: amid other words, or with a full stop after it. */
export async function fromLink<Hero extends Character>(
  link: string,
  receiver: Receiver<Hero>,
): Promise<Unpacked<Hero>> {
  if (link.length > MAX_BYTES) return { ok: false, cause: 'too-big' };
  const code = new RegExp(`${LINK_MARK}([\\w-]*)`).exec(link)?.[1];
  if (code === undefined) return { ok: false, cause: 'not-link' };
  try {
    const binary = atob(code.replaceAll('-', '+').replaceAll('_', '/'));
    const unpacked = await inflate(Uint8Array.from(binary, (letter) => letter.charCodeAt(0)));
    return unpacked.size > MAX_BYTES
      ? { ok: false, cause: 'too-big' }
      : fromText(await unpacked.text(), receiver);
  } catch {
    return { ok: false, cause: 'broken-link' };
  }
}
