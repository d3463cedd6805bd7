import type { Roster } from '../../state/saved/roster.ts';
import type { GameTypes, HeroOf } from '../../state/session.ts';
import type { NamePart } from '../../words/saved/differences.ts';
import type { JournalWords } from '../../words/saved/journal.ts';
import type { RosterWords } from '../../words/saved/roster.ts';

/** What the parts of a sheet or a GM's screen that both games share are given. */
export interface ScreenProps<G extends GameTypes> {
  roster: Roster<G>;
  game: {
    words: RosterWords<HeroOf<G>>;
    journal: JournalWords;
    namePart: NamePart;
    readyMade: readonly HeroOf<G>[];
    newHero(id: string, name: string): HeroOf<G>;
  };
}
