import type { ComponentChildren, JSX } from 'preact';
import type { Pbta } from '../../../state/pbta/game.ts';
import { eventLines } from '../../../words/pbta/events.ts';
import { REFUSALS } from '../../../words/pbta/moves.ts';
import { eventsOf, type Play } from '../use-play.ts';
import './Consequences.css';

interface Props {
  play: Play<Pbta>;
  named: boolean;
  /** A screen for play has one undo, in its bar. */
  withUndo: boolean;
  /** A way on from the roll. */
  children?: ComponentChildren;
}

/** What the roll on show did to the sheets, and the way back. */
export function Consequences({ play, named, withUndo, children }: Props): JSX.Element {
  const undo = withUndo && play.undo;
  const lines = eventLines(eventsOf(play), named ? play.table.heroes : null);
  return (
    <>
      {play.receipts.length > 0 && (
        <div class="consequences" data-answer>
          {lines.length > 0 && (
            <ul>
              {lines.map((line) => (
                <li>{line}</li>
              ))}
              {play.kind !== 'real' && named && <li>В лист ничего не записано.</li>}
            </ul>
          )}
          {children}
          {undo && (
            <button type="button" class="link" onClick={undo}>
              Шаг назад
            </button>
          )}
        </div>
      )}
      {play.refusal && (
        <p class="complaint" role="alert">
          {REFUSALS[play.refusal]}
        </p>
      )}
    </>
  );
}
