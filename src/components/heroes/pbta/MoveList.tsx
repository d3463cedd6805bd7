import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { moveAt, MOVES, type Move } from '../../../book/moves.ts';
import { statOf, type Hero } from '../../../rules/pbta/hero.ts';
import { picksLeft } from '../../../rules/pbta/play-move.ts';
import { SEARCH_PARTS } from '../../../search/engine.ts';
import type { Pbta } from '../../../state/pbta/game.ts';
import type { Player } from '../../../state/session.ts';
import { LoadFailure } from '../../ui/Lazy.tsx';

import { signed } from '../../../words/format.ts';
import { addsLabel } from '../../../words/pbta/moves.ts';
import { useSearch } from '../../search/use-search.ts';
import { reveal } from '../../ui/reveal.ts';
import { TextField } from '../../ui/screens/Fields.tsx';
import { MoveRoller } from '../../widgets/pbta/move/MoveRoller.tsx';
import { Trigger } from '../../widgets/pbta/move/MoveText.tsx';
import './MoveList.css';

const PLAIN = 'plain';

function aside(move: Move | undefined, hero: Hero | undefined): string {
  if (move && hero && picksLeft(hero, move) > 0) return 'ждёт выбора';
  const stat = move && move.adds !== 'bond' && move.adds.length === 1 && move.adds[0];
  return `${(move && addsLabel(move)) ?? 'любая'}${stat && hero ? `\u00a0${signed(statOf(hero, stat))}` : ''}`;
}

/** Every move in a row of its own, narrowed by the site's search. Its children stand above an open move. */
export function MoveList({
  player,
  children,
}: {
  player: Player<Pbta>;
  children?: ComponentChildren;
}): JSX.Element {
  const { hero } = player;
  const [typed, setTyped] = useState('');
  // A choice that is still owed opens its move again after a reload.
  const [chosen, setChosen] = useState<string | null | undefined>(hero?.choices.at(-1)?.move);
  const answer = useSearch(typed, { only: 'pbta' }, !!typed);
  const found = answer?.hits.flatMap(({ entry }) => moveAt(entry.address) ?? []);
  const openId = chosen === undefined ? found?.[0]?.id : chosen;

  return (
    <div class="stack">
      <TextField
        label="Найти действие"
        placeholder="стреляю, уговорить, стелс…"
        value={typed}
        onChange={(text) => {
          setTyped(text);
          setChosen(undefined);
        }}
      />
      <LoadFailure parts={SEARCH_PARTS} what="поиск" />
      <p class="hint" role="status">
        {found?.length === 0 &&
          (answer?.complete ? 'Ничего не найдено. Список действий открыт: выбери «Просто бросок».' : 'Ищем…')}
      </p>
      <ul class="move-list">
        {[...(found ?? MOVES), undefined].map((move) => {
          const id = move?.id ?? PLAIN;
          return (
            <li key={id}>
              <button
                type="button"
                aria-expanded={id === openId}
                data-move={id}
                data-owed={id}
                onClick={({ currentTarget }) => {
                  setChosen(id === openId ? null : id);
                  if (id !== openId) reveal(() => [currentTarget], 'start');
                }}
              >
                {move?.name ?? 'Просто бросок'} <small>{aside(move, hero)}</small>
              </button>
              {id === openId && (
                <div class="stack">
                  {children}
                  <MoveRoller player={player} move={move} setting="play">
                    {move && <Trigger move={move} />}
                  </MoveRoller>
                </div>
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
