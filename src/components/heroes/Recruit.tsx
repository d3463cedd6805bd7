import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { newId } from '../../state/random.ts';
import { MAX_HEROES, type AnyTable, type HeroOf } from '../../state/save.ts';
import type { Roster } from '../../state/store.ts';

export const NO_ROOM = `В одной игре помещается не больше ${MAX_HEROES} героев. Скачай лишних в файл и удали их.`;

interface Props<Table extends AnyTable> {
  roster: Roster<Table>;
  readyMade: readonly HeroOf<Table>[];
  /** Without it only the ready-made heroes are offered. */
  newHero?: (id: string, name: string) => HeroOf<Table>;
}

/** Adds a hero: an empty sheet, or a ready-made one. */
export function Recruit<Table extends AnyTable>({ roster, readyMade, newHero }: Props<Table>): JSX.Element {
  const [refused, setRefused] = useState(false);
  const { heroes } = roster.save.value.table;
  const add = (hero: HeroOf<Table>): void =>
    setRefused(!roster.putHeroes([{ ...hero, id: newId() }], 'create'));
  const offered = readyMade.filter(({ name }) => !heroes.some((hero) => hero.name === name));
  const create = (): void => {
    if (newHero) add(newHero('', ''));
    requestAnimationFrame(() => document.querySelector<HTMLElement>('.sheet input')?.focus());
  };
  return (
    <div class={heroes.length > 0 ? 'row no-print' : 'stack no-print'}>
      {newHero && (
        <button type="button" class={heroes.length > 0 ? undefined : 'primary'} onClick={create}>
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
          {NO_ROOM}
        </p>
      )}
    </div>
  );
}
