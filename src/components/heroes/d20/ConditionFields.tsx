import type { JSX } from 'preact';
import type { Creature } from '../../../rules/d20/fight.ts';
import { FATIGUE_RANGE, LEVEL_RANGE } from '../../../rules/d20/hero.ts';
import { Tick } from '../../ui/Choices.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { edit } from './edit.ts';

export function ConditionFields({ creature: { id, ...state } }: { creature: Creature }): JSX.Element {
  return (
    <>
      <div class="steppers">
        <Stepper
          label="Уровень"
          value={state.level}
          range={LEVEL_RANGE}
          onChange={(level) => edit(id, { level })}
        />
        <Stepper
          label="Усталость"
          value={state.fatigue}
          range={FATIGUE_RANGE}
          onChange={(fatigue) => edit(id, { fatigue })}
        />
      </div>
      <div class="row">
        <Tick checked={state.wounded} onChange={(wounded) => edit(id, { wounded })}>
          Ранение
        </Tick>
        <Tick checked={state.incapacitated} onChange={(incapacitated) => edit(id, { incapacitated })}>
          Недееспособность
        </Tick>
      </div>
    </>
  );
}
