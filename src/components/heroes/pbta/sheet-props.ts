import type { Hero } from '../../../rules/pbta/hero.ts';
import type { HeroAction } from '../../../rules/pbta/step.ts';
import type { Pbta } from '../../../state/pbta/game.ts';
import type { Session } from '../../../state/session.ts';

/** What each part of a 2д6 sheet is given. */
export interface SheetProps {
  hero: Hero;
  /** Plays for this hero. */
  act(actions: HeroAction | HeroAction[], gesture?: string): ReturnType<Session<Pbta>['play']>;
}
