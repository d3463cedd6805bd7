import type { JSX } from 'preact';
import { href } from '../../book/site.ts';
import { newId } from '../../state/random.ts';
import type { AnyTable, HeroOf } from '../../state/save.ts';
import type { Kit } from '../heroes/kit.ts';
import { Pane } from '../heroes/Pane.tsx';
import { Recruit } from '../heroes/Recruit.tsx';
import { Transfer } from '../heroes/Transfer.tsx';
import { Tick } from '../ui/Choices.tsx';
import { Fold } from '../ui/Fold.tsx';
import { heroName } from '../words/format.ts';

interface Props<Table extends AnyTable> {
  kit: Kit<Table>;
  readyMade: readonly HeroOf<Table>[];
  setInParty: (hero: HeroOf<Table>, inParty: boolean) => void;
}

/** Where the GM's heroes come from: this browser, a file or a link. */
export function PartyAdmin<Table extends AnyTable>({
  kit,
  readyMade,
  setInParty,
}: Props<Table>): JSX.Element {
  const { heroes } = kit.roster.save.value.table;
  return (
    <Pane id="gather" title="Собрать отряд">
      <Recruit roster={kit.roster} readyMade={readyMade} />
      {heroes.length > 0 && (
        <Fold summary="Кто сегодня играет">
          {heroes.map((hero) => (
            <Tick checked={hero.inParty} onChange={(inParty) => setInParty(hero, inParty)}>
              {heroName(hero)}
            </Tick>
          ))}
        </Fold>
      )}
      <p>
        Своих героев создают <a href={href(`/${kit.roster.game}/heroes/`)}>на странице листов</a>. Игроки
        могут прислать их ссылкой или файлом.
      </p>
      <Transfer kit={kit} />
    </Pane>
  );
}

export function NoParty<Table extends AnyTable>({
  kit,
  readyMade,
}: Omit<Props<Table>, 'setInParty'>): JSX.Element {
  return (
    <>
      <p>
        В отряде пока никого. <a href="#gather">Собери его</a> из файла или ссылок игроков.
      </p>
      <button
        type="button"
        onClick={() =>
          kit.roster.putHeroes(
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
