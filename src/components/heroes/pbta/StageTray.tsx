import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { moveAddress, MOVES } from '../../../book/moves.ts';
import type { Outcome } from '../../../rules/pbta/bands.ts';
import { findById } from '../../../rules/roster.ts';
import type { Pbta } from '../../../state/pbta/game.ts';
import type { Player } from '../../../state/session.ts';
import { Emblem } from '../../ui/prose/Emblem.tsx';
import { Tray } from '../../ui/screens/Tray.tsx';
import { HarmResolver } from '../../widgets/pbta/harm/HarmResolver.tsx';
import { MoveRoller } from '../../widgets/pbta/move/MoveRoller.tsx';
import { Trigger } from '../../widgets/pbta/move/MoveText.tsx';
import { CopyResult } from '../Journal.tsx';
import type { ScreenProps } from '../screen.ts';
import { HARM_EMBLEM, ownMovesFor } from './MoveGrid.tsx';
import { HARM, type Stage } from './use-stage.ts';

interface Props extends ScreenProps<Pbta> {
  player: Player<Pbta>;
  stage: Stage;
  /** What the GM might say to an outcome. The seed changes with each roll. */
  prompts?: (outcome: Outcome, seed: string) => ComponentChildren;
}

/** The roll in hand, on a sheet or a GM's screen. */
export function StageTray({ player, stage: { open, close }, prompts, ...screen }: Props): JSX.Element {
  // Found once for each opening, so that a move which is deleted meanwhile keeps its result on show.
  const move = useMemo(
    () => findById([...MOVES, ...ownMovesFor(player.hero, screen.roster.save.peek().prep.moves)], open?.id),
    [open?.times],
  );
  if (!open) return <p class="idle hint">Выбери действие, и бросок появится здесь.</p>;

  const title = open.id === HARM ? 'Урон' : (move?.name ?? 'Просто бросок');
  const emblem = open.id === HARM ? HARM_EMBLEM : move && !move.own ? moveAddress(move) : undefined;
  const copy = (stamp: string | undefined): ComponentChildren =>
    player.hero && <CopyResult {...screen} stamp={stamp} />;

  return (
    <div class="first" data-stage>
      <Tray
        key={open.times}
        label={title}
        heading={[emblem && <Emblem of={emblem} />, title]}
        onClose={close}
      >
        {open.id === HARM ? (
          <HarmResolver player={player} setting="play" category={open.category} copy={copy} />
        ) : (
          <MoveRoller
            player={player}
            move={move}
            setting="play"
            asked={open.stat && { times: open.times }}
            initial={{ stat: open.stat }}
            sequel={prompts}
            copy={copy}
            prelude={(rollWith, chosen) =>
              move && <Trigger move={move} onWay={rollWith} chosenWay={chosen} />
            }
          />
        )}
      </Tray>
    </div>
  );
}
