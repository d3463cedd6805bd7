/** The words of the к20 game's tables, and the authors' example bonuses and advantages. */
import type { CheckOutcome } from '../../rules/d20/check.ts';
import type { ClashOutcome } from '../../rules/d20/clash.ts';
import type { EdgeUse } from '../../rules/d20/hero.ts';

export interface Example {
  id: string;
  /** The name on a chip. */
  label: string;
  value: number;
  text: string;
}

export interface EdgeExample extends Example {
  /** The top of the range, where the rules give one. */
  upTo?: number;
  /** Whether it usually outlasts one attack. */
  standing: boolean;
  use: EdgeUse;
}

export const CHECK_OUTCOME_NAMES: Record<CheckOutcome, string> = {
  success: 'успех',
  failure: 'неудача',
};

/** The site's advice: the rules name no scale. */
export const DIFFICULTIES: readonly { difficulty: number; name: string }[] = [
  { difficulty: 5, name: 'Пустяк' },
  { difficulty: 10, name: 'Обычное дело' },
  { difficulty: 15, name: 'Трудно' },
  { difficulty: 20, name: 'Почти невозможно' },
];

/** What a form starts with. */
export const USUAL_DIFFICULTY = 12;

export const CHECK_EXAMPLES: readonly Example[] = [
  {
    id: 'haste',
    label: 'Страшная спешка',
    value: -5,
    text: 'Ты вскрываешь замок в страшной спешке: за спиной уже топочет стража.',
  },
  { id: 'drunk', label: 'Хмель', value: -3, text: 'В голове хмель, а тебе надо всадить стрелу в мишень.' },
  {
    id: 'familiar',
    label: 'Знакомое дело',
    value: 3,
    text: 'Ты берёшься за хворь, которую тебе уже доводилось лечить.',
  },
  {
    id: 'goodwill',
    label: 'Тебя ценят',
    value: 5,
    text: 'Ты убеждаешь того, кто и так о тебе самого высокого мнения.',
  },
];

export const EDGE_EXAMPLES: readonly EdgeExample[] = [
  { id: 'cover', label: 'За ящиком', value: 1, standing: true, use: 'defence', text: 'Укрыться за ящиком.' },
  {
    id: 'sharp',
    label: 'Острое оружие',
    value: 1,
    standing: true,
    use: 'attack',
    text: 'Драться отлично наточенным оружием.',
  },
  {
    id: 'poison',
    label: 'Яд на клинке',
    value: 2,
    standing: true,
    use: 'attack',
    text: 'Нанести яд на кинжал.',
  },
  {
    id: 'ambush',
    label: 'Засада',
    value: 2,
    standing: false,
    use: 'attack',
    text: 'Ударить из засады, пока враг тебя не заметил.',
  },
  {
    id: 'blind-foe',
    label: 'Враг ослеплён',
    value: 3,
    standing: false,
    use: 'attack',
    text: 'Бить ослеплённого противника.',
  },
  {
    id: 'magic-shield',
    label: 'Магический щит',
    value: 3,
    standing: true,
    use: 'defence',
    text: 'Отбивать стрелы магическим щитом.',
  },
  {
    id: 'fireproof',
    label: 'Огнеупорные доспехи',
    value: 4,
    upTo: 5,
    standing: true,
    use: 'defence',
    text: 'Встретить дыхание дракона в огнеупорных доспехах.',
  },
  {
    id: 'immune',
    label: 'Иммунитет к яду',
    value: 4,
    upTo: 5,
    standing: true,
    use: 'defence',
    text: 'Не бояться яда в схватке с ядовитым чудищем: у тебя иммунитет.',
  },
  {
    id: 'decisive',
    label: 'Неоспоримый козырь',
    value: 4,
    upTo: 5,
    standing: false,
    use: 'both',
    text: 'Получить любое другое очень серьёзное преимущество, с которым не поспоришь.',
  },
  {
    id: 'poisoned',
    label: 'Отравление',
    value: -2,
    standing: true,
    use: 'both',
    text: 'Драться с ядом в крови.',
  },
];

export const CLASH_NAMES: Record<ClashOutcome, string> = {
  'minor-weakening': 'Малое ослабление',
  weakening: 'Ослабление',
  wound: 'Ранение',
  'serious-wound': 'Серьёзное ранение',
  rout: 'Лёгкая победа',
};
