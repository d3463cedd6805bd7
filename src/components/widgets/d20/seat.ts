import type { HouseRules } from '../../../rules/d20/clash.ts';
import type { Hero } from '../../../rules/d20/hero.ts';
import { slot } from '../../../state/d20/slot.ts';
import type { GameStore } from '../../../state/d20/store.ts';
import { useStored } from '../../ui/hooks.ts';

export interface Seat {
  ready: boolean;
  rules: HouseRules;
  /** The hero whose numbers fill the form. */
  hero: Hero | undefined;
  /** Where results are written; none with no hero or in practice. */
  store: GameStore | undefined;
}

export function useSeat(): Seat {
  const { ready, store, rules } = useStored(slot);
  const hero = store?.hero.value;
  return { ready, rules, hero, store: hero && !store.save.value.practice ? store : undefined };
}
