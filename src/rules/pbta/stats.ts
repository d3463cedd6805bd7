import type { Range } from '../numbers.ts';

export const STATS = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export type Stat = (typeof STATS)[number];

export const STAT_CAP = 3;
/** The rules set no floor: this one only keeps a sheet sane. */
export const STAT_RANGE: Range = { min: -9, max: STAT_CAP };

/** Ruling 14: the source has no hero creation, so this spread is a suggestion. */
export const SUGGESTED_STATS = [2, 1, 1, 0, 0, -1] as const;
