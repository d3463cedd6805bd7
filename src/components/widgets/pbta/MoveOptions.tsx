import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Move } from '../../../book/moves.ts';
import { canAfford } from '../../../rules/pbta/effects.ts';
import type { Hero } from '../../../rules/pbta/hero.ts';
import type { PickOption } from '../../../rules/pbta/play-move.ts';
import { counted } from '../../words/format.ts';
import { COUNTER_FORMS } from '../../words/pbta/moves.ts';
import { heroParts } from './hero-parts.ts';
import { eventsOf, type Seat } from './seat.ts';

const choiceOf = (hero: Hero, move: Move): Hero['choices'][number] | undefined =>
  hero.choices.find((choice) => choice.move === move.id);

/** How many options the hero may still take. */
export const picksLeft = (hero: Hero, move: Move): number =>
  move.spendsHolds ? hero.holds : (choiceOf(hero, move)?.left ?? 0);

export function picksPrompt(hero: Hero, move: Move, where: string): string {
  const left = picksLeft(hero, move);
  if (left === 0) return '';
  if (move.spendsHolds) return `У тебя ${counted(left, COUNTER_FORMS.holds)}: трать по списку ${where}.`;
  return `Выбери ${choiceOf(hero, move)?.picked.length ? 'ещё ' : ''}${counted(left, ['вариант', 'варианта', 'вариантов'])} в списке ${where}.`;
}

/** The move's own list of options, turned into buttons while a choice is owed. */
export function MoveOptions({ move, seat }: { move: Move; seat: Seat<PickOption> }): JSX.Element {
  const { hero } = seat;
  const [details, setDetails] = useState<Pick<PickOption, 'allyId' | 'prayer'>>({});
  const parts = heroParts.value;
  const left = picksLeft(hero, move);
  const justPicked = eventsOf(seat).flatMap((event) => (event.type === 'option-picked' ? event.option : []));
  const picked = choiceOf(hero, move)?.picked ?? justPicked;

  const allies = seat.heroes.filter((other) => other !== hero && other.inParty && !other.dead);
  const allyId =
    move.adds === 'bond' || details.allyId === null
      ? null
      : (allies.find(({ id }) => id === details.allyId) ?? allies[0])?.id;

  return (
    <>
      {left > 0 && !seat.trial && parts && (
        <parts.PickDetails
          move={move}
          allies={allies}
          details={{ ...details, allyId }}
          onChange={setDetails}
        />
      )}
      <div class="picking" role="group" aria-label="Варианты">
        {move.options.map(({ id, text, effects }) => {
          const affordable = canAfford(hero, effects);
          const open = left > 0 && affordable && (move.spendsHolds || !picked.includes(id));
          const pick = (): void => {
            if (
              open &&
              seat.follow({ type: 'pick-option', move, option: id, allyId, prayer: details.prayer })
            )
              setDetails({ allyId });
          };
          return (
            <button type="button" aria-pressed={picked.includes(id)} aria-disabled={!open} onClick={pick}>
              {text}
              {left > 0 && !affordable && ' Нечего тратить.'}
            </button>
          );
        })}
      </div>
    </>
  );
}
