import type { JSX } from 'preact';
import { LEVEL_RANGE, XP_PER_LEVEL } from '../../../rules/pbta/hero.ts';
import { store } from '../../../state/pbta/store.ts';
import { Stepper } from '../../ui/Stepper.tsx';
import { ArmorRadios } from '../../widgets/pbta/ArmorRadios.tsx';
import { Block, SheetFrame } from '../SheetFrame.tsx';
import { Bonds } from './Bonds.tsx';
import { edit, type SheetProps } from './edit.ts';
import { Health } from './Health.tsx';
import { Modifiers } from './Modifiers.tsx';
import { Stats } from './Stats.tsx';
import { LostPrayers, Supplies } from './Supplies.tsx';

export function Sheet({ hero }: SheetProps): JSX.Element {
  return (
    <SheetFrame roster={store} hero={hero} edit={(patch) => edit(hero, patch)}>
      <div class="steppers">
        <Stepper
          label="Уровень"
          value={hero.level}
          range={LEVEL_RANGE}
          onChange={(level) => edit(hero, { level })}
        />
        <Stepper
          label={`Опыт (из ${XP_PER_LEVEL})`}
          value={hero.xp}
          careful
          range={{ min: 0, max: 2 * XP_PER_LEVEL - 1 }}
          onChange={(xp) => edit(hero, { xp })}
        />
      </div>
      <Block title="Характеристики">
        <Stats hero={hero} />
        <ArmorRadios value={hero.armor} onChange={(armor) => edit(hero, { armor })} />
      </Block>
      <Block title="Бонусы и штрафы">
        <Modifiers hero={hero} />
      </Block>
      <Block title="Боль и раны">
        <Health hero={hero} />
      </Block>
      <Block title="Запасы">
        <Supplies hero={hero} />
      </Block>
      <Block title="Связи">
        <Bonds hero={hero} />
      </Block>
      <Block title="Потерянные молитвы">
        <LostPrayers hero={hero} />
      </Block>
    </SheetFrame>
  );
}
