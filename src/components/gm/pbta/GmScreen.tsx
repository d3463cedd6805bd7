import type { ComponentChildren, JSX } from 'preact';
import { READY_MADE } from '../../../content/ready-made/pbta.ts';
import { HeroChips } from '../../heroes/HeroChips.tsx';
import { Jumps, Pane } from '../../heroes/Pane.tsx';
import { edit } from '../../heroes/pbta/edit.ts';
import { kit } from '../../heroes/pbta/kit.tsx';
import { MoveList } from '../../heroes/pbta/MoveList.tsx';
import { RollLog } from '../../heroes/RollLog.tsx';
import { PartyAdmin } from '../PartyAdmin.tsx';
import { Party } from './Party.tsx';

/** The children are the prompts for a stuck GM, which the page renders from content. */
export function GmScreen({ children }: { children?: ComponentChildren }): JSX.Element {
  return (
    <div class="desk">
      <Jumps to={{ party: 'Отряд', moves: 'Действия', stuck: 'Подсказки', log: 'Журнал' }} />
      <Pane id="party" title="Отряд">
        <Party />
      </Pane>
      <div class="tall">
        <Pane id="moves" title="Действия">
          <MoveList>
            <HeroChips roster={kit.roster} legend="Кто бросает" partyOnly />
          </MoveList>
        </Pane>
        <Pane id="stuck" title="Если ничего не приходит в голову">
          {children}
        </Pane>
      </div>
      <div>
        <RollLog kit={kit} />
        <PartyAdmin
          kit={kit}
          readyMade={READY_MADE}
          setInParty={(hero, inParty) => edit(hero, { inParty })}
        />
      </div>
    </div>
  );
}
