import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { href } from '../../book/site.ts';
import type { AnyTable } from '../../state/save.ts';
import { Announce } from '../ui/Announce.tsx';
import { Toggle } from '../ui/Choices.tsx';
import { Select } from '../ui/Fields.tsx';
import { reveal } from '../ui/reveal.ts';
import { heroName } from '../words/format.ts';
import type { Kit } from './kit.ts';
import { StorageAlerts } from './StorageAlerts.tsx';

const NOTICE_MS = 3000;

const STEP_NAMES = new Map([
  ['create', 'создание героя'],
  ['import', 'загрузку героев'],
  ['remove', 'удаление героя'],
  ['edit', 'правку листа'],
  ['roll-move', 'бросок'],
  ['roll-check', 'бросок'],
  ['roll-harm', 'бросок на урон'],
  ['pick-option', 'выбор'],
  ['answer-hit', 'выбор'],
  ['end-scene', 'конец сцены'],
  ['attack', 'атаку'],
  ['rest', 'отдых'],
]);

/** Who is playing, how they are, and the way back from the last action. */
export function HeroBar<Table extends AnyTable>({ kit }: { kit: Kit<Table> }): JSX.Element {
  const { roster } = kit;
  const { table, practice, undo } = roster.save.value;
  const hero = roster.hero.value;
  const last = undo.at(-1);
  const owed = hero && !practice ? kit.owed?.(hero) : undefined;
  const lastName = STEP_NAMES.get(last?.label ?? '') ?? 'последнее действие';
  const undoName = `Отменить ${lastName}`;
  // What is undone may be far off the screen, so the bar says it for a moment.
  const [undone, setUndone] = useState('');
  useEffect(() => {
    const timer = setTimeout(setUndone, NOTICE_MS, '');
    return () => clearTimeout(timer);
  }, [undone]);
  const notice = undone || (last?.label === 'remove' ? 'Герой удалён' : '');

  useEffect(() => void document.body.classList.toggle('has-bar', !!(hero || last)), [hero, last]);

  const goToOwed = (event: Event): void => {
    const place = owed && document.querySelector<HTMLElement>(owed.here);
    if (!place) return;
    event.preventDefault();
    if (place.ariaExpanded === 'false') place.click();
    reveal(() => [place], 'start');
  };

  return (
    <>
      <StorageAlerts roster={roster} />
      <Announce text={notice} />
      {(hero || last) && (
        <div class="bar">
          {hero ? (
            <>
              <Select
                label="Герой"
                hideLabel
                values={table.heroes}
                value={hero}
                name={heroName}
                onChange={({ id }) => roster.choose(id)}
              />
              <a href={href(owed?.address ?? `/${roster.game}/heroes/`)} onClick={goToOwed}>
                <span>
                  {(notice || owed) && <b class="owed">{notice || owed?.label} </b>}
                  {practice ? 'броски не идут в лист' : kit.summary(hero)}
                </span>
              </a>
              <Toggle checked={practice} onChange={roster.setPractice}>
                Проба
              </Toggle>
            </>
          ) : (
            <a href={href(`/${roster.game}/heroes/`)}>Героев нет</a>
          )}
          <button
            type="button"
            class="undo"
            disabled={!last}
            aria-label={undoName}
            title={undoName}
            onClick={() => {
              roster.undo();
              setUndone(`Отменили ${lastName}`);
            }}
          >
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
              <path d="M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3" />
            </svg>
            <span>Отменить</span>
          </button>
        </div>
      )}
    </>
  );
}
