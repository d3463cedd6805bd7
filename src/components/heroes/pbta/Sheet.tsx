import type { JSX } from 'preact';
import { LEVEL_RANGE, XP_PER_LEVEL, type Hero } from '../../../rules/pbta/hero.ts';
import { LISTS } from '../../../rules/roster.ts';
import type { Pbta } from '../../../state/pbta/game.ts';
import { asList } from '../../../state/session.ts';
import { Stepper } from '../../ui/Stepper.tsx';
import { ArmorRadios } from '../../widgets/pbta/harm/ArmorRadios.tsx';
import { ListEditor } from '../Lists.tsx';
import { Block, SheetFrame, type EditorProps } from '../SheetFrame.tsx';
import { Bonds } from './Bonds.tsx';
import { Health } from './Health.tsx';
import { Modifiers } from './Modifiers.tsx';
import type { SheetProps } from './sheet-props.ts';
import { Stats } from './Stats.tsx';
import { Supplies } from './Supplies.tsx';

/** The editor. */
export function Sheet(props: EditorProps<Pbta, Hero>): JSX.Element {
  const { session, hero } = props;
  const act: SheetProps['act'] = (actions, gesture) =>
    session.play(
      asList(actions).map((action) => ({ ...action, heroId: hero.id })),
      gesture,
    );
  return (
    <SheetFrame {...props}>
      <div class="steppers">
        <Stepper
          label="Уровень"
          value={hero.level}
          range={LEVEL_RANGE}
          onChange={(level, gesture) => act({ type: 'set-level', level }, gesture)}
        />
        <Stepper
          label={`Опыт (из ${XP_PER_LEVEL})`}
          value={hero.xp}
          careful
          range={{ min: 0, max: 2 * XP_PER_LEVEL - 1 }}
          onChange={(xp) => act({ type: 'set-xp', xp })}
        />
      </div>
      <Block title="Характеристики">
        <Stats hero={hero} act={act} />
        <ArmorRadios value={hero.armor} onChange={(armor) => act({ type: 'set-armor', armor })} />
      </Block>
      <Block title="Бонусы и штрафы">
        <Modifiers hero={hero} act={act} />
      </Block>
      <Block title="Боль и раны">
        <Health hero={hero} act={act} />
      </Block>
      <Block title="Запасы">
        <Supplies hero={hero} act={act} />
      </Block>
      <Block title="Связи">
        <Bonds hero={hero} act={act} session={session} />
      </Block>
      {LISTS.map((list) => (
        <ListEditor session={session} hero={hero} list={list} />
      ))}
    </SheetFrame>
  );
}
