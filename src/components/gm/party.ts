import type { Roster } from '../../state/saved/roster.ts';
import type { GameTypes, HeroOf, Player } from '../../state/session.ts';

/** Those who play today, and the one of them who acts. */
export function partyOf<G extends GameTypes>(roster: Roster<G>): { party: HeroOf<G>[]; player: Player<G> } {
  const player = roster.partyPlayer.value;
  return { party: player.session.table.value.heroes.filter(({ inParty }) => inParty), player };
}
