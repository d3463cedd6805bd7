import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { href } from '../../book/site.ts';
import { SWITCH_LABELS } from '../../book/switch-labels.ts';
import { newId } from '../../state/random.ts';
import type { GameTypes } from '../../state/session.ts';
import { setSwitch, SWITCH_UNSAVED } from '../../state/switches.ts';
import { heroName } from '../../words/format.ts';
import { rulesOf } from '../heroes/backup.ts';
import { Drawer } from '../heroes/Drawer.tsx';
import { BackupReminder } from '../heroes/exchange/BackupReminder.tsx';
import { Share } from '../heroes/exchange/Share.tsx';
import { StorageAdvice } from '../heroes/exchange/StorageAdvice.tsx';
import { Transfer } from '../heroes/exchange/Transfer.tsx';
import type { Inbox } from '../heroes/exchange/use-inbox.tsx';
import { Recruit } from '../heroes/Recruit.tsx';
import type { ScreenProps } from '../heroes/screen.ts';
import { Tick } from '../ui/Choices.tsx';

interface Props<G extends GameTypes> extends ScreenProps<G> {
  inbox: Inbox;
  onNew: (heroId: string) => void;
}

/** What a GM sets before the game: who plays, and by which house rules. */
export function Settings<G extends GameTypes>({ inbox, onNew, ...screen }: Props<G>): JSX.Element {
  const { session, spec } = screen.roster;
  const { heroes } = session.table.value;
  const [remembered, setRemembered] = useState(true);
  return (
    <>
      <StorageAdvice hasHeroes={heroes.length > 0} to="gather" />
      <BackupReminder roster={screen.roster} />
      <Drawer id="gather" title="Отряд, ссылки и копия">
        <Share
          spec={spec}
          label="Поделиться со всем столом"
          title="Ссылка для всего стола"
          holds="В ней отряд, свои действия и домашние правила. Твоих заготовок и блокнота в ней нет."
          pack={() => ({
            ...screen.roster.pack(heroes.filter(({ inParty }) => inParty).map(({ id }) => id)),
            prep: { moves: screen.roster.save.peek().prep.moves },
            rules: rulesOf(screen.roster),
          })}
        />
        {heroes.length > 0 && (
          <fieldset>
            <legend>Кто сегодня играет</legend>
            {heroes.map((hero) => (
              <Tick
                checked={hero.inParty}
                onChange={(inParty) => session.play({ type: 'set-in-party', heroId: hero.id, inParty })}
              >
                {heroName(hero)}
              </Tick>
            ))}
          </fieldset>
        )}
        <Transfer {...screen} inbox={inbox} />
        <Recruit {...screen} onNew={onNew} />
      </Drawer>
      <Drawer id="settings" title="Настройки: домашние правила">
        {SWITCH_LABELS.filter(({ game }) => game === spec.game).map(({ id, label, address }) => (
          <Tick checked={session.rules.value[id]} onChange={(on) => setRemembered(setSwitch(id, on))}>
            {label}. <a href={href(address)}>Толкование</a>
          </Tick>
        ))}
        {!remembered && (
          <p class="complaint" role="alert">
            {SWITCH_UNSAVED}
          </p>
        )}
      </Drawer>
    </>
  );
}

export function NoParty<G extends GameTypes>({ roster, game }: ScreenProps<G>): JSX.Element {
  return (
    <div class="first row recruit">
      <p>
        В отряде пока никого. <a href="#gather">Собери его</a> из ссылок игроков.
      </p>
      <button
        type="button"
        onClick={() => roster.addHeroes(game.readyMade.map((hero) => ({ ...hero, id: newId() })))}
      >
        Взять готовый отряд
      </button>
    </div>
  );
}
