import type { ComponentChildren, JSX } from 'preact';
import { READY_MADE } from '../../../book/pbta/ready-made.ts';
import type { Pbta } from '../../../state/pbta/game.ts';
import type { Roster } from '../../../state/saved/roster.ts';
import { ROSTER_WORDS } from '../../../words/saved/pbta.ts';
import { HeroChips } from '../../heroes/HeroChips.tsx';
import { Jumps, Pane } from '../../heroes/Pane.tsx';
import { MoveList } from '../../heroes/pbta/MoveList.tsx';
import { RollLog } from '../../heroes/RollLog.tsx';
import { PartyAdmin } from '../PartyAdmin.tsx';
import { Party } from './Party.tsx';

/** The children are the prompts for a stuck GM, which the page renders from content. */
export function GmScreen({
  roster,
  children,
}: {
  roster: Roster<Pbta>;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="desk">
      <Jumps to={{ party: 'Отряд', moves: 'Действия', stuck: 'Подсказки', log: 'Журнал' }} />
      <Pane id="party" title="Отряд">
        <Party roster={roster} />
      </Pane>
      <div class="tall">
        <Pane id="moves" title="Действия">
          <MoveList player={roster.player.value}>
            <HeroChips roster={roster} legend="Кто бросает" partyOnly />
          </MoveList>
        </Pane>
        <Pane id="stuck" title="Если ничего не приходит в голову">
          {children}
        </Pane>
      </div>
      <div>
        <RollLog roster={roster} words={ROSTER_WORDS} />
        <PartyAdmin roster={roster} words={ROSTER_WORDS} readyMade={READY_MADE} />
      </div>
    </div>
  );
}
