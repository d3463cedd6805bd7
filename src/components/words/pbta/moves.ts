/** The 2д6 engine's ids, put into Russian. */
import { moveById, type Move } from '../../../book/moves.ts';
import { OUTCOME_NAMES, STAT_NAMES } from '../../../content/tables/pbta/rolls.ts';
import { bandRange, type Term } from '../../../rules/numbers.ts';
import { BANDS, type Outcome } from '../../../rules/pbta/bands.ts';
import type { Counter } from '../../../rules/pbta/hero.ts';
import type { Expiry, Modifier } from '../../../rules/pbta/modifiers.ts';
import { STAT_CAP, STATS } from '../../../rules/pbta/stats.ts';
import type { Event, Refusal } from '../../../rules/pbta/table.ts';
import { counted, rangeLabel, signed, type Forms } from '../format.ts';

export const COUNTER_FORMS: Record<Counter, Forms> = {
  holds: ['шанс', 'шанса', 'шансов'],
  ammo: ['заряд', 'заряда', 'зарядов'],
  rations: ['рацион', 'рациона', 'рационов'],
};

const SOURCE_NAMES = new Map([
  ...STATS.map((stat) => [stat, STAT_NAMES[stat].short] as const),
  ['stat', 'характеристика'],
  ['bond', 'связь'],
  ['armor', 'броня'],
  ['bonus', 'модификатор'],
  ['cap', `потолок ${signed(STAT_CAP)}`],
  ['pain', 'боль'],
]);

export const EXPIRY_NAMES: Record<Expiry, string> = {
  'next-roll': 'на следующий бросок',
  'scene-roll': 'на первый бросок в сцене',
  communion: 'до общения с божеством',
  healed: 'до излечения раны',
  removed: 'пока не уберёшь',
};

export const REFUSALS: Record<Refusal, string> = {
  'no-hero': 'Этого героя здесь больше нет.',
  'bad-dice': 'На кубиках такого не бывает.',
  'bad-value': 'Такое число не подходит.',
  'bad-pick': 'Это выбрать нельзя.',
  'no-bond': 'Для этого действия нужна связь с другим героем.',
  'no-holds': 'Шансов не осталось.',
  'no-ammo': 'Заряды кончились: выбери другое.',
  'holds-unspent': 'Сначала потрать шансы или закончи сцену.',
  'hit-unfinished': 'Сначала разбери прошлый удар.',
  'nothing-owed': 'Выбор уже сделан.',
};

export const bandLabel = (outcome: Outcome): string => rangeLabel(bandRange(BANDS, outcome));

export const outcomeLabel = (outcome: Outcome): string => `${OUTCOME_NAMES[outcome]} (${bandLabel(outcome)})`;

export const termLabel = ({ source, name }: Term): string =>
  name || (SOURCE_NAMES.get(source) ?? moveById(source)?.name ?? 'от мастера');

/** What a move adds, where it has no choice of stats. */
export function addsLabel({ adds }: Move): string | undefined {
  if (adds === 'bond') return 'Связь';
  return adds.length === 1 && adds[0] ? STAT_NAMES[adds[0]].short : undefined;
}

/** The condition of a conditional modifier, in the words of the move that gave it. */
export function conditionOf({ source, conditional }: Omit<Modifier, 'key'>): string | undefined {
  const move = conditional ? moveById(source) : undefined;
  const effects = [...Object.values(move?.outcomes ?? {}), ...(move?.options ?? [])].flatMap(
    (part) => part.effects ?? [],
  );
  return effects.flatMap((effect) => (effect.type === 'modifier' && effect.when) || [])[0];
}

/** When a modifier counts and when it ends. */
export function modifierScope(modifier: Omit<Modifier, 'key'>): string {
  const condition = conditionOf(modifier);
  return [
    modifier.onlyThisMove && 'к этому действию',
    EXPIRY_NAMES[modifier.until],
    condition && `(${condition})`,
  ]
    .filter(Boolean)
    .join(' ');
}

export const modifierLabel = (modifier: Term): string => `${signed(modifier.value)} ${termLabel(modifier)}`;

const PLAIN_EVENTS: Partial<Record<Event['type'], string>> = {
  xp: '+1 очко опыта',
  'bond-reset': 'связь дошла до +4 и упала до +1',
  'harm-averted': 'урон сведён на нет',
  'prayer-lost': 'молитва потеряна до общения с божеством',
  'prayers-restored': 'потерянные молитвы возвращаются',
  'pains-cleared': 'боль проходит',
  'choices-dropped': 'несделанный выбор пропадает',
  died: 'героическая смерть: герой погибает',
};

/** What an event did to a sheet; nothing for those that the widget shows in its own way. */
export function eventText(event: Event): string | undefined {
  switch (event.type) {
    case 'modifier-gained':
      return `${signed(event.modifier.value)} ${modifierScope(event.modifier)}`;
    case 'modifier-held':
      return `${signed(event.modifier.value)} за это уже есть, дважды не считается`;
    case 'modifier-ended':
      return `снимается ${modifierLabel(event.modifier)}`;
    case 'level':
      return `новый уровень: ${event.level}-й`;
    case 'counter': {
      const amount = counted(event.by, COUNTER_FORMS[event.counter]);
      if (event.counter !== 'rations' || event.by < 0) return event.by > 0 ? `+${amount}` : amount;
      return event.by ? `+${amount} в запас, а расход за путь спиши как обычно` : 'сберечь рационы не вышло';
    }
    default:
      return PLAIN_EVENTS[event.type];
  }
}
