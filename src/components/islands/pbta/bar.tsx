import { render } from 'preact';
import { openRoster } from '../../../state/pbta/stored.ts';
import { ROSTER_WORDS } from '../../../words/saved/pbta.ts';
import { HeroBar } from '../../heroes/HeroBar.tsx';

export const mountBar = (target: Element): void =>
  render(<HeroBar roster={openRoster()} words={ROSTER_WORDS} />, target);
