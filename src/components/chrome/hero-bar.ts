/** Fetches the hero bar once the page's game has a save, which a reader without heroes never needs. */
import { gameNamed } from '../../book/addresses.ts';
import { reportFailures } from '../../loading/failure.ts';
import { lazy } from '../../loading/lazy.ts';
import { hasSave, onStorageChange } from '../../state/preferences.ts';

export function awaitHeroBar(): void {
  const target = document.getElementById('hero-bar') as HTMLElement;
  const game = gameNamed(target.dataset.game) ?? 'pbta';
  const bar = lazy(() =>
    game === 'd20' ? import('../islands/d20/bar.tsx') : import('../islands/pbta/bar.tsx'),
  );
  // A sheet or a GM's screen needs the same files, and says so itself if they fail.
  const atPlay = !!document.querySelector('[data-at-play]');
  const stopReporting = atPlay ? undefined : reportFailures([bar], target, 'героев (сами они целы)');

  function look(): void {
    // A page that makes heroes needs the bar from the start: no event tells a tab of its own writes.
    if (bar.state.status !== 'idle' || !(hasSave(game) || atPlay)) return;
    void bar.load().then(({ mountBar }) => {
      stopReporting?.();
      mountBar(target, atPlay);
    });
  }

  look();
  onStorageChange(look);
}
