import type { JSX } from 'preact';
import { READY_MADE } from '../../../book/d20/ready-made.ts';
import { newHero } from '../../../rules/d20/hero.ts';
import type { D20 } from '../../../state/d20/game.ts';
import type { Roster } from '../../../state/saved/roster.ts';
import { ROSTER_WORDS } from '../../../words/saved/d20.ts';
import { SkillCheck } from '../../widgets/d20/SkillCheck.tsx';
import { HeroesDesk } from '../HeroesDesk.tsx';
import { Sheet } from './Sheet.tsx';

export function HeroesPage({ roster }: { roster: Roster<D20> }): JSX.Element {
  return (
    <HeroesDesk
      roster={roster}
      words={ROSTER_WORDS}
      readyMade={READY_MADE}
      newHero={newHero}
      sheet={(hero) => <Sheet key={hero.id} roster={roster} hero={hero} />}
      rolls={() => <SkillCheck player={roster.player.value} setting="page" />}
    />
  );
}
