import type { ComponentChildren, JSX } from 'preact';
import type { AnyTable, HeroOf } from '../../state/save.ts';
import { HeroChips } from './HeroChips.tsx';
import type { Kit } from './kit.ts';
import { Jumps, Pane } from './Pane.tsx';
import { Recruit } from './Recruit.tsx';
import { RollLog } from './RollLog.tsx';
import { Transfer } from './Transfer.tsx';

interface Props<Table extends AnyTable> {
  kit: Kit<Table>;
  readyMade: readonly HeroOf<Table>[];
  newHero: (id: string, name: string) => HeroOf<Table>;
  sheet: (hero: HeroOf<Table>) => ComponentChildren;
  rolls: (hero: HeroOf<Table>) => ComponentChildren;
}

/** The heroes page of either game. */
export function HeroesDesk<Table extends AnyTable>({
  kit,
  readyMade,
  newHero,
  sheet,
  rolls,
}: Props<Table>): JSX.Element {
  const { roster } = kit;
  const hero = roster.hero.value;
  const { undo, log } = roster.save.value;
  return (
    <div class="desk">
      {hero && <Jumps to={{ sheet: 'Лист', rolls: 'Броски', log: 'Журнал', backup: 'Копия' }} />}
      <div id="sheet" class="stack">
        <h2 class="sr-only">Лист героя</h2>
        <div class="no-print">
          <HeroChips roster={roster} legend="Чей лист открыт" />
        </div>
        <Recruit roster={roster} readyMade={readyMade} newHero={newHero} />
        {undo.at(-1)?.label === 'remove' && (
          <p class="prompt no-print">Герой удалён. Кнопка «Отменить» внизу вернёт его.</p>
        )}
        {hero && sheet(hero)}
      </div>
      <div class="no-print">
        {hero && (
          <Pane id="rolls" title="Броски">
            {rolls(hero)}
          </Pane>
        )}
        {(hero || log.length > 0) && <RollLog kit={kit} />}
        <Pane id="backup" title="Копия и перенос">
          <Transfer kit={kit} />
        </Pane>
      </div>
    </div>
  );
}
