import { render } from 'preact';
import { openRoster } from '../../../state/d20/stored.ts';
import { ROSTER_WORDS } from '../../../words/saved/d20.ts';
import { HeroBar } from '../../heroes/HeroBar.tsx';

export const mountBar = (target: Element): void =>
  render(<HeroBar roster={openRoster()} words={ROSTER_WORDS} />, target);
