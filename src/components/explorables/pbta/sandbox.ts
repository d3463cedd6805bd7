import { step, type HeroAction } from '../../../rules/pbta/step.ts';
import type { Hero } from '../../../rules/pbta/hero.ts';

/** A lone hero after one action of the real engine. */
export function after(hero: Hero, action: HeroAction): Hero {
  const result = step({ heroes: [hero] }, { ...action, heroId: hero.id });
  return (result.ok && result.value.table.heroes[0]) || hero;
}
