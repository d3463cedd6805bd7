import type { Roster } from '../../state/saved/roster.ts';
import type { GameTypes, HeroOf } from '../../state/session.ts';
import type { RosterWords } from '../../words/saved/roster.ts';

/** What the parts that both games share are given. */
export interface RosterProps<G extends GameTypes> {
  roster: Roster<G>;
  words: RosterWords<HeroOf<G>>;
}
