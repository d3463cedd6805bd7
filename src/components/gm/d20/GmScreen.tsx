import type { ComponentChildren, JSX } from 'preact';
import { READY_MADE } from '../../../content/ready-made/d20.ts';
import { edit } from '../../heroes/d20/edit.ts';
import { kit } from '../../heroes/d20/kit.tsx';
import { Rest } from '../../heroes/d20/Rest.tsx';
import { HeroChips } from '../../heroes/HeroChips.tsx';
import { Jumps, Pane } from '../../heroes/Pane.tsx';
import { RollLog } from '../../heroes/RollLog.tsx';
import { SkillCheck } from '../../widgets/d20/SkillCheck.tsx';
import { NoParty, PartyAdmin } from '../PartyAdmin.tsx';
import { Fight } from './Fight.tsx';
import { table } from './tracker.ts';

/** The children are the table of odds, which the page renders once at build time. */
export function GmScreen({ children }: { children?: ComponentChildren }): JSX.Element {
  const party = table.value.heroes.filter((hero) => hero.inParty);
  return (
    <div class="desk">
      <Jumps to={{ fight: 'Бой', check: 'Проверка', rest: 'Отдых', log: 'Журнал' }} />
      <Pane id="fight" title="Бой">
        {party.length === 0 && <NoParty kit={kit} readyMade={READY_MADE} />}
        <Fight />
      </Pane>
      <div class="tall">
        <Pane id="check" title="Проверка">
          <HeroChips roster={kit.roster} legend="Кто бросает" partyOnly />
          <SkillCheck />
          {children}
        </Pane>
        <Pane id="rest" title="Отдых отряда">
          <Rest heroes={party} />
        </Pane>
      </div>
      <div>
        <RollLog kit={kit} />
        <PartyAdmin
          kit={kit}
          readyMade={READY_MADE}
          setInParty={({ id }, inParty) => edit(id, { inParty })}
        />
      </div>
    </div>
  );
}
