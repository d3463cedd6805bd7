import heroes from 'virtual:ready-made/pbta';
import type { Hero } from '../../rules/pbta/hero.ts';

export const READY_MADE: readonly Hero[] = heroes;
