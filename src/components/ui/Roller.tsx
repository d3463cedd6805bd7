import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { allRolls, type Odds, type Pool } from '../../rules/dice.ts';
import { rollPool } from '../../state/random.ts';
import { addend, heroName } from '../words/format.ts';
import { OddsBar } from './OddsBar.tsx';
import { RealDice } from './RealDice.tsx';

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
  outcomeOf: (dice: number[]) => Outcome;
  onRoll: (dice: number[]) => void;
  onExample: (dice: number[]) => void;
  /** Stands before the button. */
  children?: ComponentChildren;
}

/** The controls that every widget with dice shares: the button, real dice, examples and the odds. */
export function Roller<Outcome extends string>(props: Props<Outcome>): JSX.Element {
  const { pool, playsFor, blocked, odds, outcomeName } = props;
  const [drawer, setDrawer] = useState<'dice' | 'examples' | null>(null);

  const root = useRef<HTMLDivElement>(null);

  /** The result is drawn below the button, which on a phone is often under the dock. */
  const shown =
    (act: (dice: number[]) => void) =>
    (dice: number[]): void => {
      const widget = root.current?.parentElement;
      act(dice);
      requestAnimationFrame(() => widget?.querySelector('.result')?.scrollIntoView({ block: 'nearest' }));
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
    const rolls = allRolls(pool).filter((dice) => props.outcomeOf(dice) === outcome);
    const typical = rolls[Math.floor(rolls.length / 2)];
    if (typical) shown(props.onExample)(typical);
  };

  return (
    <div class="roller" ref={root}>
      <div class="row roller-main">
        {props.children}
        <button type="button" class="primary roll" disabled={!!blocked} onClick={() => roll(rollPool(pool))}>
          Бросить {props.notation}
          {addend(props.modifier)}{' '}
          <small>{playsFor ? `в лист: ${heroName(playsFor)}` : 'проба, без записи'}</small>
        </button>
      </div>
      {blocked ? <p class="hint">{blocked}</p> : <OddsBar odds={odds} name={outcomeName} />}
      <div class="roller-more">
        {drawerButton('dice', 'Свои кубики')}
        {drawerButton('examples', 'Примеры')}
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

export const EXAMPLE_NOTE = 'Это пример, а не бросок.';

export function ExampleMark(): JSX.Element {
  return <p class="example-mark">{EXAMPLE_NOTE}</p>;
}
