import type { JSX } from 'preact';
import type { Creature } from '../../../rules/d20/fight.ts';
import { FATIGUE_RANGE, LEVEL_RANGE } from '../../../rules/d20/hero.ts';
import type { D20 } from '../../../state/d20/game.ts';
import type { Session } from '../../../state/session.ts';
import { Tick } from '../../ui/Choices.tsx';
import { Stepper } from '../../ui/Stepper.tsx';

interface Props {
  session: Session<D20>;
  creature: Creature;
}

export function ConditionFields({ session, creature: { id, ...state } }: Props): JSX.Element {
  return (
    <>
      <div class="steppers">
        <Stepper
          label="Уровень"
          value={state.level}
          range={LEVEL_RANGE}
          onChange={(level, gesture) => session.play({ type: 'set-level', id, level }, gesture)}
        />
        <Stepper
          label="Усталость"
          value={state.fatigue}
          range={FATIGUE_RANGE}
          onChange={(fatigue, gesture) => session.play({ type: 'set-fatigue', id, fatigue }, gesture)}
        />
      </div>
      <div class="row">
        <Tick
          checked={state.wounded}
          onChange={(wounded) => session.play({ type: 'set-wounded', id, wounded })}
        >
          Ранение
        </Tick>
        <Tick
          checked={state.incapacitated}
          onChange={(incapacitated) => session.play({ type: 'set-incapacitated', id, incapacitated })}
        >
          Недееспособность
        </Tick>
      </div>
    </>
  );
}
