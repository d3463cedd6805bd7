import type { ComponentChildren, ComponentType, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Lazy } from '../../loading/lazy.ts';
import { LoadFailure, useLazy } from '../ui/Lazy.tsx';
import type { MoveRollerProps } from '../widgets/pbta/move/MoveRoller.tsx';

/** A move's roller that has found its player. */
export type LazyRoller = Lazy<ComponentType<MoveRollerProps>>;

interface Props {
  id: string;
  roller: LazyRoller;
  first: boolean;
  /** The move's text, which stands until the roller takes its place. */
  children: ComponentChildren;
}

/** A move in full. The first hit has its roller at once, and any other on request. */
export function MoveHit({ id, roller, first, children }: Props): JSX.Element {
  const [asked, setAsked] = useState(0);
  const rollable = first || asked > 0;
  const MoveRoller = useLazy(roller, rollable);
  // Unchanged between keys, so that typing does not redraw it.
  const card = useMemo(
    () => MoveRoller && <MoveRoller id={id} focusRequest={asked} />,
    [id, asked, MoveRoller],
  );
  return (
    <>
      <button type="button" class="link" onClick={() => setAsked(asked + 1)}>
        К броску
      </button>
      {(rollable && card) || (
        <div class={rollable ? 'roller-to-come' : undefined}>
          {children}
          {rollable && <LoadFailure parts={[roller]} what="кубики" />}
        </div>
      )}
    </>
  );
}
