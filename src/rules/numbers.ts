export interface Range {
  readonly min: number;
  readonly max: number;
}

/** One labelled addend of a roll or a clash. `source` is an id; the site puts it into words. */
export interface Term {
  source: string;
  value: number;
  /** The reader's own name for it, where `source` is `own`. */
  name?: string;
}

/** A row of a table that is read by a total. Rows run from the best down; the last has no floor. */
export interface Band<Id extends string> {
  readonly id: Id;
  readonly min: number;
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const sumTerms = (terms: readonly { value: number }[]): number => sum(terms.map((term) => term.value));

/** The term alone, without the other fields of whatever carries it. */
export const toTerm = ({ source, value, name }: Term): Term => ({ source, value, ...(name && { name }) });

export const clamp = (value: number, { min, max }: Range): number => Math.min(max, Math.max(min, value));

export const isWithin = (value: number, range: Range): boolean =>
  Number.isInteger(value) && clamp(value, range) === value;

export function bandOf<Id extends string>(bands: readonly Band<Id>[], total: number): Id {
  return bands.reduceRight((worse, band) => (total >= band.min ? band : worse)).id;
}

/** The totals that fall in a band. An open end is infinite. */
export function bandRange<Id extends string>(bands: readonly Band<Id>[], id: Id): Range {
  const index = bands.findIndex((band) => band.id === id);
  return { min: bands[index]?.min ?? -Infinity, max: (bands[index - 1]?.min ?? Infinity) - 1 };
}
