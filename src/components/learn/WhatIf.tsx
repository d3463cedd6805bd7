import type { JSX } from 'preact';
import type { Input } from '../../learn/story.ts';

type Roll = Input & { type: 'roll' };

interface Props {
  roll: Roll;
  /** One roll for each outcome that can come up. */
  possible: readonly Input[];
  name: (dice: number[]) => string;
  onSwap: (roll: Roll) => void;
}

/** Shows what another result would have done, and goes back to the reader's own. */
export function WhatIf({ roll, possible, name, onSwap }: Props): JSX.Element {
  const own = roll.own ?? roll.dice;
  return (
    <fieldset class="chips segments" data-answer={!!roll.own || undefined}>
      <legend>{roll.own ? 'А если бы… Кубики подставлены, но играть можно и с ними' : 'А если бы…'}</legend>
      {possible.map((other) => {
        if (other.type !== 'roll') return null;
        const isOwn = name(other.dice) === name(own);
        return (
          <button
            type="button"
            class="chip"
            aria-pressed={name(other.dice) === name(roll.dice)}
            onClick={() => onSwap(isOwn ? { type: 'roll', dice: own } : { ...other, own })}
          >
            {name(other.dice)}
            {isOwn && '\n(твой бросок)'}
          </button>
        );
      })}
    </fieldset>
  );
}
