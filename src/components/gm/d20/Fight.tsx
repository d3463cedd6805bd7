import type { JSX } from 'preact';
import { ableOf, OPENINGS, TEAMS, waitingOf, winnerOf, type Opening } from '../../../rules/d20/fight.ts';
import type { Event } from '../../../rules/d20/table.ts';
import { store } from '../../../state/d20/store.ts';
import { Fold } from '../../ui/Fold.tsx';
import { useFocusRescue } from '../../ui/hooks.ts';
import { clashText } from '../../widgets/d20/ClashResult.tsx';
import { heroName } from '../../words/format.ts';
import { Attack } from './Attack.tsx';
import { Corrections } from './Corrections.tsx';
import { Forecast } from './Forecast.tsx';
import { Muster } from './Muster.tsx';
import { Teams } from './Teams.tsx';
import { combatants, pair, play, receipt, table, TEAM_NAMES, valuesHidden } from './tracker.ts';

const OPENING_NAMES: Record<Opening, string> = { players: 'Герои', enemies: 'Враги', both: 'Все разом' };

function eventText(event: Event): string {
  if (event.type === 'opening-lost')
    return 'Игрок один, а половина от одного с округлением вниз — ноль. Первыми ходят враги.';
  return event.type === 'attacked'
    ? `${heroName(event.attacker)} бьёт, цель — ${heroName(event.target)}. ${clashText({ clash: event, target: event.target })}`
    : '';
}

function statusText(): string {
  const { fight } = table.value;
  const winner = winnerOf(combatants.value);
  if (winner) return `Бой окончен: победили ${TEAM_NAMES[winner].name}.`;
  if (!pair.value) return 'Бой окончен: драться больше некому.';
  const left = fight.openingAttacks ?? waitingOf(combatants.value, fight).length;
  return `Ход ${fight.turn}: ${TEAM_NAMES[fight.team].name}${fight.openingAttacks ? ', но лишь половина, на выбор игроков' : ''}. Осталось атак: ${left}.`;
}

export function Fight(): JSX.Element {
  const { opening } = table.value.fight;
  const now = pair.value;
  const latest = receipt.value?.stamp === store.save.value.undo.at(-1)?.stamp ? receipt.value : undefined;
  const canBegin = TEAMS.every((team) => ableOf(combatants.value, team).length > 0);
  const status = useFocusRescue<HTMLDivElement>(`${opening} ${!now}`);
  const news = latest?.events.map(eventText).join(' ') ?? '';
  const anyone = combatants.value.length > 0;
  return (
    <>
      <div class="fight-status" role="status" ref={status} tabIndex={-1}>
        {opening && <p class="prompt">{statusText()}</p>}
        {opening && <p class={now ? 'sr-only' : 'hint'}>{news}</p>}
        {now && <p class="hint">Нажми на бойца, чтобы сменить атакующего или цель.</p>}
      </div>
      {store.save.value.practice && (
        <p class="complaint">«Проба» касается только бросков. Бой и отдых всё равно меняют листы.</p>
      )}
      {!opening && <Muster />}
      {anyone && <Teams />}
      {!opening && canBegin && (
        <fieldset class="chips opening-question">
          <legend>Кто напал первым?</legend>
          {OPENINGS.map((one) => (
            <button type="button" class="primary" onClick={() => play({ type: 'begin', opening: one })}>
              {OPENING_NAMES[one]}
            </button>
          ))}
        </fieldset>
      )}
      {now && <Attack {...now} news={news} />}
      {now && !valuesHidden.value && <Forecast />}
      {anyone && (
        <div>
          {opening && (
            <Fold summary="Подкрепление">
              <Muster />
            </Fold>
          )}
          <Fold summary="Поправить бойца">
            <Corrections />
          </Fold>
          <div class="row">
            {now && (
              <button type="button" onClick={() => play({ type: 'pass-turn' })}>
                Передать ход
              </button>
            )}
            <button
              type="button"
              class={opening && !now ? 'primary' : undefined}
              onClick={() => play({ type: 'end-fight' })}
            >
              {opening ? 'Закончить бой' : 'Очистить'}
            </button>
          </div>
        </div>
      )}
    </>
  );
}
