import type { JSX } from 'preact';
import { BOND_RANGE, type Hero } from '../../../rules/pbta/hero.ts';
import { store } from '../../../state/pbta/store.ts';
import { heroName } from '../../words/format.ts';
import { edit, type SheetProps } from './edit.ts';

export const addBond = (hero: Hero, heroId: string | null, name: string): void =>
  edit(hero, { bonds: [...hero.bonds, { heroId, name, value: BOND_RANGE.min }] });

/** The stored heroes with whom this one has no bond yet. */
export function NewBonds({ hero, partyOnly }: SheetProps & { partyOnly?: boolean }): JSX.Element | null {
  const strangers = store.save.value.table.heroes.filter(
    (other) =>
      other.id !== hero.id &&
      (other.inParty || !partyOnly) &&
      !hero.bonds.some(({ heroId }) => heroId === other.id),
  );
  if (strangers.length === 0) return null;
  return (
    <fieldset class="chips">
      <legend>Вписать в лист связь с героем</legend>
      {strangers.map((other) => (
        <button type="button" class="chip" key={other.id} onClick={() => addBond(hero, other.id, other.name)}>
          + {heroName(other)}
        </button>
      ))}
    </fieldset>
  );
}
