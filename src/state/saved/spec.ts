import type { Game } from '../../rules/games.ts';
import type { Shape } from '../../rules/shape.ts';
import type { GameTypes, HeroOf, Step } from '../session.ts';
import type { Logged } from './save.ts';

/** What storage needs to know about a game. */
export interface GameSpec<G extends GameTypes> {
  game: Game;
  empty: G['table'];
  tableShape: Shape<G['table']>;
  heroShape: Shape<HeroOf<G>>;
  step: Step<G>;
  /** Everyone at the table who may act. */
  creatures(table: G['table']): { id: string; name: string }[];
  /** The log's line for an event, if it is a roll. */
  logged(event: G['event'], table: G['table']): Logged | null;
  /** The hero under new ids: its own, and those of the heroes that it points to. */
  renumber(hero: HeroOf<G>, newIdOf: (id: string) => string): HeroOf<G>;
}
