import type { JSX } from 'preact';
import type { Pbta } from '../../../state/pbta/game.ts';
import type { Roster } from '../../../state/saved/roster.ts';
import { HeroesDesk } from '../HeroesDesk.tsx';
import { Belongings } from '../Lists.tsx';
import { Downtime } from './Downtime.tsx';
import { FromAlly } from './FromAlly.tsx';
import { GAME } from './game.ts';
import { MoveGrid } from './MoveGrid.tsx';
import { PlayCard } from './PlayCard.tsx';
import { Prayers } from './Prayers.tsx';
import { Sheet } from './Sheet.tsx';
import { StageTray } from './StageTray.tsx';
import { tileNote } from './tile-note.tsx';
import { HARM, PLAIN, useStage } from './use-stage.ts';

export function HeroesPage({ roster }: { roster: Roster<Pbta> }): JSX.Element {
  const screen = { roster, game: GAME };
  const player = roster.player.value;
  const { session } = roster;
  const stage = useStage(player.hero);
  return (
    <HeroesDesk
      {...screen}
      note={tileNote}
      editor={(hero, onDone) => <Sheet key={hero.id} session={session} hero={hero} onDone={onDone} />}
      tools={(hero) => (
        <>
          <Downtime
            session={session}
            heroes={[hero]}
            type="end-scene"
            onHit={() => stage.show({ id: HARM })}
          />
          <FromAlly session={session} hero={hero} own={roster.save.value.prep.moves} />
        </>
      )}
      play={(hero, onEdit) => (
        <>
          <div class="column">
            <div class="first">
              <PlayCard
                roster={roster}
                hero={hero}
                onStat={(stat) => stage.show({ id: PLAIN, stat })}
                onEdit={onEdit}
              />
            </div>
            <MoveGrid id="rolls" hero={hero} stage={stage} own={roster.save.value.prep.moves} />
          </div>
          <div class="column">
            <StageTray {...screen} player={player} stage={stage} />
            <Belongings hero={hero}>
              <Prayers session={session} hero={hero} />
            </Belongings>
            <Downtime session={session} heroes={[hero]} type="commune" />
          </div>
        </>
      )}
    />
  );
}
