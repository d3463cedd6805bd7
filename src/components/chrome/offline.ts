/** Keeps the site for use with no network, and offers a new version without ever forcing it. */
import { href } from '../../book/site.ts';
import { whenIdle } from './idle.ts';

/** The widgets on the first screen load first: the two would share a slow line. */
const AFTER_WIDGETS_MS = 1500;

// Missing over plain http.
const workers = import.meta.env.PROD
  ? (navigator.serviceWorker as ServiceWorkerContainer | undefined)
  : undefined;

function watch(registration: ServiceWorkerRegistration | undefined): void {
  if (!workers || !registration) return;
  const offer = document.getElementById('update') as HTMLElement;
  const look = (): void => {
    if (registration.waiting && workers.controller) offer.hidden = false;
    registration.installing?.addEventListener('statechange', look, { once: true });
  };
  registration.addEventListener('updatefound', look);
  look();
  offer.onclick = ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    if (target.value === 'later') offer.hidden = true;
    // Nothing is waiting if another tab has already accepted the new version.
    else if (!registration.waiting) location.reload();
    else {
      workers.addEventListener('controllerchange', () => location.reload());
      registration.waiting.postMessage({ type: 'SKIP_WAITING' });
    }
  };
}

/** Resolves to whether the whole site is now on this device. */
export async function keepOffline(): Promise<boolean> {
  const registration = await workers?.register(href('/sw.js')).catch(() => undefined);
  watch(registration);
  return !!registration && !!(await workers?.ready);
}

export function keepOfflineSoon(): void {
  if (workers?.controller) void keepOffline();
  else whenIdle(() => setTimeout(keepOffline, AFTER_WIDGETS_MS));
}
