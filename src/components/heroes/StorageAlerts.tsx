import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Roster } from '../../state/saved/roster.ts';
import type { GameTypes } from '../../state/session.ts';
import { TROUBLES } from '../../words/saved/roster.ts';
import { downloadBackup } from './backup.ts';
import { download } from './download.ts';

export function StorageAlerts<G extends GameTypes>({ roster }: { roster: Roster<G> }): JSX.Element {
  const {
    spec: { game },
    trouble,
    keptAside,
  } = roster;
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
          {roster.player.value.hero && (
            <button type="button" class="link" onClick={() => downloadBackup(roster)}>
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
