import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { journeyCost } from '../../../../rules/pbta/downtime.ts';
import { COUNTER_RANGE, type Hero } from '../../../../rules/pbta/hero.ts';
import type { HeroAction } from '../../../../rules/pbta/step.ts';
import { Stepper } from '../../../ui/Stepper.tsx';

interface Props {
  hero: Hero;
  hunted: boolean;
  onAct: (action: HeroAction) => void;
}

/** Takes the rations that the GM names for a journey off the sheet. */
export function Journey({ hero, hunted, onAct }: Props): JSX.Element {
  const [cost, setCost] = useState(1);
  return (
    <div class="row" data-answer>
      <Stepper label="Рационов на дорогу" value={cost} range={COUNTER_RANGE} onChange={setCost} />
      <button type="button" onClick={() => onAct({ type: 'travel', cost, hunted })}>
        Списать {journeyCost(hero, { cost, hunted })} из {hero.rations}
      </button>
    </div>
  );
}
