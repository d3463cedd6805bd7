import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { EDGE_EXAMPLES } from '../../../content/tables/d20.ts';
import { bearsOn, EDGE_RANGE, type Role } from '../../../rules/d20/clash.ts';
import type { Edge } from '../../../rules/d20/fight.ts';
import { withoutIndex } from '../../../rules/roster.ts';
import { termLabel } from '../../../words/d20/terms.ts';
import { signed } from '../../../words/format.ts';
import { Tick, Toggle } from '../../ui/Choices.tsx';
import { reveal } from '../../ui/reveal.ts';
import { Select, TextField } from '../../ui/screens/Fields.tsx';
import { RemoveButton } from '../../ui/screens/RemoveButton.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import './sides.css';

const WORTHS = Array.from(
  { length: EDGE_RANGE.max - EDGE_RANGE.min + 1 },
  (_, index) => EDGE_RANGE.min + index,
);

interface Props {
  role: Role;
  edges: readonly Edge[];
  onChange: (edges: Edge[]) => void;
  /** For a fight, where an edge may outlast the attack. */
  remembers?: boolean;
  hideValues?: boolean;
  startOpen?: boolean;
}

/** One side's advantages and penalties: the examples as chips, and any of the reader's own. */
export function EdgePicker({ role, edges, onChange, remembers, hideValues, startOpen }: Props): JSX.Element {
  const [name, setName] = useState('');
  const [worth, setWorth] = useState(EDGE_RANGE.min);
  const change = (index: number, patch: Partial<Edge>): void =>
    onChange(edges.map((edge, at) => (at === index ? { ...edge, ...patch } : edge)));
  const addOwn = (sign: number): void => {
    onChange([
      ...edges,
      {
        source: 'own',
        ...(name.trim() && { name: name.trim() }),
        value: sign * worth,
        standing: false,
        on: true,
      },
    ]);
    setName('');
  };

  return (
    <div class="edges stack">
      <details open={startOpen}>
        <summary onClick={({ currentTarget }) => reveal(() => [currentTarget.nextElementSibling])}>
          Добавить преимущество или штраф
        </summary>
        <div class="chips">
          {EDGE_EXAMPLES.filter((example) => bearsOn(example, role)).map(
            ({ id, label, value, standing, use }) => (
              <Toggle
                checked={edges.some(({ source }) => source === id)}
                onChange={(on) =>
                  onChange(
                    on
                      ? [...edges, { source: id, value, standing, use, on }]
                      : edges.filter(({ source }) => source !== id),
                  )
                }
              >
                {label} {!hideValues && <b>{signed(value)}</b>}
              </Toggle>
            ),
          )}
        </div>
        <div class="row">
          <TextField label="Своё" placeholder="высота, грязь…" value={name} onChange={setName} />
          {!hideValues && <Stepper label="Очки" value={worth} range={EDGE_RANGE} onChange={setWorth} />}
        </div>
        <div class="row">
          <button type="button" onClick={() => addOwn(1)}>
            + Преимущество
          </button>
          <button type="button" onClick={() => addOwn(-1)}>
            − Штраф
          </button>
        </div>
      </details>
      {edges.length > 0 && (
        <ul class="lines">
          {edges.map((edge, index) => (
            <li>
              <Tick checked={edge.on} onChange={(on) => change(index, { on })}>
                {termLabel(edge)}
              </Tick>
              {remembers && (
                <button
                  type="button"
                  class="link"
                  title="Переключить срок"
                  onClick={() => change(index, { standing: !edge.standing })}
                >
                  {edge.standing ? 'весь бой' : 'разово'}
                </button>
              )}
              {!hideValues && (
                <Select
                  label={`Очки: ${termLabel(edge)}`}
                  hideLabel
                  values={WORTHS.map((one) => one * Math.sign(edge.value))}
                  value={edge.value}
                  name={signed}
                  onChange={(value) => change(index, { value })}
                />
              )}
              <RemoveButton what={termLabel(edge)} onClick={() => onChange(withoutIndex(edges, index))} />
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
