import type { ComponentChildren, JSX } from 'preact';
import { openRoster } from '../../../state/pbta/stored.ts';
import { GmScreen } from '../../gm/pbta/GmScreen.tsx';
import { InBrowser } from '../../ui/screens/InBrowser.tsx';

export function GmIsland({ children }: { children?: ComponentChildren }): JSX.Element {
  return <InBrowser>{() => <GmScreen roster={openRoster()}>{children}</GmScreen>}</InBrowser>;
}
