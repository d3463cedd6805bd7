import { READY_MADE } from '../../../book/pbta/ready-made.ts';
import { newHero } from '../../../rules/pbta/hero.ts';
import type { Pbta } from '../../../state/pbta/game.ts';
import { JOURNAL_WORDS } from '../../../words/saved/pbta-journal.ts';
import { namePart } from '../../../words/saved/pbta-parts.ts';
import { ROSTER_WORDS } from '../../../words/saved/pbta.ts';
import type { ScreenProps } from '../screen.ts';

export const GAME: ScreenProps<Pbta>['game'] = {
  words: ROSTER_WORDS,
  journal: JOURNAL_WORDS,
  namePart,
  readyMade: READY_MADE,
  newHero,
};
