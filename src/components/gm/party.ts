import type { Roster } from '../../state/saved/roster.ts';
import type { GameTypes, HeroOf, Player } from '../../state/session.ts';

/** Those who play today, and the one of them who acts. */
export function partyOf<G extends GameTypes>(roster: Roster<G>): { party: HeroOf<G>[]; player: Player<G> } {
  const { session, hero: chosen } = roster.player.value;
  const party: HeroOf<G>[] = session.table.value.heroes.filter(({ inParty }) => inParty);
  const hero = chosen?.inParty ? chosen : party[0];
  return { party, player: { session, hero, practice: !hero } };
}
