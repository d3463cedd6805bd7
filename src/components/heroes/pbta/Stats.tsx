import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { STAT_NAMES } from '../../../content/tables/pbta/rolls.ts';
import { statOf } from '../../../rules/pbta/hero.ts';
import { STAT_RANGE, STATS, SUGGESTED_STATS, type Stat } from '../../../rules/pbta/stats.ts';
import { signed } from '../../../words/format.ts';
import { Toggle, toggled } from '../../ui/Choices.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import type { SheetProps } from './sheet-props.ts';

/** Deals out the suggested spread as the reader taps the stats from best to worst. */
function Spread({ act }: Pick<SheetProps, 'act'>): JSX.Element {
  const [order, setOrder] = useState<Stat[]>([]);
  const valueOf = (stat: Stat, ranked: readonly Stat[]): number => SUGGESTED_STATS[ranked.indexOf(stat)] ?? 0;
  const tap = (stat: Stat): void => {
    const ranked = toggled(order, stat);
    if (ranked.length < STATS.length) return setOrder(ranked);
    act(STATS.map((one) => ({ type: 'set-stat', stat: one, value: valueOf(one, ranked) })));
  };
  return (
    <div class="advice stack no-print">
      <p>
        <b class="label">Совет сайта.</b> Правил создания героя у авторов нет. Предлагаем набор{' '}
        {SUGGESTED_STATS.map(signed).join(', ')}: нажми все шесть характеристик, от лучшей к худшей.
      </p>
      <div class="chips spread-picks">
        {STATS.map((stat) => (
          <Toggle checked={order.includes(stat)} onChange={() => tap(stat)}>
            {STAT_NAMES[stat].short} {order.includes(stat) && signed(valueOf(stat, order))}
          </Toggle>
        ))}
      </div>
    </div>
  );
}

export function Stats({ hero, act }: SheetProps): JSX.Element {
  return (
    <>
      {STATS.every((stat) => hero.stats[stat] === 0) && <Spread act={act} />}
      <div class="steppers">
        {STATS.map((stat) => (
          <div>
            <Stepper
              label={STAT_NAMES[stat].full}
              withSign
              value={hero.stats[stat]}
              range={STAT_RANGE}
              onChange={(value, gesture) => act({ type: 'set-stat', stat, value }, gesture)}
            />
            {hero.maimings.includes(stat) && <p class="complaint">с увечьем {signed(statOf(hero, stat))}</p>}
          </div>
        ))}
      </div>
    </>
  );
}
