import type { JSX } from 'preact';
import { href } from '../../book/site.ts';
import { newId } from '../../state/random.ts';
import type { GameTypes, HeroOf } from '../../state/session.ts';
import { heroName } from '../../words/format.ts';
import { Pane } from '../heroes/Pane.tsx';
import { Recruit } from '../heroes/Recruit.tsx';
import type { RosterProps } from '../heroes/roster-props.ts';
import { Transfer } from '../heroes/Transfer.tsx';
import { Tick } from '../ui/Choices.tsx';
import { Fold } from '../ui/Fold.tsx';

interface Props<G extends GameTypes> extends RosterProps<G> {
  readyMade: readonly HeroOf<G>[];
}

/** Where the GM's heroes come from: this browser, a file or a link. */
export function PartyAdmin<G extends GameTypes>({ roster, words, readyMade }: Props<G>): JSX.Element {
  const { heroes } = roster.save.value.table;
  return (
    <Pane id="gather" title="Собрать отряд">
      <Recruit roster={roster} readyMade={readyMade} />
      {heroes.length > 0 && (
        <Fold summary="Кто сегодня играет">
          {heroes.map((hero) => (
            <Tick
              checked={hero.inParty}
              onChange={(inParty) => roster.session.play({ type: 'set-in-party', heroId: hero.id, inParty })}
            >
              {heroName(hero)}
            </Tick>
          ))}
        </Fold>
      )}
      <p>
        Своих героев создают <a href={href(`/${roster.spec.game}/heroes/`)}>на странице листов</a>. Игроки
        могут прислать их ссылкой или файлом.
      </p>
      <Transfer roster={roster} words={words} />
    </Pane>
  );
}

export function NoParty<G extends GameTypes>({ roster, readyMade }: Omit<Props<G>, 'words'>): JSX.Element {
  return (
    <>
      <p>
        В отряде пока никого. <a href="#gather">Собери его</a> из файла или ссылок игроков.
      </p>
      <button
        type="button"
        onClick={() =>
          roster.putHeroes(
            readyMade.map((hero) => ({ ...hero, id: newId() })),
            'create',
          )
        }
      >
        Взять готовый отряд
      </button>
    </>
  );
}
