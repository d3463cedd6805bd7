import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { clamp, type Range } from '../../rules/numbers.ts';
import { number, signed } from '../words/format.ts';

interface Props {
  label: string;
  value: number;
  range: Range;
  onChange: (value: number) => void;
  /** Shows a plus before a positive value. */
  withSign?: boolean;
}

/** A number with − and + buttons, since a phone's number pad has no minus. Only whole numbers in range get out. */
export function Stepper({ label, value, range, onChange, withSign }: Props): JSX.Element {
  const id = useId();
  const [draft, setDraft] = useState<string | null>(null);
  const [complaint, setComplaint] = useState<{ heldAt: number } | null>(null);
  const show = withSign ? signed : number;

  const set = (wanted: number): void => {
    const next = Number.isNaN(wanted) ? value : clamp(Math.round(wanted), range);
    setComplaint(next === wanted ? null : { heldAt: next });
    if (next !== value) onChange(next);
  };
  const nudge = (by: number, name: string, sign: string): JSX.Element => (
    <button type="button" aria-label={name} aria-describedby={`${id}-label`} onClick={() => set(value + by)}>
      {sign}
    </button>
  );

  return (
    <div class="stepper">
      <label id={`${id}-label`} for={id}>
        {label}
      </label>
      <div class="stepper-box">
        {nudge(-1, 'Меньше', '−')}
        <input
          id={id}
          type="number"
          min={range.min}
          max={range.max}
          value={draft ?? value}
          onInput={({ currentTarget }) => {
            setDraft(currentTarget.value);
            set(currentTarget.valueAsNumber);
          }}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onBlur={() => setDraft(null)}
        />
        <span aria-hidden="true">{show(value)}</span>
        {nudge(1, 'Больше', '+')}
      </div>
      {complaint?.heldAt === value && (
        <p class="complaint" role="alert">
          Нужно целое число от {show(range.min)} до {show(range.max)}. Считаем {show(value)}.
        </p>
      )}
    </div>
  );
}
