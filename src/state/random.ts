import type { Pool } from '../rules/dice.ts';

const randomByte = (): number => crypto.getRandomValues(new Uint8Array(1))[0] ?? 0;

/** Bytes past the last whole multiple of `sides` are drawn again, so that no face is favoured. */
export function rollDie(sides: number, nextByte: () => number = randomByte): number {
  const limit = 256 - (256 % sides);
  let byte = nextByte();
  while (byte >= limit) byte = nextByte();
  return (byte % sides) + 1;
}

export const rollPool = ({ count, sides }: Pool): number[] =>
  Array.from({ length: count }, () => rollDie(sides));

/** A short id, for the marks that go into links. It only has to differ among the copies of one hero. */
export const newName = (): string => newId().slice(-6);

/** `crypto.randomUUID` is missing over plain http, which a table's own Wi-Fi uses. */
export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join('');
