import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { newId } from '../../state/random.ts';
import type { Roster } from '../../state/saved/roster.ts';
import type { GameTypes, HeroOf } from '../../state/session.ts';
import { COMMON_REFUSALS } from '../../words/refusals.ts';
import '../widgets/choices.css';

interface Props<G extends GameTypes> {
  roster: Roster<G>;
  readyMade: readonly HeroOf<G>[];
  /** Without it only the ready-made heroes are offered. */
  newHero?: (id: string, name: string) => HeroOf<G>;
}

/** Adds a hero: an empty sheet, or a ready-made one. */
export function Recruit<G extends GameTypes>({ roster, readyMade, newHero }: Props<G>): JSX.Element {
  const [refused, setRefused] = useState(false);
  const { heroes } = roster.save.value.table;
  const add = (hero: HeroOf<G>): void => setRefused(!roster.putHeroes([{ ...hero, id: newId() }], 'create'));
  const offered = readyMade.filter(({ name }) => !heroes.some((hero) => hero.name === name));

  return (
    <div class={heroes.length > 0 ? 'row no-print' : 'stack no-print'}>
      {newHero && (
        <button
          type="button"
          class={heroes.length > 0 ? undefined : 'primary'}
          onClick={() => add(newHero('', ''))}
        >
          Новый герой
        </button>
      )}
      {offered.length > 0 && (
        <fieldset class={heroes.length > 0 ? 'chips' : 'answers recruits'}>
          <legend>{newHero && heroes.length === 0 ? 'Или возьми готового' : 'Готовые герои'}</legend>
          {offered.map((hero) => (
            <button
              type="button"
              key={hero.id}
              class={heroes.length > 0 ? 'chip' : undefined}
              onClick={() => add(hero)}
            >
              {heroes.length > 0 ? `+ ${hero.name}` : [<b>{hero.name}</b>, ' ', <small>{hero.notes}</small>]}
            </button>
          ))}
        </fieldset>
      )}
      {refused && (
        <p class="complaint" role="alert">
          {COMMON_REFUSALS['too-many-heroes']}
        </p>
      )}
    </div>
  );
}
