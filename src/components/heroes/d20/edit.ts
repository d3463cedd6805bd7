import type { HeroPatch } from '../../../rules/d20/step.ts';
import { typingKey } from '../../../state/history.ts';
import { store } from '../../../state/d20/store.ts';

export const edit = (id: string, patch: HeroPatch): void =>
  void store.play({ type: 'edit', id, patch }, { merge: typingKey(id, patch) });
