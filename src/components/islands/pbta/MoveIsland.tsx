import type { JSX } from 'preact';
import { MoveRoller, type MoveRollerProps } from '../../widgets/pbta/move/MoveRoller.tsx';
import { WithPlayer } from '../WithPlayer.tsx';
import { source } from './player-source.ts';

export function MoveIsland(props: MoveRollerProps): JSX.Element {
  return <WithPlayer source={source}>{(player) => <MoveRoller player={player} {...props} />}</WithPlayer>;
}
