/** Fetches the hero bar once the page's game has a store, which a reader without heroes never needs. */
import { slot as d20 } from '../../state/d20/slot.ts';
import { slot as pbta } from '../../state/pbta/slot.ts';

const target = document.getElementById('hero-bar') as HTMLElement;
const [slot, load] =
  target.dataset.game === 'd20'
    ? [d20, () => import('./d20/kit.tsx')]
    : [pbta, () => import('./pbta/kit.tsx')];

slot.wake();
slot.store.subscribe((store) => {
  if (store) void load().then(({ mountBar }) => mountBar(target));
});
