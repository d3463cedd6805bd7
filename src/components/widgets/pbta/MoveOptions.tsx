import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Move } from '../../../content/moves.ts';
import { canAfford } from '../../../rules/pbta/effects.ts';
import type { Hero } from '../../../rules/pbta/hero.ts';
import type { Effect } from '../../../rules/pbta/moves.ts';
import { Select, TextField } from '../../ui/Fields.tsx';
import { counted, heroName } from '../../words/format.ts';
import { COUNTER_FORMS } from '../../words/pbta/moves.ts';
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
export function MoveOptions({ move, seat }: { move: Move; seat: Seat }): JSX.Element {
  const { hero } = seat;
  const [allyId, setAllyId] = useState<string | null>();
  const [prayer, setPrayer] = useState('');
  const left = picksLeft(hero, move);
  const justPicked = eventsOf(seat).flatMap((event) => (event.type === 'option-picked' ? event.option : []));
  const picked = choiceOf(hero, move)?.picked ?? justPicked;

  const asks = (test: (effect: Effect) => boolean): boolean =>
    left > 0 && !seat.trial && move.options.some((option) => option.effects?.some(test));
  const allies = seat.heroes.filter((other) => other !== hero && other.inParty && !other.dead);
  const asksAlly =
    move.adds !== 'bond' &&
    allies.length > 0 &&
    asks((effect) => effect.type === 'modifier' && effect.who === 'ally');
  const ally =
    asksAlly && allyId !== null ? (allies.find(({ id }) => id === allyId) ?? allies[0]) : undefined;

  return (
    <>
      <div class="picking" role="group" aria-label="Варианты">
        {move.options.map(({ id, text, effects }) => {
          const affordable = canAfford(hero, effects);
          const open = left > 0 && affordable && (move.spendsHolds || !picked.includes(id));
          const pick = (): void => {
            if (open && seat.follow({ type: 'pick-option', move, option: id, allyId: ally?.id, prayer }))
              setPrayer('');
          };
          return (
            <button type="button" aria-pressed={picked.includes(id)} aria-disabled={!open} onClick={pick}>
              {text}
              {left > 0 && !affordable && ' Нечего тратить.'}
            </button>
          );
        })}
      </div>
      {asksAlly && (
        <Select
          label="Какому союзнику достанется бонус"
          values={[...allies, undefined]}
          value={ally}
          name={(one) => (one ? heroName(one) : 'кому-то без листа')}
          onChange={(one) => setAllyId(one?.id ?? null)}
        />
      )}
      {asks((effect) => effect.type === 'lose-prayer') && (
        <TextField label="Если теряешь молитву, сперва впиши, какую" value={prayer} onChange={setPrayer} />
      )}
    </>
  );
}
