import type { ComponentChildren, JSX } from 'preact';
import { bearsOn, EDGE_RANGE, type Role } from '../../../rules/d20/clash.ts';
import { EDGE_USES, type Edge } from '../../../rules/d20/hero.ts';
import { withoutIndex } from '../../../rules/roster.ts';
import { termLabel, USE_NAMES } from '../../../words/d20/terms.ts';
import { signed } from '../../../words/format.ts';
import { Tick } from '../../ui/Choices.tsx';
import { Select } from '../../ui/screens/Fields.tsx';
import { RemoveButton } from '../../ui/screens/RemoveButton.tsx';

const WORTHS = Array.from(
  { length: EDGE_RANGE.max - EDGE_RANGE.min + 1 },
  (_, index) => EDGE_RANGE.min + index,
);

export interface EdgeListProps {
  edges: readonly Edge[];
  onChange: (edges: Edge[]) => void;
  /** The side that they are named for, if an attack is being counted. */
  role?: Role;
  /** For a fight, where an edge may outlast the attack. */
  remembers?: boolean;
  hideValues?: boolean;
  /** One more control for an edge. */
  extra?: (edge: Edge) => ComponentChildren;
}

export function EdgeList({
  edges,
  onChange,
  role,
  remembers,
  hideValues,
  extra,
}: EdgeListProps): JSX.Element {
  return (
    <ul class="lines edge-list">
      {edges.map((edge, index) => {
        const change = (patch: Partial<Edge>): void => onChange(edges.with(index, { ...edge, ...patch }));
        const name = termLabel(edge);
        return (
          <li>
            <Tick checked={edge.on} onChange={(on) => change({ on })}>
              {name} {role && !bearsOn(edge, role) && <small>сейчас не в счёт</small>}
            </Tick>
            {!hideValues && (
              <Select
                label={`Очки: ${name}`}
                hideLabel
                values={WORTHS.map((one) => one * Math.sign(edge.value))}
                value={edge.value}
                name={signed}
                onChange={(value) => change({ value })}
              />
            )}
            <RemoveButton what={name} onClick={() => onChange(withoutIndex(edges, index))} />
            <div class="row links">
              <Select
                label={`Когда учитывать: ${name}`}
                hideLabel
                values={EDGE_USES}
                value={edge.use ?? 'both'}
                name={(use) => USE_NAMES[use]}
                onChange={(use) => change({ use })}
              />
              {remembers && (
                <button
                  type="button"
                  class="link"
                  title="Переключить срок"
                  onClick={() => change({ standing: !edge.standing })}
                >
                  {edge.standing ? 'весь бой' : 'разово'}
                </button>
              )}
              {extra?.(edge)}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
