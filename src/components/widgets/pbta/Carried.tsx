import type { JSX } from 'preact';
import type { Term } from '../../../rules/numbers.ts';
import type { Modifier } from '../../../rules/pbta/modifiers.ts';
import { signed } from '../../../words/format.ts';
import { conditionOf, modifierLabel, termLabel } from '../../../words/pbta/moves.ts';
import { Tick, toggled } from '../../ui/Choices.tsx';

interface Props {
  terms: readonly Term[];
  modifiers?: readonly Modifier[];
  applied?: readonly number[];
  onChange?: (applied: number[]) => void;
}

/** What the sheet brings to a roll: the terms that count, and the conditional ones on offer. */
export function Carried({ terms, modifiers = [], applied = [], onChange }: Props): JSX.Element {
  return (
    <>
      <p class="hint">
        В счёт идёт: {terms.map((term) => `${termLabel(term)}\u00a0${signed(term.value)}`).join(', ')}
      </p>
      {modifiers
        .filter((modifier) => modifier.conditional)
        .map((modifier) => (
          <Tick
            checked={applied.includes(modifier.key)}
            onChange={() => onChange?.(toggled(applied, modifier.key))}
          >
            {signed(modifier.value)}: {conditionOf(modifier) ?? modifierLabel(modifier)}
          </Tick>
        ))}
    </>
  );
}
