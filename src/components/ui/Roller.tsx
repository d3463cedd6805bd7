import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { exampleRolls, type Odds, type Pool } from '../../rules/dice.ts';
import { rollPool } from '../../state/random.ts';
import { realDice, setRealDice } from '../../state/real-dice.ts';
import { addend, heroName } from '../../words/format.ts';
import { Tick } from './Choices.tsx';
import { DicePad } from './DicePad.tsx';
import { useMounted } from './hooks.ts';
import { OddsBar } from './OddsBar.tsx';
import { reveal } from './reveal.ts';
import './Roller.css';

/** What a reader may look at without rolling. A screen for play does without it. */
interface Study<Outcome extends string> {
  odds: Odds<Outcome>;
  name: (outcome: Outcome) => string;
  /** Offers an example of each outcome on request. */
  examples?: { outcomeOf: (dice: number[]) => Outcome; show: (dice: number[]) => void };
}

interface Props<Outcome extends string> {
  pool: Pool;
  /** The dice as the rules write them. */
  notation: string;
  modifier: number;
  /** Whose numbers are rolled, and whether the roll is kept. */
  player?: { hero: { name: string } | undefined; practice: boolean; setPractice?(practice: boolean): void };
  /** Why no roll can be made just now. */
  blocked?: string;
  study?: Study<Outcome>;
  onRoll: (dice: number[]) => void;
  /** Stands before the button. */
  children?: ComponentChildren;
}

function Examples<Outcome extends string>({
  pool,
  odds,
  name,
  examples,
}: Study<Outcome> & { pool: Pool }): JSX.Element {
  const typical = examples && exampleRolls(pool, examples.outcomeOf);
  return (
    <fieldset class="chips">
      <legend>Показать пример исхода</legend>
      {(Object.keys(odds.counts) as Outcome[]).map((outcome) => {
        const dice = typical?.get(outcome);
        return (
          <button type="button" class="chip" disabled={!dice} onClick={() => dice && examples?.show(dice)}>
            {name(outcome)}
            {!dice && ' — не выпадет'}
          </button>
        );
      })}
    </fieldset>
  );
}

/** The controls that every widget with dice shares: the button, real dice, the odds and examples. */
export function Roller<Outcome extends string>(props: Props<Outcome>): JSX.Element {
  const { pool, player, blocked, study, onRoll } = props;
  const [sampling, setSampling] = useState(false);
  const onPad = useMounted() && realDice.value;
  const toggle = (label: string, on: boolean, set: (on: boolean) => void): JSX.Element => (
    <button
      type="button"
      class="link"
      aria-expanded={on}
      onClick={({ currentTarget }) => {
        set(!on);
        reveal(() => [currentTarget.closest('[data-roller]')]);
      }}
    >
      {label}
    </button>
  );

  return (
    <div class="roller" data-roller>
      <div class="roller" data-to-roll>
        <div class="row roller-main">
          {props.children}
          <button
            type="button"
            class="primary roll"
            disabled={!!blocked}
            onClick={() => onRoll(rollPool(pool))}
          >
            Бросить {props.notation}
            {addend(props.modifier)}{' '}
            {player?.hero && (
              <small>{`${player.practice ? 'на пробу' : 'в лист'}: ${heroName(player.hero)}`}</small>
            )}
          </button>
        </div>
        {onPad && !blocked && <DicePad key={pool.count} pool={pool} onRoll={onRoll} />}
      </div>
      {blocked ? <p class="hint">{blocked}</p> : study && <OddsBar odds={study.odds} name={study.name} />}
      <div class="roller-more">
        {toggle(onPad ? 'Бросать на сайте' : 'Ввести кубики', onPad, setRealDice)}
        {study?.examples && toggle('Все исходы', sampling, setSampling)}
      </div>
      {sampling && study && <Examples pool={pool} {...study} />}
      {player?.hero && player.setPractice && (
        <Tick checked={!player.practice} onChange={(on) => player.setPractice?.(!on)}>
          Записывать броски в лист
        </Tick>
      )}
    </div>
  );
}

/** A tap in the text or on a sheet, which asks for a roll. */
export interface Asked {
  /** Goes up with each tap. */
  times: number;
  /** The dice of an example from play. */
  dice?: number[];
}

/** Answers each tap with a roll, unless something must be asked first or the reader throws real dice. */
export function useAskedRoll(
  asked: Asked | undefined,
  pool: Pool,
  ready: boolean,
  roll: (dice: number[], example?: boolean) => void,
): void {
  useLayoutEffect(() => {
    if (asked?.dice) roll(asked.dice, true);
    else if (asked && ready && !realDice.peek()) roll(rollPool(pool));
  }, [asked?.times]);
}
