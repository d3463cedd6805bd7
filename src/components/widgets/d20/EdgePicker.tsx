import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { EDGE_EXAMPLES } from '../../../content/tables/d20.ts';
import { EDGE_RANGE } from '../../../rules/d20/clash.ts';
import { isSameEdge, type Edge } from '../../../rules/d20/hero.ts';
import { termLabel } from '../../../words/d20/terms.ts';
import { signed } from '../../../words/format.ts';
import { Toggle } from '../../ui/Choices.tsx';
import { reveal } from '../../ui/reveal.ts';
import { TextField } from '../../ui/screens/Fields.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { EdgeList, type EdgeListProps } from './EdgeList.tsx';
import './sides.css';

const TEXTBOOK = EDGE_EXAMPLES.map(({ id, value, standing, use }): Edge => ({
  source: id,
  value,
  standing,
  use,
  on: true,
}));

interface Props extends EdgeListProps {
  recent?: readonly Edge[];
  startOpen?: boolean;
}

/** One side's advantages and penalties: the reader's own first, then the recent ones, then the rules' examples. */
export function EdgePicker({ recent = [], startOpen, ...list }: Props): JSX.Element {
  const { edges, onChange, role, hideValues } = list;
  const [name, setName] = useState('');
  const [worth, setWorth] = useState(EDGE_RANGE.min);
  const addOwn = (sign: number): void => {
    // An advantage is taken to be for the side that it is named on. A penalty hinders on both.
    const use = sign < 0 ? 'both' : role === 'target' ? 'defence' : 'attack';
    const own = { source: 'own', ...(name.trim() && { name: name.trim() }) };
    onChange([...edges, { ...own, value: sign * worth, standing: false, use, on: true }]);
    setName('');
  };
  const chips = (legend: string, offered: readonly Edge[]): JSX.Element | false =>
    offered.length > 0 && (
      <fieldset class="chips">
        <legend>{legend}</legend>
        {offered.map((edge) => (
          <Toggle
            checked={edges.some((held) => isSameEdge(held, edge))}
            onChange={(on) =>
              onChange(on ? [...edges, edge] : edges.filter((held) => !isSameEdge(held, edge)))
            }
          >
            {termLabel(edge)} {!hideValues && <b>{signed(edge.value)}</b>}
          </Toggle>
        ))}
      </fieldset>
    );

  return (
    <div class="edges stack">
      <details open={startOpen}>
        <summary onClick={({ currentTarget }) => reveal(() => [currentTarget.parentElement, currentTarget])}>
          Добавить преимущество или штраф
        </summary>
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
        {chips('Недавние', recent)}
        {chips(
          'Примеры из правил',
          TEXTBOOK.filter((edge) => !recent.some((other) => isSameEdge(edge, other))),
        )}
      </details>
      {edges.length > 0 && <EdgeList {...list} />}
    </div>
  );
}
