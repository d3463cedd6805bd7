import type { JSX } from 'preact';
import type { Move } from '../../../../book/moves.ts';
import { enduredWound } from '../../../../rules/pbta/effects.ts';
import { modifiersFor, type Hero } from '../../../../rules/pbta/hero.ts';
import type { Effect } from '../../../../rules/pbta/moves.ts';
import type { PickOption } from '../../../../rules/pbta/play-move.ts';
import { findById } from '../../../../rules/roster.ts';
import type { Pbta } from '../../../../state/pbta/game.ts';
import type { Session } from '../../../../state/session.ts';
import { heroName, signed } from '../../../../words/format.ts';
import { fateOf, injuryOf } from '../../../../words/pbta/harm.ts';
import { bondName } from '../../../../words/pbta/moves.ts';
import { Radios } from '../../../ui/Choices.tsx';
import { Select, TextField } from '../../../ui/screens/Fields.tsx';
import { Carried } from '../Carried.tsx';
import { enduresWound, type Prepared } from './move-setup.ts';
import { NewBonds } from './NewBonds.tsx';
import { WhoIsIt } from './WhoIsIt.tsx';

interface Props {
  move: Move | undefined;
  prepared: Prepared;
  session: Session<Pbta>;
}

/** The part of a move's form that only a hero's sheet can fill. */
export function SheetFields({
  move,
  prepared: { hero, setup, terms, form, change },
  session,
}: Props): JSX.Element {
  const { heroes } = session.table.value;
  const endures = enduresWound(move);
  return (
    <>
      {move?.adds === 'bond' && hero.bonds.length > 0 && (
        <Radios
          wrap
          legend="Кому"
          values={hero.bonds}
          value={hero.bonds[setup.bond ?? 0]}
          label={(bond) => `${bondName(bond, heroes)} ${signed(bond.value)}`}
          onChange={(bond) => change({ bond: hero.bonds.indexOf(bond) })}
        />
      )}
      {move?.adds === 'bond' && <WhoIsIt session={session} hero={hero} index={setup.bond ?? 0} />}
      {move?.adds === 'bond' && <NewBonds session={session} hero={hero} partyOnly />}
      {(hero.dead || hero.coma) && (
        <p class="complaint">
          {heroName(hero)}: {fateOf(hero)}. Вряд ли такому герою до бросков.
        </p>
      )}
      {endures && hero.wounds.length === 0 && (
        <p class="hint">
          В листе нет раны, и штраф за это действие придётся снимать вручную.{' '}
          <button
            type="button"
            class="link"
            onClick={() => session.play({ type: 'suffer', heroId: hero.id, id: 'bleeding' })}
          >
            Вписать кровотечение
          </button>
        </p>
      )}
      {endures && hero.wounds.length > 1 && (
        <Radios
          wrap
          legend="Какую рану терпишь"
          values={hero.wounds}
          value={hero.wounds.find(({ key }) => key === enduredWound(hero, form.wound))}
          label={({ id }) => injuryOf(id).name}
          onChange={({ key }) => change({ wound: key })}
        />
      )}
      <Carried
        terms={terms}
        modifiers={modifiersFor(hero, move?.id ?? null)}
        applied={form.applied ?? []}
        onChange={(applied) => change({ applied })}
      />
    </>
  );
}

type Details = Pick<PickOption, 'allyId' | 'prayer'>;

interface DetailsProps {
  move: Move;
  allies: readonly Hero[];
  /** Those that the hero still has. */
  prayers: readonly string[];
  details: Details;
  onChange: (details: Details) => void;
}

/** What a sheet must know about an option before it is picked: for which ally, or which prayer. */
export function PickDetails({ move, allies, prayers, details, onChange }: DetailsProps): JSX.Element {
  const asks = (test: (effect: Effect) => boolean): boolean =>
    move.options.some((option) => option.effects?.some(test));
  return (
    <>
      {move.adds !== 'bond' &&
        allies.length > 0 &&
        asks((effect) => effect.type === 'modifier' && effect.who === 'ally') && (
          <Select
            label="Если выберешь бонус союзнику, то кому"
            values={[...allies, undefined]}
            value={findById(allies, details.allyId)}
            name={(ally) => (ally ? heroName(ally) : 'другому персонажу')}
            onChange={(ally) => onChange({ ...details, allyId: ally?.id ?? null })}
          />
        )}
      {asks((effect) => effect.type === 'lose-prayer') &&
        (prayers.length > 0 ? (
          <Select
            label="Какая это молитва"
            values={prayers}
            value={details.prayer ?? ''}
            name={String}
            onChange={(prayer) => onChange({ ...details, prayer })}
          />
        ) : (
          <TextField
            label="Если теряешь молитву, сперва впиши, какую"
            value={details.prayer ?? ''}
            onChange={(prayer) => onChange({ ...details, prayer })}
          />
        ))}
    </>
  );
}
