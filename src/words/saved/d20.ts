import type { Hero } from '../../rules/d20/hero.ts';
import { stateLine } from '../d20/terms.ts';
import type { RosterWords } from './roster.ts';

export const ROSTER_WORDS: RosterWords<Hero> = { summary: stateLine };
