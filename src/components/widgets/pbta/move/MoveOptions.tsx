import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Move } from '../../../../book/moves.ts';
import { canAfford } from '../../../../rules/pbta/effects.ts';
import type { Hero } from '../../../../rules/pbta/hero.ts';
import { picksLeft, type PickOption } from '../../../../rules/pbta/play-move.ts';
import type { Pbta } from '../../../../state/pbta/game.ts';
import '../../choices.css';
import type { Play } from '../../use-play.ts';
import { PickDetails } from './SheetFields.tsx';

interface Props {
  move: Move;
  hero: Hero;
  play: Play<Pbta>;
  picked: readonly string[];
}

/** The move's options as buttons while a choice is owed, and then those that were picked. */
export function MoveOptions({ move, hero, play, picked }: Props): JSX.Element {
  const [details, setDetails] = useState<Pick<PickOption, 'allyId' | 'prayer'>>({});

  const left = picksLeft(hero, move);

  const allies = play.table.heroes.filter((other) => other !== hero && other.inParty && !other.dead);
  const allyId =
    move.adds === 'bond' || details.allyId === null
      ? null
      : (allies.find(({ id }) => id === details.allyId) ?? allies[0])?.id;

  const prayers = hero.prayers?.filter((one) => !hero.lostPrayers.includes(one)) ?? [];
  const prayer = details.prayer ?? prayers[0];

  return (
    <>
      {left > 0 && play.kind === 'real' && (
        <PickDetails
          move={move}
          allies={allies}
          prayers={prayers}
          details={{ prayer, allyId }}
          onChange={setDetails}
        />
      )}
      <div class="picking" role="group" aria-label="Варианты" data-answer>
        {move.options
          .filter(({ id }) => left > 0 || picked.includes(id))
          .map(({ id, text, effects }) => {
            const affordable = canAfford(hero, effects);
            const open = left > 0 && affordable && (move.spendsHolds || !picked.includes(id));
            const pick = (): void => {
              if (
                open &&
                play.follow({
                  type: 'pick-option',
                  heroId: hero.id,
                  move,
                  option: id,
                  allyId,
                  prayer,
                })
              )
                setDetails({ allyId });
            };
            return (
              <button type="button" aria-pressed={picked.includes(id)} aria-disabled={!open} onClick={pick}>
                {text}
                {left > 0 && !affordable && ' Нечего тратить.'}
              </button>
            );
          })}
      </div>
    </>
  );
}
