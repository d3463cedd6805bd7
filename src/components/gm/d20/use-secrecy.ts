import { useState } from 'preact/hooks';
import type { Fight } from '../../../rules/d20/fight.ts';
import { HIDE_VALUES_KEY } from '../../../state/keys.ts';
import { readText, writeText } from '../../../state/preferences.ts';

/** Whether advantages' points are kept from the players. Opening them shows one attack's, and the setting stays on. */
export interface Secrecy {
  on: boolean;
  hidden: boolean;
  turn(on: boolean): void;
  open(): void;
}

export function useSecrecy(fight: Fight, lastAttack: string | undefined): Secrecy {
  // Remembered, so that a reload does not show the players what they must not yet know.
  const [on, setOn] = useState(() => readText(HIDE_VALUES_KEY) === 'yes');
  const [openedAt, setOpenedAt] = useState<string>();
  const moment = `${fight.turn} ${fight.members.filter(({ acted }) => acted).length} ${lastAttack}`;
  return {
    on,
    hidden: on && openedAt !== moment,
    turn(next) {
      setOn(next);
      setOpenedAt(undefined);
      writeText(HIDE_VALUES_KEY, next ? 'yes' : 'no');
    },
    open: () => setOpenedAt(moment),
  };
}
