/** The words of the 2д6 game's stats and outcomes. */
import type { Outcome } from '../../../rules/pbta/bands.ts';
import type { Stat } from '../../../rules/pbta/stats.ts';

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
  partial: 'частичный успех',
  miss: 'провал',
};

export const BASIC_OUTCOMES: Record<Outcome, string> = {
  success: 'Всё вышло как задумано.',
  partial: 'Вышло, но не гладко: мастер сделает ход против тебя и расскажет, что осложнилось.',
  miss: 'Не вышло ничего, и стало только хуже. Насколько хуже, решает мастер.',
};
