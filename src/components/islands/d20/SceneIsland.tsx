import type { JSX } from 'preact';
import type { D20Scene } from '../../../book/scene-schemas.ts';
import { FirstScene } from '../../learn/d20/FirstScene.tsx';
import { KeepHero } from '../scenes/KeepHero.tsx';
import { source } from './player-source.ts';

export function SceneIsland({ scene }: { scene: D20Scene }): JSX.Element {
  return <FirstScene scene={scene} keepHero={(hero) => <KeepHero source={source} hero={hero} />} />;
}
