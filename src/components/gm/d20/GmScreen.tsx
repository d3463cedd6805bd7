import type { ComponentChildren, JSX } from 'preact';
import type { D20 } from '../../../state/d20/game.ts';
import type { Roster } from '../../../state/saved/roster.ts';
import { stateLine } from '../../../words/d20/terms.ts';
import { heroName } from '../../../words/format.ts';
import { GAME } from '../../heroes/d20/game.ts';
import { skillNames } from '../../heroes/d20/PlayCard.tsx';
import { PlayCheck } from '../../heroes/d20/PlayCheck.tsx';
import { Rest } from '../../heroes/d20/Rest.tsx';
import { Sheet } from '../../heroes/d20/Sheet.tsx';
import { Drawer } from '../../heroes/Drawer.tsx';
import { useInbox } from '../../heroes/exchange/use-inbox.tsx';
import { CopyResult, Journal } from '../../heroes/Journal.tsx';
import { Pane } from '../../heroes/Pane.tsx';
import { Party } from '../../heroes/Party.tsx';
import { PlayBar } from '../../heroes/PlayBar.tsx';
import '../../heroes/screen.css';
import { useEditing } from '../../heroes/use-editing.ts';
import { Notepad } from '../Notepad.tsx';
import { partyOf } from '../party.ts';
import { NoParty, Settings } from '../Settings.tsx';
import { Encounters } from './Encounters.tsx';
import { FightTracker } from './FightTracker.tsx';

/** The children are the table of odds, which the page renders once at build time. */
export function GmScreen({
  roster,
  children,
}: {
  roster: Roster<D20>;
  children?: ComponentChildren;
}): JSX.Element {
  const screen = { roster, game: GAME };
  const {
    party,
    player: { session, hero },
  } = partyOf(roster);
  const [editing, edit] = useEditing(hero);
  const inbox = useInbox(screen, true);

  return (
    <div class="screen">
      <div class="column">
        <section id="check" class="stack checking" aria-label="Проверка">
          {hero ? (
            <Party
              wide
              heroes={party}
              chosen={hero}
              note={(one) => `${stateLine(one)} · ${skillNames(one)}`}
              onChoose={({ id }) => roster.choose(id)}
            />
          ) : (
            <NoParty {...screen} />
          )}
          <PlayCheck {...screen} hero={hero} party={party} />
        </section>
        {hero && editing && (
          <div data-editor>
            <Sheet key={hero.id} session={session} hero={hero} onDone={() => edit(undefined)} />
          </div>
        )}
      </div>
      <div class="column">
        <Pane id="fight" title="Бой" class={session.table.value.fight.opening ? 'first' : undefined}>
          <FightTracker session={session} copy={(stamp) => <CopyResult {...screen} stamp={stamp} />} />
        </Pane>
        <Encounters roster={roster} />
        <Pane id="rest" title="Отдых отряда">
          <Rest session={session} heroes={party} />
        </Pane>
      </div>
      <div class="column">
        <Journal {...screen} />
        {hero && (
          <button type="button" class="link" onClick={() => edit(hero.id)}>
            Править лист: {heroName(hero)}
          </button>
        )}
        <Notepad roster={roster} />
        <Drawer id="odds" title="Вероятности">
          {children}
        </Drawer>
        <Settings {...screen} inbox={inbox} onNew={edit} />
      </div>
      {inbox.dialog}
      <PlayBar
        roster={roster}
        jumps={{ check: 'Проверка', fight: 'Бой', log: 'Журнал', settings: 'Настройки' }}
      />
    </div>
  );
}
