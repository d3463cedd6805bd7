import type { ComponentChildren, JSX } from 'preact';
import type { Hero } from '../../../rules/pbta/hero.ts';
import type { Pbta } from '../../../state/pbta/game.ts';
import type { Roster } from '../../../state/saved/roster.ts';
import { Drawer } from '../../heroes/Drawer.tsx';
import { useInbox } from '../../heroes/exchange/use-inbox.tsx';
import { Journal } from '../../heroes/Journal.tsx';
import { Party } from '../../heroes/Party.tsx';
import { Downtime } from '../../heroes/pbta/Downtime.tsx';
import { GAME } from '../../heroes/pbta/game.ts';
import { MoveGrid } from '../../heroes/pbta/MoveGrid.tsx';
import { PlayCard } from '../../heroes/pbta/PlayCard.tsx';
import { Sheet } from '../../heroes/pbta/Sheet.tsx';
import { StageTray } from '../../heroes/pbta/StageTray.tsx';
import { tileNote } from '../../heroes/pbta/tile-note.tsx';
import { HARM, PLAIN, useStage } from '../../heroes/pbta/use-stage.ts';
import { PlayBar } from '../../heroes/PlayBar.tsx';
import '../../heroes/screen.css';
import { useEditing } from '../../heroes/use-editing.ts';
import { Notepad } from '../Notepad.tsx';
import { partyOf } from '../party.ts';
import { NoParty, Settings } from '../Settings.tsx';
import { OwnMoves } from './OwnMoves.tsx';
import { prompts } from './Prompts.tsx';
import { Threats } from './Threats.tsx';

/** The children are all the prompts for a stuck GM, which the page renders from content. */
export function GmScreen({
  roster,
  children,
}: {
  roster: Roster<Pbta>;
  children?: ComponentChildren;
}): JSX.Element {
  const screen = { roster, game: GAME };
  const { party, player } = partyOf(roster);
  const { session, hero } = player;
  const stage = useStage(hero);
  const [editing, edit] = useEditing(hero);
  const inbox = useInbox(screen, true);
  const turnTo = (next: Hero): void => {
    roster.choose(next.id);
    stage.turnTo(next);
    scrollTo(0, 0);
  };

  return (
    <div class="screen">
      <div class="column">
        {hero ? (
          <Party heroes={party} chosen={hero} note={tileNote} onChoose={turnTo} />
        ) : (
          <NoParty {...screen} />
        )}
        <MoveGrid id="moves" hero={hero} stage={stage} own={roster.save.value.prep.moves} />
        {hero && (
          <PlayCard
            roster={roster}
            hero={hero}
            onStat={(stat) => stage.show({ id: PLAIN, stat })}
            onEdit={() => edit(hero.id)}
          />
        )}
        <Downtime session={session} heroes={party} type="commune" />
        <Threats
          roster={roster}
          hero={hero}
          onStrike={({ category }) => stage.show({ id: HARM, category })}
        />
      </div>
      <div class="column">
        <StageTray {...screen} player={player} stage={stage} prompts={prompts} />
        {hero && editing && (
          <div data-editor>
            <Sheet key={hero.id} session={session} hero={hero} onDone={() => edit(undefined)} />
          </div>
        )}
        <OwnMoves roster={roster} />
      </div>
      <div class="column">
        <Journal {...screen} />
        <Notepad roster={roster} />
        <Drawer id="stuck" title="Если ничего не приходит в голову">
          {children}
        </Drawer>
        <Settings {...screen} inbox={inbox} onNew={edit} />
      </div>
      {inbox.dialog}
      <PlayBar roster={roster} jumps={{ log: 'Журнал', settings: 'Настройки' }}>
        <Downtime session={session} heroes={party} type="end-scene" onHit={turnTo} />
      </PlayBar>
    </div>
  );
}
