import { effect } from '@preact/signals';
import { reportFailures } from '../../../loading/failure.ts';
import { lazy } from '../../../loading/lazy.ts';
import { openRoster } from '../../../state/pbta/stored.ts';
import { ROSTER_WORDS } from '../../../words/saved/pbta.ts';
import { HeroBar } from '../../heroes/HeroBar.tsx';
import { renderAs } from '../../ui/ids.tsx';

const ownMoves = lazy(() => import('./own-moves.tsx'));

export function mountBar(target: Element): void {
  const roster = openRoster();
  renderAs('bar', <HeroBar roster={roster} words={ROSTER_WORDS} />, target);

  const place = document.querySelector<HTMLElement>('[data-own-moves]');
  effect(() => {
    if (!place || !roster.save.value.prep.moves?.length || ownMoves.state.status !== 'idle') return;
    reportFailures([ownMoves], place, 'свои действия');
    void ownMoves.load().then(({ mountOwnMoves }) => mountOwnMoves(place));
  });
}
