import type { ComponentType, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Move } from '../../book/moves.ts';
import type { Lazy } from '../../loading/lazy.ts';
import { LoadFailure, useLazy } from '../ui/Lazy.tsx';
import type { MoveRollerProps } from '../widgets/pbta/MoveRoller.tsx';
import { MoveText } from '../widgets/pbta/MoveText.tsx';

/** A move's roller that has found its player. */
export type LazyRoller = Lazy<ComponentType<MoveRollerProps>>;

/** A move in full. The first hit has its roller at once, and any other on request. */
export function MoveHit({
  move,
  roller,
  first,
}: {
  move: Move;
  roller: LazyRoller;
  first: boolean;
}): JSX.Element {
  const [asked, setAsked] = useState(0);
  const rollable = first || asked > 0;
  const MoveRoller = useLazy(roller, rollable);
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
