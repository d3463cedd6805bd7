import { useState } from 'preact/hooks';
import type { Range } from '../../../rules/numbers.ts';
import { tickedAtFirst, type Hero } from '../../../rules/pbta/hero.ts';
import type { Extras } from '../../../rules/pbta/play-move.ts';

/** How far the reader may push a roll from what the sheet gives. */
export const BONUS_REACH: Range = { min: -9, max: 9 };

interface HeroForm<Form> {
  form: Partial<Form>;
  change(patch: Partial<Form>): void;
  clear(): void;
}

/** What the reader has filled in for one hero's roll. It is empty again for any other hero. */
export function useHeroForm<Form extends Pick<Extras, 'applied'>>(
  sheet: Hero,
  initial: Partial<Form> = {},
): HeroForm<Form> {
  const [kept, setKept] = useState<{ form: Partial<Form>; sheet: Hero }>();
  const own: Partial<Form> = kept?.sheet.id === sheet.id ? kept.form : initial;
  // Keys are reused, so a tick lapses once the hero's modifiers change.
  const form =
    kept?.sheet.id === sheet.id && kept.sheet.modifiers === sheet.modifiers
      ? own
      : { ...own, applied: tickedAtFirst(sheet) };
  return {
    form,
    change: (patch) => setKept({ form: { ...form, ...patch }, sheet }),
    clear: () => setKept(undefined),
  };
}
