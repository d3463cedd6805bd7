import { signal } from '@preact/signals';
import type { PickDetails, SheetFields } from './SheetFields.tsx';

/** The parts of the move roller that only a hero needs. They arrive with the hero bar, which fills this in. */
export const heroParts = signal<{ SheetFields: typeof SheetFields; PickDetails: typeof PickDetails } | null>(
  null,
);
