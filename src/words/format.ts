/** Numbers as Russian typography sets them. */
import type { Range } from '../rules/numbers.ts';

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

export function rangeLabel({ min, max }: Range): string {
  if (max === Infinity) return `${min}+`;
  if (min === -Infinity) return max < 0 ? `меньше ${max + 1}` : `${max}−`;
  return `${min}–${max}`;
}

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const heroName = ({ name }: { name: string }): string => name.trim() || 'Безымянный';
