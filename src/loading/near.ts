/** `client:near="…"` loads an island when it comes near the screen or is touched. The words name it if that fails. */
import type { ClientDirective } from 'astro';
import { holdEarlyTaps } from './early-taps.ts';
import { reportFailures } from './failure.ts';
import { lazy } from './lazy.ts';

const near: ClientDirective = (load, { value: what }, island) => {
  // A translator swaps text nodes for its own, and the numbers in them would never change again.
  island.translate = false;
  const code = lazy(
    () =>
      new Promise<() => Promise<void>>((resolve, reject) => {
        const fail = (event: Event): void => {
          event.preventDefault();
          reject(event);
        };
        island.addEventListener('astro:hydration-error', fail, { once: true });
        void load().then(resolve);
      }),
  );
  reportFailures([code], island, what);

  const repeatTaps = holdEarlyTaps(island, start);
  const observer = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && start(),
    {
      rootMargin: '100% 0px',
    },
  );
  for (const child of island.children) observer.observe(child);

  function start(): void {
    observer.disconnect();
    if (code.state.status === 'idle')
      void code
        .load()
        .then((hydrate) => hydrate())
        .then(repeatTaps);
  }
};

export default near;
