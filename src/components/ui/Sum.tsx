import type { ComponentChildren, JSX } from 'preact';
import type { Term } from '../../rules/numbers.ts';
import { addend, number, signed } from '../words/format.ts';
import { Die } from './Die.tsx';

export interface Arithmetic<Addend extends Term = Term> {
  dice?: readonly number[];
  sides?: number;
  /** The index of the one die that counts; without it they all add up. */
  kept?: number;
  terms: readonly Addend[];
  label: (term: Addend) => string;
  total: number;
}

/** The same sum as one line, for a screen reader or a chat. */
export function sumText<Addend extends Term>({
  dice = [],
  kept,
  terms,
  label,
  total,
}: Arithmetic<Addend>): string {
  const faces =
    kept === undefined || dice.length < 2
      ? dice.join(' + ')
      : `${dice[kept]} (лучший из ${dice.join(' и ')})`;
  const addends = terms.filter((term) => term.value).map((term) => `${addend(term.value)} (${label(term)})`);
  const line = `${faces}${addends.join('')}`.replaceAll('\u00a0', ' ').trim();
  return line ? `${line} = ${number(total)}` : number(total);
}

type Props<Addend extends Term> = Arithmetic<Addend> & { outcome: string; children?: ComponentChildren };

/** A result, term by term. Its children give the verdict in words. */
export function Sum<Addend extends Term>({
  dice = [],
  sides = 6,
  kept,
  terms,
  label,
  total,
  outcome,
  children,
}: Props<Addend>): JSX.Element {
  const addends = terms.filter((term) => term.value);
  return (
    <div
      class="result"
      data-dice={dice.join() || undefined}
      data-total={total}
      data-outcome={outcome}
      data-tone={outcome}
    >
      <p class={addends.length > 2 ? 'sum ledger' : 'sum'}>
        {dice.map((face, index) => (
          <Die face={face} sides={sides} dropped={kept !== undefined && kept !== index} />
        ))}
        {addends.map((term) => (
          <span class="term">
            <b>{signed(term.value)}</b> <small>{label(term)}</small>{' '}
          </span>
        ))}
      </p>
      <b class="total">
        {dice.length + addends.length > 0 && '=\u00a0'}
        {number(total)}
      </b>
      {children}
    </div>
  );
}
