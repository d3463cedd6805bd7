import type { JSX } from 'preact';
import { HarmResolver } from '../../widgets/pbta/harm/HarmResolver.tsx';
import { WithPlayer } from '../WithPlayer.tsx';
import { source } from './player-source.ts';

export function HarmIsland(): JSX.Element {
  return (
    <WithPlayer source={source}>{(player) => <HarmResolver player={player} setting="page" />}</WithPlayer>
  );
}
