import type { JSX } from 'preact';
import { READY_MADE } from '../../../content/ready-made/pbta.ts';
import { newHero } from '../../../rules/pbta/hero.ts';
import { HeroesDesk } from '../HeroesDesk.tsx';
import { Downtime } from './Downtime.tsx';
import { kit } from './kit.tsx';
import { MoveList } from './MoveList.tsx';
import { Sheet } from './Sheet.tsx';

export function HeroesPage(): JSX.Element {
  return (
    <HeroesDesk
      kit={kit}
      readyMade={READY_MADE}
      newHero={newHero}
      sheet={(hero) => <Sheet key={hero.id} hero={hero} />}
      rolls={(hero) => [<MoveList />, <Downtime heroes={[hero]} />]}
    />
  );
}
