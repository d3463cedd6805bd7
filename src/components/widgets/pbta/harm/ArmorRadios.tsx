import type { JSX } from 'preact';
import { ARMOR_NAMES } from '../../../../content/tables/pbta/harm.ts';
import { ARMORS, armorValue, type Armor } from '../../../../rules/pbta/harm.ts';
import { signed } from '../../../../words/format.ts';
import { Radios } from '../../../ui/Choices.tsx';

export function ArmorRadios({
  value,
  onChange,
}: {
  value: Armor;
  onChange: (armor: Armor) => void;
}): JSX.Element {
  const label = (armor: Armor): string =>
    `${ARMOR_NAMES[armor]}${armorValue(armor) ? `\n${signed(armorValue(armor))}` : ''}`;
  return <Radios legend="Броня" values={ARMORS} value={value} label={label} onChange={onChange} />;
}
