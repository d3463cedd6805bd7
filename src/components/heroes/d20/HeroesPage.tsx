import type { JSX } from 'preact';
import { READY_MADE } from '../../../content/ready-made/d20.ts';
import { newHero } from '../../../rules/d20/hero.ts';
import { SkillCheck } from '../../widgets/d20/SkillCheck.tsx';
import { HeroesDesk } from '../HeroesDesk.tsx';
import { kit } from './kit.tsx';
import { Sheet } from './Sheet.tsx';

export function HeroesPage(): JSX.Element {
  return (
    <HeroesDesk
      kit={kit}
      readyMade={READY_MADE}
      newHero={newHero}
      sheet={(hero) => <Sheet key={hero.id} hero={hero} />}
      rolls={() => <SkillCheck />}
    />
  );
}
