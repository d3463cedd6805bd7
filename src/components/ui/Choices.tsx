import type { ComponentChildren, JSX } from 'preact';
import { useOwnId } from './ids.tsx';

interface RadiosProps<Value> {
  legend: string;
  values: readonly Value[];
  value: Value | undefined;
  label: (value: Value) => ComponentChildren;
  onChange: (value: Value) => void;
  /** For labels of any length or number, which cannot share one row. */
  wrap?: boolean;
}

/** Radio buttons drawn as a row of chips. */
export function Radios<Value>({
  legend,
  values,
  value,
  label,
  onChange,
  wrap,
}: RadiosProps<Value>): JSX.Element {
  const name = useOwnId();
  return (
    <fieldset class={wrap ? 'chips' : 'chips segments'}>
      <legend>{legend}</legend>
      {values.map((one) => (
        <label class="chip">
          <input type="radio" name={name} checked={one === value} onChange={() => onChange(one)} />
          {label(one)}
        </label>
      ))}
    </fieldset>
  );
}

interface TickProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
  children: ComponentChildren;
}

export function Tick({ checked, onChange, disabled, children }: TickProps): JSX.Element {
  return (
    <label class="tick">
      <input
        type="checkbox"
        disabled={disabled}
        checked={checked}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}

/** A chip that is pressed or not. */
export function Toggle({ checked, onChange, children }: TickProps): JSX.Element {
  return (
    <button type="button" class="chip" aria-pressed={checked} onClick={() => onChange(!checked)}>
      {children}
    </button>
  );
}

export const toggled = <Item,>(items: readonly Item[], item: Item): Item[] =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
