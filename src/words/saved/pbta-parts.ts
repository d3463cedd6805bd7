import { MOVE_LABELS } from '../../book/move-labels.ts';
import { ARMOR_NAMES } from '../../content/tables/pbta/harm.ts';
import { STAT_NAMES } from '../../content/tables/pbta/rolls.ts';
import type { Armor, Pain, Wound } from '../../rules/pbta/harm.ts';
import { LEVEL_RANGE, XP_PER_LEVEL, type Choice, type Hit } from '../../rules/pbta/hero.ts';
import type { Modifier } from '../../rules/pbta/modifiers.ts';
import { STATS, type Stat } from '../../rules/pbta/stats.ts';
import { findById } from '../../rules/roster.ts';
import { number, signed } from '../format.ts';
import { DEMAND_PROMPTS, injuryOf } from '../pbta/harm.ts';
import { modifierLabel, modifierScope } from '../pbta/moves.ts';
import type { NamePart, PartWords } from './differences.ts';

const WHOLE_FIELDS = new Map<string, PartWords>([
  ...STATS.map((stat) => [stat, { label: STAT_NAMES[stat].full, show: signed }] as const),
  ['armor', { label: 'Броня', show: (armor: Armor) => ARMOR_NAMES[armor] }],
  ['coma', { label: 'Кома' }],
  ['dead', { label: 'Смерть' }],
  [
    'xp',
    {
      label: 'Опыт',
      show: (xp: number) =>
        `${xp % XP_PER_LEVEL}/${XP_PER_LEVEL}, ур.\u00a0${LEVEL_RANGE.min + Math.floor(xp / XP_PER_LEVEL)}`,
    },
  ],
  ['holds', { label: 'Шансы', show: number }],
  ['softening', { label: 'Шансы, отданные за «Смягчить»', show: number }],
  ['ammo', { label: 'Заряды', show: number }],
  ['rations', { label: 'Рационы', show: number }],
  ['countsAmmo', { label: 'Счёт зарядов' }],
  ['countsRations', { label: 'Счёт рационов' }],
  [
    'hit',
    {
      label: 'Неразобранный удар',
      show: ({ owed: [demand] }: Hit) => (demand ? DEMAND_PROMPTS[demand] : ''),
    },
  ],
  [
    'modifiers',
    {
      label: 'Модификатор',
      show: (modifier: Modifier) => `${modifierLabel(modifier)} ${modifierScope(modifier)}`,
    },
  ],
]);

export const namePart: NamePart = (field, item) => {
  switch (field) {
    case 'wounds':
    case 'pains':
      return { label: `${field === 'wounds' ? 'Рана' : 'Боль'} «${injuryOf(item as Pain | Wound).name}»` };
    case 'maimings':
      return { label: `Увечье (−1 к ${STAT_NAMES[item as Stat].short})` };
    case 'lostPrayers':
      return { label: `Потерянная молитва «${item}»` };
    case 'bonds':
      return { label: `Связь «${item}»`, show: signed };
    case 'choices':
      return {
        label: 'Несделанный выбор',
        show: ({ ownMove, left }: Choice) =>
          `«${ownMove?.name ?? findById(MOVE_LABELS, item)?.name}», осталось ${left}`,
      };
    default:
      return WHOLE_FIELDS.get(field);
  }
};
