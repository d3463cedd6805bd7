import type { ComponentChildren, JSX } from 'preact';
import type { GameTypes, HeroOf } from '../../state/session.ts';
import { HeroChips } from './HeroChips.tsx';
import { Jumps, Pane } from './Pane.tsx';
import { Recruit } from './Recruit.tsx';
import { RollLog } from './RollLog.tsx';
import type { RosterProps } from './roster-props.ts';
import { Transfer } from './Transfer.tsx';

interface Props<G extends GameTypes> extends RosterProps<G> {
  readyMade: readonly HeroOf<G>[];
  newHero: (id: string, name: string) => HeroOf<G>;
  sheet: (hero: HeroOf<G>) => ComponentChildren;
  rolls: (hero: HeroOf<G>) => ComponentChildren;
}

/** The heroes page of either game. */
export function HeroesDesk<G extends GameTypes>({
  roster,
  words,
  readyMade,
  newHero,
  sheet,
  rolls,
}: Props<G>): JSX.Element {
  const hero = roster.player.value.hero;
  const { log } = roster.save.value;
  return (
    <div class="desk">
      {hero && <Jumps to={{ sheet: 'Лист', rolls: 'Броски', log: 'Журнал', backup: 'Копия' }} />}
      <div id="sheet" class="stack">
        <h2 class="sr-only">Лист героя</h2>
        <div class="no-print">
          <HeroChips roster={roster} legend="Чей лист открыт" />
        </div>
        <Recruit roster={roster} readyMade={readyMade} newHero={newHero} />
        {roster.session.receipts.value.at(-1)?.label === 'remove-hero' && (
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
        {(hero || log.length > 0) && <RollLog roster={roster} words={words} />}
        <Pane id="backup" title="Копия и перенос">
          <Transfer roster={roster} words={words} />
        </Pane>
      </div>
    </div>
  );
}
