import type { JSX } from 'preact';
import type { D20 } from '../../../state/d20/game.ts';
import type { Roster } from '../../../state/saved/roster.ts';
import { stateLine } from '../../../words/d20/terms.ts';
import { HeroesDesk } from '../HeroesDesk.tsx';
import { Belongings } from '../Lists.tsx';
import { Pane } from '../Pane.tsx';
import { GAME } from './game.ts';
import { PlayCard } from './PlayCard.tsx';
import { PlayCheck } from './PlayCheck.tsx';
import { Rest } from './Rest.tsx';
import { Sheet } from './Sheet.tsx';

export function HeroesPage({ roster }: { roster: Roster<D20> }): JSX.Element {
  const screen = { roster, game: GAME };
  const { session } = roster;
  return (
    <HeroesDesk
      {...screen}
      note={stateLine}
      editor={(hero, onDone) => <Sheet key={hero.id} session={session} hero={hero} onDone={onDone} />}
      play={(hero, onEdit) => (
        <>
          <div class="column">
            <PlayCard roster={roster} hero={hero} onEdit={onEdit} />
            <div id="rolls">
              <PlayCheck {...screen} hero={hero} />
            </div>
          </div>
          <div class="column">
            <Belongings hero={hero} />
            <Pane id="rest" title="Отдых">
              <Rest session={session} heroes={[hero]} />
            </Pane>
          </div>
        </>
      )}
    />
  );
}
