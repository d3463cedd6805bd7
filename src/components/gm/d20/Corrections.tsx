import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { findById } from '../../../rules/roster.ts';
import { ConditionFields } from '../../heroes/d20/ConditionFields.tsx';
import { Tick } from '../../ui/Choices.tsx';
import { Select } from '../../ui/Fields.tsx';
import { heroName } from '../../words/format.ts';
import { combatants, play } from './tracker.ts';

/** The GM's last word on any one combatant. */
export function Corrections(): JSX.Element | null {
  const [id, setId] = useState<string>();
  const one = findById(combatants.value, id) ?? combatants.value[0];
  if (!one) return null;
  return (
    <>
      <Select
        label="Боец"
        values={combatants.value}
        value={one}
        name={heroName}
        onChange={(other) => setId(other.id)}
      />
      <ConditionFields key={one.id} creature={one} />
      <div class="row">
        <Tick checked={one.acted} onChange={(acted) => play({ type: 'set-acted', id: one.id, acted })}>
          Ход сделан
        </Tick>
        <button type="button" class="link danger" onClick={() => play({ type: 'leave', id: one.id })}>
          Убрать из боя
        </button>
      </div>
    </>
  );
}
