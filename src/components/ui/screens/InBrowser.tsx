import type { JSX } from 'preact';
import { useMounted } from '../hooks.ts';

/** For a page that is drawn from storage, of which the server knows nothing. */
export function InBrowser({ children }: { children: () => JSX.Element }): JSX.Element {
  return useMounted() ? children() : <p class="hint loading needs-script">Загружаем героев…</p>;
}
