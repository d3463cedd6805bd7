import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Character } from '../../rules/roster.ts';
import { heroName } from '../../words/format.ts';

interface TileProps<Hero> {
  hero: Hero;
  chosen: boolean;
  /** How the hero is, under their name. */
  note: (hero: Hero) => ComponentChildren;
  onChoose: (hero: Hero) => void;
}

function Tile<Hero extends Character>({ hero, chosen, note, onChoose }: TileProps<Hero>): JSX.Element {
  // An action changes one or two heroes of what may be fifty.
  return useMemo(
    () => (
      <button type="button" aria-pressed={chosen} onClick={() => onChoose(hero)}>
        <b>{heroName(hero)}</b> <small>{note(hero)}</small>
      </button>
    ),
    [hero, chosen],
  );
}

interface Props<Hero> extends Pick<TileProps<Hero>, 'note' | 'onChoose'> {
  heroes: readonly Hero[];
  chosen: Hero | undefined;
  wide?: boolean;
  children?: ComponentChildren;
}

/** The one picker of who acts. */
export function Party<Hero extends Character>({
  heroes,
  chosen,
  wide,
  children,
  ...tile
}: Props<Hero>): JSX.Element {
  return (
    <div id="party" class={`party no-print${wide ? ' wide' : ''}`} role="group" aria-label="Герои">
      {heroes.map((hero) => (
        <Tile key={hero.id} hero={hero} chosen={hero === chosen} {...tile} />
      ))}
      {children}
    </div>
  );
}
