/** Numbers as Russian typography sets them. */
import { sum, type Range } from '../rules/numbers.ts';

const pluralRules = new Intl.PluralRules('ru');

export const number = (value: number): string => String(value).replace('-', '−');

export const signed = (value: number): string => (value > 0 ? `+${value}` : number(value));

/** An addend as it continues a formula: « + 2», « − 1», or nothing for zero. */
export const addend = (value: number): string =>
  value ? `\u00a0${value > 0 ? '+' : '−'}\u00a0${Math.abs(value)}` : '';

/** The forms for 1, 2 and 5. */
export type Forms = readonly [string, string, string];

function plural(count: number, [one, few, many]: Forms): string {
  const form = pluralRules.select(count);
  return form === 'one' ? one : form === 'few' ? few : many;
}

export const counted = (count: number, forms: Forms): string =>
  `${number(count)}\u00a0${plural(count, forms)}`;

export const percent = (count: number, outOf: number): string =>
  `${String(Math.round((count / outOf) * 1000) / 10).replace('.', ',')}%`;

/**
 * The parts of a whole as percentages that add up to 100. All are rounded down, and the tenths left over
 * go to those that lost the most, the earlier first.
 */
export function shares(counts: readonly number[]): string[] {
  const whole = sum(counts);
  const parts = counts.map((count) => ({
    tenths: Math.floor((count * 1000) / whole),
    lost: (count * 1000) % whole,
  }));
  const spare = 1000 - sum(parts.map(({ tenths }) => tenths));
  const raised = [...parts].sort((a, b) => b.lost - a.lost).slice(0, spare);
  return parts.map((part) => percent(part.tenths + (raised.includes(part) ? 1 : 0), 1000));
}

export function rangeLabel({ min, max }: Range): string {
  if (max === Infinity) return `${min}+`;
  if (min === -Infinity) return max < 0 ? `меньше ${max + 1}` : `${max}−`;
  return `${min}–${max}`;
}

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const heroName = ({ name }: { name: string }): string => name.trim() || 'Безымянный';
