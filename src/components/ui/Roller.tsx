import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { exampleRolls, type Odds, type Pool } from '../../rules/dice.ts';
import { rollPool } from '../../state/random.ts';
import { addend, heroName } from '../../words/format.ts';
import { EXAMPLE_NOTE } from '../../words/sums.ts';
import { OddsBar } from './OddsBar.tsx';
import { RealDice } from './RealDice.tsx';
import { reveal } from './reveal.ts';
import './Roller.css';

interface Props<Outcome extends string> {
  pool: Pool;
  /** The dice as the rules write them. */
  notation: string;
  modifier: number;
  /** The hero whose sheet a roll changes; none in practice. */
  playsFor: { name: string } | undefined;
  /** Why no roll can be made just now. */
  blocked?: string;
  odds: Odds<Outcome>;
  outcomeName: (outcome: Outcome) => string;
  onRoll: (dice: number[]) => void;
  /** Offers an example of each outcome on request. */
  examples?: { outcomeOf: (dice: number[]) => Outcome; show: (dice: number[]) => void };
  /** Each new number above zero moves the focus to the button. */
  focusRequest?: number;
  /** Stands before the button. */
  children?: ComponentChildren;
}

/** The controls that every widget with dice shares: the button, real dice, examples and the odds. */
export function Roller<Outcome extends string>(props: Props<Outcome>): JSX.Element {
  const { pool, playsFor, blocked, odds, outcomeName, examples } = props;
  const [drawer, setDrawer] = useState<'dice' | 'examples' | null>(null);

  const root = useRef<HTMLDivElement>(null);

  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (props.focusRequest) button.current?.focus();
  }, [props.focusRequest]);

  /** What answers a roll is marked `data-answer`. It is drawn below the button, on a phone often under the dock. */
  const shown =
    (act: (dice: number[]) => void) =>
    (dice: number[]): void => {
      const widget = root.current?.closest('[data-widget]');
      act(dice);
      reveal(() => [...(widget?.querySelectorAll('[data-answer]') ?? [])].reverse());
    };
  const roll = shown(props.onRoll);
  const drawerButton = (name: typeof drawer, label: string): JSX.Element => (
    <button
      type="button"
      class="link"
      aria-expanded={drawer === name}
      onClick={() => setDrawer(drawer === name ? null : name)}
    >
      {label}
    </button>
  );
  const showExample = (outcome: Outcome): void => {
    const typical = examples && exampleRolls(pool, examples.outcomeOf).get(outcome);
    if (typical) shown(examples.show)(typical);
  };

  return (
    <div class="roller" ref={root}>
      <div class="row roller-main">
        {props.children}
        <button
          type="button"
          class="primary roll"
          ref={button}
          disabled={!!blocked}
          onClick={() => roll(rollPool(pool))}
        >
          Бросить {props.notation}
          {addend(props.modifier)} <small>{playsFor ? `в лист: ${heroName(playsFor)}` : 'без записи'}</small>
        </button>
      </div>
      {blocked ? <p class="hint">{blocked}</p> : <OddsBar odds={odds} name={outcomeName} />}
      <div class="roller-more">
        {drawerButton('dice', 'Ввести кубики')}
        {examples && drawerButton('examples', 'Все исходы')}
      </div>
      {drawer === 'dice' && !blocked && <RealDice pool={pool} onRoll={roll} />}
      {drawer === 'examples' && !blocked && (
        <fieldset class="chips">
          <legend>Показать пример исхода</legend>
          {(Object.keys(odds.counts) as Outcome[]).map((outcome) => (
            <button
              type="button"
              class="chip"
              disabled={!odds.counts[outcome]}
              onClick={() => showExample(outcome)}
            >
              {outcomeName(outcome)}
              {!odds.counts[outcome] && ' — не выпадет'}
            </button>
          ))}
        </fieldset>
      )}
    </div>
  );
}

export function ExampleMark(): JSX.Element {
  return <p class="example-mark">{EXAMPLE_NOTE}</p>;
}
