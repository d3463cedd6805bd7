import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { withModifier } from '../../../rules/pbta/hero.ts';
import { EXPIRIES, type Expiry } from '../../../rules/pbta/modifiers.ts';
import { Select, TextField } from '../../ui/Fields.tsx';
import { Fold } from '../../ui/Fold.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { BONUS_REACH } from '../../widgets/pbta/move-setup.ts';
import { EXPIRY_NAMES } from '../../words/pbta/moves.ts';
import { edit, type SheetProps } from './edit.ts';
import { ModifierChips } from './ModifierChips.tsx';

export function Modifiers({ hero }: SheetProps): JSX.Element {
  const [name, setName] = useState('');
  const [value, setValue] = useState(1);
  const [until, setUntil] = useState<Expiry>('next-roll');
  const add = (): void => {
    edit(hero, {
      modifiers: withModifier(hero, {
        source: 'own',
        ...(name.trim() && { name: name.trim() }),
        value,
        until,
      }).modifiers,
    });
    setName('');
  };
  return (
    <>
      <ModifierChips
        hero={hero}
        onRemove={({ key }) => edit(hero, { modifiers: hero.modifiers.filter((other) => other.key !== key) })}
      />
      {hero.modifiers.length === 0 && (
        <p class="hint no-print">Пока никаких. Они появятся сами после бросков.</p>
      )}
      <Fold summary="Добавить свой">
        <div class="row">
          <TextField label="За что" value={name} onChange={setName} />
          <Stepper label="Сколько" withSign value={value} range={BONUS_REACH} onChange={setValue} />
        </div>
        <div class="row">
          <Select
            label="Срок"
            values={EXPIRIES.filter((one) => one !== 'healed')}
            value={until}
            name={(one) => EXPIRY_NAMES[one]}
            onChange={setUntil}
          />
          <button type="button" disabled={value === 0} onClick={add}>
            Добавить
          </button>
        </div>
      </Fold>
    </>
  );
}
