/** Heroes on their way out of this browser or into it, as a file or a link. */
import * as v from 'valibot';
import type { Game } from '../rules/games.ts';
import { findById, type Character } from '../rules/roster.ts';
import { MAX_HEROES, open, sealed, touchSchema, type Schema, type Touch, type Unreadable } from './save.ts';

export const MAX_MEGABYTES = 1;
const MAX_BYTES = MAX_MEGABYTES * 2 ** 20;
export const LINK_MARK = '#hero=';

export interface Parcel<Hero> {
  heroes: Hero[];
  touched: Touch[];
}

export type Rejection =
  Unreadable | { cause: 'too-big' | 'too-many' | 'empty' | 'twins' | 'not-link' | 'broken-link' };
export type Unpacked<Hero> = { ok: true; value: Parcel<Hero> } | ({ ok: false } & Rejection);

/** What the receiving side is. */
export interface Receiver<Hero> {
  game: Game;
  heroSchema: Schema<Hero>;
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
  { game, heroSchema }: Receiver<Hero>,
): Unpacked<Hero> {
  if (text.length > MAX_BYTES) return { ok: false, cause: 'too-big' };
  if (!text.trim()) return { ok: false, cause: 'empty' };
  const heroes = v.pipe(v.array(v.unknown()), v.maxLength(MAX_HEROES), v.array(heroSchema));
  const opened = open(
    text.trim(),
    game,
    v.object({ table: v.object({ heroes }), touched: v.fallback(v.array(touchSchema), []) }),
  );
  if (!opened.ok)
    return opened.cause === 'invalid' && opened.overflow ? { ok: false, cause: 'too-many' } : opened;
  const { table, touched } = opened.value;
  if (table.heroes.length === 0) return { ok: false, cause: 'empty' };
  if (new Set(table.heroes.map(({ id }) => id)).size < table.heroes.length)
    return { ok: false, cause: 'twins' };
  return { ok: true, value: { heroes: table.heroes, touched } };
}

/** Text as editors save it: UTF-8 or UTF-16, with or without a BOM, or else Windows' Cyrillic code page. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1251').decode(bytes);
  }
}

export async function fromFile<Hero extends Character>(
  file: Blob,
  receiver: Receiver<Hero>,
): Promise<Unpacked<Hero>> {
  if (file.size > MAX_BYTES) return { ok: false, cause: 'too-big' };
  return fromText(decode(new Uint8Array(await file.arrayBuffer())), receiver);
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
    return await fromFile(await inflate(Uint8Array.from(binary, (letter) => letter.charCodeAt(0))), receiver);
  } catch {
    return { ok: false, cause: 'broken-link' };
  }
}
