import type { JSX } from 'preact';
import { COUNTER_RANGE } from '../../../rules/pbta/hero.ts';
import { withoutIndex } from '../../../rules/roster.ts';
import { Tick } from '../../ui/Choices.tsx';
import { AddText } from '../../ui/Fields.tsx';
import { Fold } from '../../ui/Fold.tsx';
import { RemoveButton } from '../../ui/RemoveButton.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { edit, type SheetProps } from './edit.ts';

const OPTIONAL = [
  ['ammo', 'Заряды'],
  ['rations', 'Рационы'],
] as const;

export function Supplies({ hero }: SheetProps): JSX.Element {
  return (
    <>
      <div class="steppers">
        <Stepper
          label="Шансы"
          value={hero.holds}
          range={COUNTER_RANGE}
          onChange={(holds) => edit(hero, { holds })}
        />
        {OPTIONAL.map(([counter, label]) => {
          const value = hero[counter];
          return (
            value !== null && (
              <Stepper
                label={label}
                value={value}
                range={COUNTER_RANGE}
                onChange={(next) => edit(hero, { [counter]: next })}
              />
            )
          );
        })}
      </div>
      <div class="row no-print">
        {OPTIONAL.map(([counter, label]) => (
          <Tick
            checked={hero[counter] !== null}
            onChange={(tracked) => edit(hero, { [counter]: tracked ? 0 : null })}
          >
            Считать {label.toLowerCase()}
          </Tick>
        ))}
      </div>
    </>
  );
}

export function LostPrayers({ hero }: SheetProps): JSX.Element {
  return (
    <>
      <ul class="lines">
        {hero.lostPrayers.map((prayer, index) => (
          <li>
            <span>{prayer || 'Молитва без названия'}</span>
            <RemoveButton
              verb="Вернуть"
              what={prayer || 'молитва'}
              onClick={() => edit(hero, { lostPrayers: withoutIndex(hero.lostPrayers, index) })}
            />
          </li>
        ))}
      </ul>
      <Fold summary="Вписать молитву">
        <AddText
          label="Какая потеряна"
          onAdd={(prayer) => edit(hero, { lostPrayers: [...hero.lostPrayers, prayer] })}
        />
      </Fold>
    </>
  );
}
