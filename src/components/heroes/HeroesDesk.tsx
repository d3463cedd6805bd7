import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { GameTypes, HeroOf } from '../../state/session.ts';
import { reveal } from '../ui/reveal.ts';
import { Drawer } from './Drawer.tsx';
import { BackupReminder } from './exchange/BackupReminder.tsx';
import { StorageAdvice } from './exchange/StorageAdvice.tsx';
import { Transfer } from './exchange/Transfer.tsx';
import { useInbox } from './exchange/use-inbox.tsx';
import { Journal } from './Journal.tsx';
import { Party } from './Party.tsx';
import { PlayBar } from './PlayBar.tsx';
import { Recruit } from './Recruit.tsx';
import './screen.css';
import type { ScreenProps } from './screen.ts';
import { useEditing } from './use-editing.ts';

interface Props<G extends GameTypes> extends ScreenProps<G> {
  note: (hero: HeroOf<G>) => ComponentChildren;
  editor: (hero: HeroOf<G>, onDone: () => void) => ComponentChildren;
  /** The card with its rolls, and what follows them, as two columns. */
  play: (hero: HeroOf<G>, onEdit: () => void) => ComponentChildren;
  /** What the bar offers for this hero. */
  tools?: (hero: HeroOf<G>) => ComponentChildren;
}

/** The heroes page of either game. */
export function HeroesDesk<G extends GameTypes>({
  note,
  editor,
  play,
  tools,
  ...screen
}: Props<G>): JSX.Element {
  const { roster } = screen;
  const { hero } = roster.player.value;
  const { heroes } = roster.session.table.value;
  const [editing, edit] = useEditing(hero);
  const inbox = useInbox(screen, false);
  const recruit = <Recruit {...screen} onNew={edit} />;
  useEffect(() => {
    // With no hero yet, the page opens on that button anyway.
    if (hero && location.hash === '#new') reveal(() => [document.querySelector('[data-recruit]')], 'center');
  }, []);

  return (
    <>
      {roster.session.receipts.value.at(-1)?.label === 'remove-hero' && (
        <p class="prompt no-print" role="status">
          Герой удалён. Кнопка «Отменить» внизу вернёт его.
        </p>
      )}
      <div class="screen single">
        <StorageAdvice hasHeroes={!!hero} to="backup" />
        <BackupReminder roster={roster} />
      </div>
      {heroes.length > 1 && (
        <div class="screen single">
          <Party<HeroOf<G>>
            heroes={heroes}
            chosen={hero}
            note={note}
            onChoose={({ id }) => roster.choose(id)}
          />
        </div>
      )}
      <div class="screen" id="sheet">
        {!hero && (
          <div class="welcome stack">
            <h2>Твой герой</h2>
            <p>Лист сам считает прибавки и помнит, что с героем случилось.</p>
            {recruit}
          </div>
        )}
        {hero && editing && (
          <div class="editor" data-editor>
            {editor(hero, () => edit(undefined))}
          </div>
        )}
        {hero && !editing && play(hero, () => edit(hero.id))}
        <div class="column">
          {(hero || roster.save.value.log.length > 0) && <Journal {...screen} />}
          {hero && recruit}
          {hero && (
            <button type="button" class="link no-print" onClick={() => print()}>
              Распечатать лист
            </button>
          )}
          <Drawer open={!hero} id="backup" title="Копия и перенос">
            <Transfer {...screen} inbox={inbox} />
          </Drawer>
        </div>
      </div>
      {inbox.dialog}
      <PlayBar roster={roster} jumps={hero ? { log: 'Журнал', backup: 'Копия' } : {}}>
        {hero && tools?.(hero)}
      </PlayBar>
    </>
  );
}
