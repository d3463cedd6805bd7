import type { JSX } from 'preact';
import { failed, warm } from '../../search/engine.ts';

export function IndexFailure(): JSX.Element | null {
  return failed.value ? (
    <p class="complaint" role="alert">
      Не удалось загрузить поиск. Проверь связь.{' '}
      <button type="button" onClick={warm}>
        Повторить
      </button>
    </p>
  ) : null;
}
