import type { JSX } from 'preact';
import { openRoster } from '../../../state/pbta/stored.ts';
import { HeroesPage } from '../../heroes/pbta/HeroesPage.tsx';
import { InBrowser } from '../../ui/screens/InBrowser.tsx';

export function HeroesIsland(): JSX.Element {
  return <InBrowser>{() => <HeroesPage roster={openRoster()} />}</InBrowser>;
}
