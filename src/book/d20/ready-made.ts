import heroes from 'virtual:ready-made/d20';
import type { Hero } from '../../rules/d20/hero.ts';

export const READY_MADE: readonly Hero[] = heroes;
