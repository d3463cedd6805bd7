import type { JSX } from 'preact';
import { allyOf, bondedHeroes, type Hero } from '../../../../rules/pbta/hero.ts';
import type { Pbta } from '../../../../state/pbta/game.ts';
import type { Session } from '../../../../state/session.ts';
import { heroName } from '../../../../words/format.ts';

interface Props {
  session: Session<Pbta>;
  hero: Hero;
  index: number;
}

/** Asks which hero a bond is with, where its name fits several of them or none. */
export function WhoIsIt({ session, hero, index }: Props): JSX.Element | null {
  const { heroes } = session.table.value;
  const bond = hero.bonds[index];
  if (!bond || allyOf(heroes, hero, bond)) return null;
  const namesakes = bondedHeroes(heroes, hero, bond);
  const free = heroes.filter(
    (other) =>
      other !== hero && other.inParty && !hero.bonds.some((one) => allyOf(heroes, hero, one) === other),
  );
  const offered = namesakes.length > 0 ? namesakes : free;
  if (offered.length === 0) return null;
  return (
    <fieldset class="chips">
      <legend>«{bond.name}» — кто это из героев? Если никто, сайт подскажет, что передать.</legend>
      {offered.map((ally, place) => (
        <button
          type="button"
          class="chip"
          onClick={() =>
            session.play({ type: 'attach-bond', heroId: hero.id, index, name: bond.name, allyId: ally.id })
          }
        >
          Это {heroName(ally)}
          {namesakes.length > 0 && ` (${place + 1}-й в списке)`}
        </button>
      ))}
    </fieldset>
  );
}
