import type { JSX } from 'preact';
import { READY_MADE } from '../../../book/pbta/ready-made.ts';
import { newHero } from '../../../rules/pbta/hero.ts';
import type { Pbta } from '../../../state/pbta/game.ts';
import type { Roster } from '../../../state/saved/roster.ts';
import { ROSTER_WORDS } from '../../../words/saved/pbta.ts';
import { HeroesDesk } from '../HeroesDesk.tsx';
import { Downtime } from './Downtime.tsx';
import { MoveList } from './MoveList.tsx';
import { Sheet } from './Sheet.tsx';

export function HeroesPage({ roster }: { roster: Roster<Pbta> }): JSX.Element {
  return (
    <HeroesDesk
      roster={roster}
      words={ROSTER_WORDS}
      readyMade={READY_MADE}
      newHero={newHero}
      sheet={(hero) => <Sheet key={hero.id} roster={roster} hero={hero} />}
      rolls={(hero) => [
        <MoveList player={roster.player.value} />,
        <Downtime session={roster.session} heroes={[hero]} />,
      ]}
    />
  );
}
