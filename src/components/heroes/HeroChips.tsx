import type { JSX } from 'preact';
import type { Character } from '../../rules/roster.ts';
import type { Roster } from '../../state/saved/roster.ts';
import type { GameTypes } from '../../state/session.ts';
import { heroName } from '../../words/format.ts';
import { Radios } from '../ui/Choices.tsx';
import { Select } from '../ui/screens/Fields.tsx';

/** More heroes than this would fill a phone's screen with chips. */
const MOST_CHIPS = 8;

interface Props<G extends GameTypes> {
  roster: Roster<G>;
  legend: string;
  partyOnly?: boolean;
}

/** Chooses the hero that every widget plays for. */
export function HeroChips<G extends GameTypes>({ roster, legend, partyOnly }: Props<G>): JSX.Element | null {
  const chosen: Character | undefined = roster.player.value.hero;
  const values = roster.save.value.table.heroes.filter(
    (hero) => !partyOnly || hero.inParty || hero === chosen,
  );
  const onChange = ({ id }: Character): void => roster.choose(id);
  if (!chosen || values.length < 2) return null;
  return values.length > MOST_CHIPS ? (
    <Select label={legend} values={values} value={chosen} name={heroName} onChange={onChange} />
  ) : (
    <Radios wrap legend={legend} values={values} value={chosen} label={heroName} onChange={onChange} />
  );
}
