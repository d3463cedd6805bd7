/** The words of the 2д6 game's tables. The numbers beside them come from the engine. */
import type { Outcome } from '../../rules/pbta/bands.ts';
import type { Armor, HarmBand, HarmCategory } from '../../rules/pbta/harm.ts';
import type { Stat } from '../../rules/pbta/stats.ts';

export const STAT_NAMES: Record<Stat, { short: string; full: string }> = {
  str: { short: 'Сил', full: 'Сила' },
  dex: { short: 'Лов', full: 'Ловкость' },
  con: { short: 'Тел', full: 'Телосложение' },
  int: { short: 'Инт', full: 'Интеллект' },
  wis: { short: 'Муд', full: 'Мудрость' },
  cha: { short: 'Хар', full: 'Харизма' },
};

export const OUTCOME_NAMES: Record<Outcome, string> = {
  success: 'успех',
  partial: 'успех с ценой',
  miss: 'провал',
};

export const BASIC_OUTCOMES: Record<Outcome, string> = {
  success: 'Всё вышло как задумано.',
  partial: 'Вышло, но не гладко: мастер сделает ход против тебя и расскажет, что осложнилось.',
  miss: 'Не вышло ничего, и стало только хуже. Насколько жёстко, решает мастер.',
};

export const ARMOR_NAMES: Record<Armor, string> = {
  none: 'без брони',
  light: 'лёгкая',
  medium: 'средняя',
  heavy: 'тяжёлая',
};

export const CATEGORY_NAMES: Record<HarmCategory, { short: string; full: string }> = {
  bruising: { short: 'Синяк или шрам', full: 'Это может оставить синяк или шрам' },
  deadly: { short: 'Может убить', full: 'Это может тебя убить' },
  mangling: {
    short: 'Кусок мяса',
    full: 'Это может сделать из тебя кусок мёртвого, изуродованного мяса',
  },
};

/** How each cell of the harm table feels. What it costs is derived from the engine's table. */
export const HARM_REMARKS: Record<HarmCategory, Record<HarmBand, string>> = {
  bruising: {
    '13+': 'Да плевать.',
    '10-12': 'Ерунда.',
    '7-9': 'А вот это больно.',
    '6-': 'Прилетело откуда не ждали.',
  },
  deadly: {
    '13+': 'Пронесло.',
    '10-12': 'Больно до чёртиков, но обошлось.',
    '7-9': 'Досталось крепко, и всё же ты жив.',
    '6-': 'Кишки наружу.',
  },
  mangling: {
    '13+': 'Боль адская, но за тебя вступились сами боги.',
    '10-12': 'Боль адская, а уцелел ты чудом.',
    '7-9': 'Весь мир — сплошная боль. Зато живой.',
    '6-': 'И ты ещё дышишь?',
  },
};

export const ARMOR_TEXTS: Record<Armor, string> = {
  none: 'Доспехов нет.',
  light: 'Лёгкие доспехи.',
  medium: 'Средние доспехи.',
  heavy: 'Тяжёлые доспехи.',
};
