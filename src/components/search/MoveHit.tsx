import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Move } from '../../book/moves.ts';
import { lazy } from '../../loading/lazy.ts';
import { LoadFailure, useLazy } from '../ui/Lazy.tsx';
import { MoveText } from '../widgets/pbta/MoveText.tsx';

const roller = lazy(() => import('../widgets/pbta/MoveRoller.tsx'));

/** A move in full. The first hit has its roller at once, and any other on request. */
export function MoveHit({ move, first }: { move: Move; first: boolean }): JSX.Element {
  const [asked, setAsked] = useState(0);
  const rollable = first || asked > 0;
  const MoveRoller = useLazy(roller, rollable)?.MoveRoller;
  // Unchanged between keys, so that typing does not redraw it.
  const card = useMemo(
    () =>
      rollable && MoveRoller ? (
        <MoveRoller id={move.id} focusRequest={asked} />
      ) : (
        <div>
          <MoveText move={move} />
          {rollable && <LoadFailure parts={[roller]} what="кубики" />}
        </div>
      ),
    [move, rollable, asked, MoveRoller],
  );
  return (
    <>
      <button type="button" class="link" onClick={() => setAsked(asked + 1)}>
        К броску
      </button>
      {card}
    </>
  );
}
