import type { JSX } from 'preact';
import { failed, outdated, warm } from '../../search/engine.ts';

export function IndexFailure(): JSX.Element | null {
  return failed.value ? (
    <p class="complaint" role="alert">
      {outdated.value
        ? 'Сайт обновился, и поиску нужна свежая страница.'
        : 'Не удалось загрузить поиск. Проверь интернет.'}{' '}
      <button type="button" onClick={outdated.value ? () => location.reload() : warm}>
        {outdated.value ? 'Обновить страницу' : 'Повторить'}
      </button>
    </p>
  ) : null;
}
