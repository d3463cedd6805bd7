import type { JSX } from 'preact';
import { ClashCalculator } from '../../widgets/d20/ClashCalculator.tsx';
import { WithPlayer } from '../WithPlayer.tsx';
import { source } from './player-source.ts';

export function ClashIsland(): JSX.Element {
  return <WithPlayer source={source}>{(player) => <ClashCalculator player={player} />}</WithPlayer>;
}
