import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { moveById } from '../../../../book/moves.ts';
import { OUTCOME_NAMES, STAT_NAMES } from '../../../../content/tables/pbta/rolls.ts';
import { sumTerms } from '../../../../rules/numbers.ts';
import { outcomeOf, TWO_D6 } from '../../../../rules/pbta/bands.ts';
import { statOf } from '../../../../rules/pbta/hero.ts';
import { moveRefusal, owedChoice, picksLeft } from '../../../../rules/pbta/play-move.ts';
import { moveOdds, totalOf } from '../../../../rules/pbta/roll.ts';
import type { Pbta } from '../../../../state/pbta/game.ts';
import type { Player } from '../../../../state/session.ts';
import { signed } from '../../../../words/format.ts';
import { eventLines, moveRollText, picksPrompt } from '../../../../words/pbta/events.ts';
import { REFUSALS } from '../../../../words/pbta/moves.ts';
import { EXAMPLE_NOTE } from '../../../../words/sums.ts';
import { Announce } from '../../../ui/Announce.tsx';
import { Radios } from '../../../ui/Choices.tsx';
import { ExampleMark, Roller } from '../../../ui/Roller.tsx';
import { Stepper } from '../../../ui/Stepper.tsx';
import { eventsOf, usePlay, writesTo } from '../../use-play.ts';
import { Consequences } from '../Consequences.tsx';
import { BONUS_REACH } from '../hero-form.ts';
import { heroAfter, practiceTable } from '../sheet-of.ts';
import { useMoveSetup } from './move-setup.ts';
import { MoveOptions } from './MoveOptions.tsx';
import { MoveResult } from './MoveResult.tsx';
import './MoveRoller.css';
import { MoveText } from './MoveText.tsx';
import { OfferedHarm } from './OfferedHarm.tsx';
import { SheetFields } from './SheetFields.tsx';

export interface MoveRollerProps {
  /** The move's id; without it, a plain roll. */
  id?: string;
  /** Sets the roller above the text, for a reader who has come to roll. */
  rollerFirst?: boolean;
  /** Each new number above zero moves the focus to the roll button. */
  focusRequest?: number;
}

/** A move's text with its roller. */
export function MoveRoller({
  player,
  id,
  rollerFirst,
  focusRequest,
}: MoveRollerProps & { player: Player<Pbta> }): JSX.Element {
  const move = moveById(id);
  const play = usePlay(player);
  const hero = heroAfter(player, play);
  const prepared = useMoveSetup(move, player);
  const { setup, terms, fromSheet, change } = prepared;
  const [harmFor, setHarmFor] = useState<string>();

  const events = eventsOf(play);
  // A choice that is still owed brings its roll back after a reload.
  const roll =
    events.find((event) => event.type === 'move-rolled')?.roll ?? (move && owedChoice(hero, move)?.roll);
  const outcome = roll && outcomeOf(totalOf(roll));
  const stamp = play.receipts[0]?.stamp;
  const prompt = move ? picksPrompt(hero, move, rollerFirst ? 'ниже' : 'выше') : '';
  const choosing =
    move && (picksLeft(hero, move) > 0 || events.some((event) => event.type === 'option-picked'));
  const harmOffered = events.some((event) => event.type === 'harm-offered');
  const harmOpen = !!stamp && harmFor === stamp;
  const refusal = moveRefusal(prepared.hero, setup);
  const example = play.kind === 'example';

  const start = (dice: number[], asExample?: boolean): void => {
    const started = play.start(
      { type: 'roll-move', heroId: hero.id, ...setup, dice, wound: prepared.form.wound },
      { table: practiceTable(player, prepared.hero), example: asExample },
    );
    if (started && !asExample && !player.practice) change({ typed: 0, applied: [] });
  };
  const spoken = [
    ...(roll && play.receipts.length === 1 ? [example ? EXAMPLE_NOTE : '', moveRollText(roll, move)] : []),
    ...eventLines(play.receipts.at(-1)?.events ?? [], null),
    stamp ? prompt : '',
  ];

  // Any action redraws every roller of a page, and most of them have nothing new to say.
  const plainText = useMemo(() => <MoveText move={move} lit={outcome} />, [move, outcome]);
  const text = choosing ? (
    <MoveText move={move} lit={outcome}>
      <MoveOptions move={move} hero={hero} play={play} belowResult={rollerFirst} />
    </MoveText>
  ) : (
    plainText
  );

  return (
    <div class="move" data-widget="move" data-game="pbta">
      {!rollerFirst && text}
      <div class="tool">
        {prepared.stats.length > 0 && (
          <Radios
            legend="Характеристика"
            values={prepared.stats}
            value={setup.stat}
            label={(stat) =>
              `${STAT_NAMES[stat].short}${player.hero ? ` ${signed(statOf(player.hero, stat))}` : ''}`
            }
            onChange={(stat) => change({ stat })}
          />
        )}
        {player.hero && <SheetFields move={move} prepared={prepared} session={player.session} />}
        <Roller
          pool={TWO_D6}
          notation="2д6"
          modifier={sumTerms(terms)}
          playsFor={writesTo(player)}
          blocked={refusal && REFUSALS[refusal]}
          odds={moveOdds(sumTerms(terms))}
          outcomeName={(one) => OUTCOME_NAMES[one]}
          onRoll={start}
          examples={{
            outcomeOf: (dice) => outcomeOf(totalOf({ dice, terms })),
            show: (dice) => start(dice, true),
          }}
          focusRequest={focusRequest}
        >
          <Stepper
            label="Модификатор"
            withSign
            value={fromSheet + prepared.typed}
            range={{ min: fromSheet + BONUS_REACH.min, max: fromSheet + BONUS_REACH.max }}
            onChange={(value) => change({ typed: value - fromSheet })}
          />
        </Roller>
        {roll && <MoveResult key={stamp} roll={roll} />}
        {example && <ExampleMark />}
        {prompt && (
          <p class="prompt" data-answer>
            {prompt}
          </p>
        )}
        {(harmOffered || (outcome === 'miss' && player.hero)) && stamp && !harmOpen && (
          <button type="button" class={harmOffered ? undefined : 'link'} onClick={() => setHarmFor(stamp)}>
            {harmOffered ? 'Разобрать урон' : 'Мастер назначил урон?'}
          </button>
        )}
        <Consequences play={play} named={!!player.hero} />
        <Announce text={spoken.join(' ').trim()} stamp={play.receipts.at(-1)?.stamp} />
      </div>
      {harmOpen && <OfferedHarm player={example ? { ...player, practice: true } : player} />}
      {rollerFirst && text}
    </div>
  );
}
