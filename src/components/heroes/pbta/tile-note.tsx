import type { JSX } from 'preact';
import type { Hero } from '../../../rules/pbta/hero.ts';
import { injurySummary } from '../../../words/pbta/harm.ts';
import { ROSTER_WORDS } from '../../../words/saved/pbta.ts';

/** The most pressing thing about a hero, for their tile. */
export function tileNote(hero: Hero): JSX.Element | string {
  const owed = ROSTER_WORDS.owed?.(hero);
  const worst = owed ? (owed.place === 'hit' ? 'разбери удар' : 'ждёт выбора') : injurySummary(hero)[0];
  return worst ? <span class="danger">{worst}</span> : `ур.\u00a0${hero.level}`;
}
