import type { HouseRules } from '../../../rules/d20/clash.ts';
import type { Hero } from '../../../rules/d20/hero.ts';
import { findById } from '../../../rules/roster.ts';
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

/** With `heroId` the widget plays for that hero; without, for the chosen one unless in practice. */
export function useSeat(heroId?: string): Seat {
  const { ready, store, rules } = useStored(slot);
  const save = store?.save.value;
  const hero = heroId ? findById(save?.table.heroes ?? [], heroId) : store?.hero.value;
  return { ready, rules, hero, store: store && hero && (heroId || !save?.practice) ? store : undefined };
}
