import type { ComponentChildren, JSX } from 'preact';
import type { Roster } from '../../state/saved/roster.ts';
import type { GameTypes } from '../../state/session.ts';
import './HeroBar.css';
import { StorageAlerts } from './StorageAlerts.tsx';
import { Undo } from './Undo.tsx';

interface Props<G extends GameTypes> {
  roster: Roster<G>;
  /** The ids and titles of the page's parts. */
  jumps: Record<string, string>;
  children?: ComponentChildren;
}

/** The bar of a sheet or a GM's screen: the way to its parts, and its one undo. */
export function PlayBar<G extends GameTypes>({ roster, jumps, children }: Props<G>): JSX.Element {
  const used = roster.player.value.hero || roster.session.receipts.value.length > 0;
  return (
    <aside id="hero-bar" aria-label="Кто играет">
      <StorageAlerts roster={roster} />
      {used && (
        <div class="bar play-bar">
          {children}
          {Object.entries(jumps).map(([id, title]) => (
            <a class="button" href={`#${id}`}>
              {title}
            </a>
          ))}
          <Undo session={roster.session} />
        </div>
      )}
    </aside>
  );
}
