import type { ComponentChildren, JSX } from 'preact';
import type { Pbta } from '../../../state/pbta/game.ts';
import type { Player } from '../../../state/session.ts';
import { eventLines, toldAloud } from '../../../words/pbta/events.ts';
import { REFUSALS } from '../../../words/pbta/moves.ts';
import { eventsOf, type Play } from '../use-play.ts';
import './Consequences.css';

interface Props {
  play: Play<Pbta>;
  player: Player<Pbta>;
  /** A screen for play has one undo, in its bar. */
  withUndo: boolean;
  /** A way on from the roll. */
  children?: ComponentChildren;
}

/** What the roll on show did to the sheets, and the way back. */
export function Consequences({ play, player: { hero, travelled }, withUndo, children }: Props): JSX.Element {
  const undo = withUndo && play.undo;
  const { heroes } = play.table;
  const absent = heroes.filter(({ id }) => id !== hero?.id && travelled?.includes(id));
  const lines = eventLines(toldAloud(eventsOf(play), absent), hero ? heroes : null);
  return (
    <>
      {play.receipts.length > 0 && (
        <div class="consequences" data-answer>
          {lines.length > 0 && (
            <ul>
              {lines.map((line) => (
                <li>{line}</li>
              ))}
              {play.kind !== 'real' && hero && <li>В лист ничего не записано.</li>}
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
