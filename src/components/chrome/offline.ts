/** Starts the offline copy. What watches over it is fetched only once there is a worker to watch. */
import { href } from '../../book/site.ts';
import { lazy } from '../../loading/lazy.ts';
import { whenIdle } from './idle.ts';

/** The widgets on the first screen load first: the two would share a slow line. */
const AFTER_WIDGETS_MS = 1500;

// Missing over plain http, and in the browsers of chats on iOS.
const workers = import.meta.env.PROD
  ? (navigator.serviceWorker as ServiceWorkerContainer | undefined)
  : undefined;

const watcher = lazy(() => import('../offline/watch.ts'));

type Readiness = 'saving' | 'ready' | 'failed' | 'impossible';

const WORDS: Record<Readiness, string> = {
  saving: 'Сохраняем сайт для игры без сети…',
  ready: 'Готово: сайт откроется и без сети.',
  failed: 'Сайт сохранился не целиком. Повторим, когда будет связь.',
  impossible: 'В этом браузере или по этому адресу сайт без сети не откроется.',
};

function show(readiness: Readiness): void {
  for (const status of document.querySelectorAll('[data-offline]')) status.textContent = WORDS[readiness];
  if (readiness === 'failed') addEventListener('online', keepOffline, { once: true });
}

watcher.subscribe(() => watcher.state.status === 'failed' && show('failed'));

/** Makes the copy, or mends it, and says how that went. */
export async function keepOffline(): Promise<void> {
  if (!workers) return show('impossible');
  show('saving');
  const address = href('/sw.js');
  const registered = workers.controller ?? (await workers.register(address).catch(() => undefined));
  show(registered && (await (await watcher.load()).isWhole(address)) ? 'ready' : 'failed');
}

export function keepOfflineSoon(): void {
  if (!workers || workers.controller) void keepOffline();
  else whenIdle(() => setTimeout(keepOffline, AFTER_WIDGETS_MS));
}
