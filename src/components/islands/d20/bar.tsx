import { openRoster } from '../../../state/d20/stored.ts';
import { ROSTER_WORDS } from '../../../words/saved/d20.ts';
import { HeroBar } from '../../heroes/HeroBar.tsx';
import { renderAs } from '../../ui/ids.tsx';

export const mountBar = (target: Element): void =>
  renderAs('bar', <HeroBar roster={openRoster()} words={ROSTER_WORDS} />, target);
