import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BOND_RANGE, type Bond } from '../../../rules/pbta/hero.ts';
import { withoutIndex } from '../../../rules/roster.ts';
import { store } from '../../../state/pbta/store.ts';
import { AddText } from '../../ui/Fields.tsx';
import { Fold } from '../../ui/Fold.tsx';
import { RemoveButton } from '../../ui/RemoveButton.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { eventLines } from '../../widgets/pbta/Consequences.tsx';
import { bondName } from '../../widgets/pbta/SheetFields.tsx';
import { capitalized } from '../../words/format.ts';
import { edit, type SheetProps } from './edit.ts';
import { addBond, NewBonds } from './NewBonds.tsx';

export function Bonds({ hero }: SheetProps): JSX.Element {
  const { table, undo } = store.save.value;
  const [news, setNews] = useState<{ stamp: string; text: string }>();
  const set = (bond: Bond, index: number, value: number): void => {
    if (value < BOND_RANGE.max) return edit(hero, { bonds: hero.bonds.with(index, { ...bond, value }) });
    const raised = store.play({ type: 'raise-bond', heroId: hero.id, index, by: value - bond.value });
    if (raised.ok)
      setNews({
        stamp: raised.value.stamp,
        text: `${capitalized(eventLines(raised.value.events, null).join(', '))}.`,
      });
  };

  return (
    <>
      <ul class="lines">
        {hero.bonds.map((bond, index) => (
          <li class="bond">
            <Stepper
              label={`Связь: ${bondName(bond, table.heroes)}`}
              withSign
              value={bond.value}
              careful
              range={BOND_RANGE}
              onChange={(value) => set(bond, index, value)}
            />
            <RemoveButton
              what={`связь с героем ${bondName(bond, table.heroes)}`}
              onClick={() => edit(hero, { bonds: withoutIndex(hero.bonds, index) })}
            />
          </li>
        ))}
      </ul>
      <p class="prompt no-print" role="status">
        {news?.stamp === undo.at(-1)?.stamp && news?.text}
      </p>
      <Fold summary="Добавить связь">
        <NewBonds hero={hero} />
        <AddText label="С кем-то без листа" onAdd={(name) => addBond(hero, null, name)} />
      </Fold>
    </>
  );
}
