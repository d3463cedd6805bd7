import type { ComponentChildren, JSX } from 'preact';
import { READY_MADE } from '../../../book/d20/ready-made.ts';
import type { D20 } from '../../../state/d20/game.ts';
import type { Roster } from '../../../state/saved/roster.ts';
import { ROSTER_WORDS } from '../../../words/saved/d20.ts';
import { Rest } from '../../heroes/d20/Rest.tsx';
import { HeroChips } from '../../heroes/HeroChips.tsx';
import { Jumps, Pane } from '../../heroes/Pane.tsx';
import { RollLog } from '../../heroes/RollLog.tsx';
import { SkillCheck } from '../../widgets/d20/SkillCheck.tsx';
import { NoParty, PartyAdmin } from '../PartyAdmin.tsx';
import { FightTracker } from './FightTracker.tsx';

/** The children are the table of odds, which the page renders once at build time. */
export function GmScreen({
  roster,
  children,
}: {
  roster: Roster<D20>;
  children?: ComponentChildren;
}): JSX.Element {
  const { session } = roster;
  const party = session.table.value.heroes.filter((hero) => hero.inParty);
  return (
    <div class="desk">
      <Jumps to={{ fight: 'Бой', check: 'Проверка', rest: 'Отдых', log: 'Журнал' }} />
      <Pane id="fight" title="Бой">
        {party.length === 0 && <NoParty roster={roster} readyMade={READY_MADE} />}
        <FightTracker session={session} />
      </Pane>
      <div class="tall">
        <Pane id="check" title="Проверка">
          <HeroChips roster={roster} legend="Кто бросает" partyOnly />
          <SkillCheck player={roster.player.value} setting="page" />
          {children}
        </Pane>
        <Pane id="rest" title="Отдых отряда">
          <Rest session={session} heroes={party} />
        </Pane>
      </div>
      <div>
        <RollLog roster={roster} words={ROSTER_WORDS} />
        <PartyAdmin roster={roster} words={ROSTER_WORDS} readyMade={READY_MADE} />
      </div>
    </div>
  );
}
