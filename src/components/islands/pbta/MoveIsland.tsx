import type { JSX } from 'preact';
import type { Outcome } from '../../../rules/pbta/bands.ts';
import { MoveRoller } from '../../widgets/pbta/move/MoveRoller.tsx';
import { WithPlayer } from '../WithPlayer.tsx';
import { source } from './player-source.ts';

/** The open roller. With the `endings` of a story it is a demo, and rolls for nobody. */
export function MoveIsland({ endings }: { endings?: Record<Outcome, string> }): JSX.Element {
  return (
    <WithPlayer source={source} demo={!!endings}>
      {(player) => (
        <MoveRoller
          player={player}
          setting="page"
          sequel={(outcome) => endings && <p data-answer>{endings[outcome]}</p>}
        />
      )}
    </WithPlayer>
  );
}
