import type { HeroPatch } from '../../../rules/pbta/edit.ts';
import type { Hero } from '../../../rules/pbta/hero.ts';
import type { HeroAction } from '../../../rules/pbta/step.ts';
import { typingKey } from '../../../state/history.ts';
import { store } from '../../../state/pbta/store.ts';

export interface SheetProps {
  hero: Hero;
}

export const act = ({ id }: Hero, action: HeroAction): void => void store.play({ ...action, heroId: id });

export const edit = ({ id }: Hero, patch: HeroPatch): void =>
  void store.play({ type: 'edit', heroId: id, patch }, { merge: typingKey(id, patch) });
