import type { z } from 'astro/zod';
import moves from 'virtual:moves';
import { findById } from '../rules/roster.ts';
import { addressOf, MOVES_CHAPTER } from './addresses.ts';
import type { moveSchema } from './schemas.ts';

export type Move = Omit<z.infer<typeof moveSchema>, 'aliases' | 'order'> & { id: string };

/** The front matter of `moves/*.mdx`, in the order of the page. */
export const MOVES: readonly Move[] = moves;

export const moveById = (id: string | null | undefined): Move | undefined => findById(MOVES, id);

export const moveAddress = ({ id }: Move): string => addressOf(`${MOVES_CHAPTER}/${id}`);

export const moveAt = (address: string): Move | undefined =>
  MOVES.find((move) => moveAddress(move) === address);
