import type { JSX } from 'preact';
import { SkillCheck } from '../../widgets/d20/SkillCheck.tsx';
import { WithPlayer } from '../WithPlayer.tsx';
import { source } from './player-source.ts';

export function CheckIsland(): JSX.Element {
  return <WithPlayer source={source}>{(player) => <SkillCheck player={player} setting="page" />}</WithPlayer>;
}
