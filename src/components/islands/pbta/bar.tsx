import { openRoster } from '../../../state/pbta/stored.ts';
import { ROSTER_WORDS } from '../../../words/saved/pbta.ts';
import { HeroBar } from '../../heroes/HeroBar.tsx';
import { renderAs } from '../../ui/ids.tsx';

export const mountBar = (target: Element): void =>
  renderAs('bar', <HeroBar roster={openRoster()} words={ROSTER_WORDS} />, target);
