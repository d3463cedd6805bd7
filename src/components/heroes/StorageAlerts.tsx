import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { AnyTable } from '../../state/save.ts';
import type { Roster } from '../../state/store.ts';
import type { Trouble } from '../../state/vault.ts';
import { downloadHeroes } from './backup.ts';
import { download } from './download.ts';

const TROUBLES: Record<Trouble, string> = {
  unsaved: 'Браузер не даёт сохранять: место кончилось или хранилище запрещено.',
  cleared:
    'Сохранение стёрто из браузера. Герои остались только в этой вкладке, и первое же действие запишет их снова.',
  newer: 'Сохранение сделано более новой версией сайта, и мы его не трогаем. Обнови страницу.',
  unreadable: 'Сохранение не читается, а отложить его некуда, поэтому мы его не трогаем.',
};

export function StorageAlerts<Table extends AnyTable>({ roster }: { roster: Roster<Table> }): JSX.Element {
  const { game, trouble, keptAside } = roster;
  const [downloaded, setDownloaded] = useState(false);
  const downloadKept = (): void => {
    keptAside.value.forEach((text, index) => download(`${game}-unreadable-${index + 1}`, text));
    setDownloaded(true);
  };
  return (
    <>
      {trouble.value && (
        <p class="alarm" role="alert">
          {TROUBLES[trouble.value]}{' '}
          {trouble.value !== 'cleared' && 'Играть можно, но изменения пропадут, когда уйдёшь со страницы.'}{' '}
          {roster.hero.value && (
            <button type="button" class="link" onClick={() => downloadHeroes(roster)}>
              Скачать героев
            </button>
          )}
          {(trouble.value === 'newer' || trouble.value === 'unreadable') && (
            <button
              type="button"
              class="link"
              onClick={() => download(`${game}-stored`, roster.storedText())}
            >
              Скачать сохранение
            </button>
          )}
        </p>
      )}
      {keptAside.value.length > 0 && (
        <p class="alarm" role="alert">
          Прежнее сохранение не удалось прочитать. Мы отложили его целиком.{' '}
          <button type="button" class="link" onClick={downloadKept}>
            Скачать отложенное
          </button>
          {downloaded && (
            <button type="button" class="link" onClick={roster.discardKeptAside}>
              Файл у меня, убрать из браузера
            </button>
          )}
        </p>
      )}
    </>
  );
}
