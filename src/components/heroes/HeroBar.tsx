import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { href } from '../../book/site.ts';
import type { GameTypes } from '../../state/session.ts';
import { heroName } from '../../words/format.ts';
import { stepName } from '../../words/saved/roster.ts';
import { Announce } from '../ui/Announce.tsx';

import { reveal } from '../ui/reveal.ts';
import { Select } from '../ui/screens/Fields.tsx';
import './HeroBar.css';
import type { RosterProps } from './roster-props.ts';
import { StorageAlerts } from './StorageAlerts.tsx';

const NOTICE_MS = 3000;

/** Who is playing, how they are, and the way back from the last action. */
export function HeroBar<G extends GameTypes>({
  roster,
  words,
  atPlay,
}: RosterProps<G> & { atPlay: boolean }): JSX.Element {
  const { session, hero, practice } = (atPlay ? roster.player : roster.reader).value;
  const table = session.table.value;
  const last = session.receipts.value.at(-1);
  const owed = hero && !practice ? words.owed?.(hero) : undefined;
  const lastName = last ? stepName(last) : 'последнее действие';
  const undoName = `Отменить ${lastName}`;
  // What is undone may be far off the screen, so the bar says it for a moment.
  const [undone, setUndone] = useState('');
  useEffect(() => {
    const timer = setTimeout(setUndone, NOTICE_MS, '');
    return () => clearTimeout(timer);
  }, [undone]);
  const notice = last?.label === 'remove-hero' ? 'Герой удалён' : '';

  const placeOfOwed = (): HTMLElement | undefined =>
    owed && [...document.querySelectorAll<HTMLElement>(`[data-owed="${owed.place}"]`)].at(-1);
  const goToOwed = (event: Event): void => {
    const place = placeOfOwed();
    if (!place) return;
    event.preventDefault();
    const tray = place.closest('p')?.nextElementSibling?.querySelector('[data-answer]');
    if (place.matches('button') && !tray) place.click();
    else reveal(() => [tray ?? place], 'start');
  };
  // After a reload the tray comes back with the choice that it held.
  useEffect(() => {
    const place = placeOfOwed();
    if (place?.matches('[data-roll]') && !document.querySelector('[data-tray]')) place.click();
  }, []);

  return (
    <>
      <StorageAlerts roster={roster} />
      <Announce text={undone || notice} />
      {undone && (
        <p class="undone" aria-hidden="true">
          {undone}
        </p>
      )}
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
              <a href={href(owed?.address ?? `/${roster.spec.game}/heroes/`)} onClick={goToOwed}>
                <span>
                  {(notice || owed) && <b class="owed">{notice || owed?.label} </b>}
                  {words.summary(hero)}
                </span>
              </a>
            </>
          ) : (
            <a href={href(`/${roster.spec.game}/heroes/`)}>Героев нет</a>
          )}
          <button
            type="button"
            class="undo"
            disabled={!last}
            aria-label={undoName}
            title={undoName}
            onClick={() => {
              session.undo();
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
