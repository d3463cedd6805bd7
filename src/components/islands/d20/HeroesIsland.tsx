import type { JSX } from 'preact';
import { openRoster } from '../../../state/d20/stored.ts';
import { HeroesPage } from '../../heroes/d20/HeroesPage.tsx';
import { InBrowser } from '../../ui/screens/InBrowser.tsx';

export function HeroesIsland(): JSX.Element {
  return <InBrowser>{() => <HeroesPage roster={openRoster()} />}</InBrowser>;
}
