import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { moveById } from '../../../book/moves.ts';
import { plainText } from '../../../book/prose.ts';
import { BASIC_OUTCOMES, OUTCOME_NAMES, STAT_NAMES } from '../../../content/tables/pbta/rolls.ts';
import { sumTerms } from '../../../rules/numbers.ts';
import { outcomeOf, TWO_D6 } from '../../../rules/pbta/bands.ts';
import { statOf } from '../../../rules/pbta/hero.ts';
import { moveRefusal, playMove } from '../../../rules/pbta/play-move.ts';
import { moveOdds, totalOf } from '../../../rules/pbta/roll.ts';
import { Announce } from '../../ui/Announce.tsx';
import { Radios } from '../../ui/Choices.tsx';
import { useModule } from '../../ui/hooks.ts';
import { EXAMPLE_NOTE, ExampleMark, Roller } from '../../ui/Roller.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { sumText } from '../../ui/Sum.tsx';
import { signed } from '../../words/format.ts';
import { REFUSALS, termLabel } from '../../words/pbta/moves.ts';
import { Consequences, eventLines } from './Consequences.tsx';
import { heroParts } from './hero-parts.ts';
import { BONUS_REACH, useMoveSetup } from './move-setup.ts';
import { MoveOptions, picksLeft, picksPrompt } from './MoveOptions.tsx';
import { MoveResult } from './MoveResult.tsx';
import { MoveText } from './MoveText.tsx';
import { eventsOf, useSeat } from './seat.ts';

interface Props {
  /** The move's id; without it, a plain roll. */
  id?: string;
  /** Sets the roller above the text, for a reader who has come to roll. */
  rollerFirst?: boolean;
  /** Each new number above zero moves the focus to the roll button. */
  focusRequest?: number;
}

/** A move's text with its roller. In running text the roller is drawn in the browser, which keeps the page light. */
export function MoveRoller({ id, rollerFirst, focusRequest }: Props): JSX.Element {
  const move = moveById(id);
  const seat = useSeat(playMove);
  const prepared = useMoveSetup(move, seat);
  const { setup, terms, fromSheet, change } = prepared;
  const [harmFor, setHarmFor] = useState<string>();
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (focusRequest) root.current?.querySelector<HTMLElement>('.roll')?.focus();
  }, [focusRequest, seat.ready]);

  const events = eventsOf(seat);
  // A choice that is still owed brings its roll back after a reload.
  const roll =
    events.find((event) => event.type === 'move-rolled')?.roll ??
    seat.hero.choices.find((choice) => choice.move === id)?.roll;
  const sum = roll && { ...roll, label: termLabel, total: totalOf(roll) };
  const outcome = sum && outcomeOf(sum.total);
  const stamp = seat.receipts[0]?.stamp;
  const prompt = move ? picksPrompt(seat.hero, move, rollerFirst ? 'ниже' : 'выше') : '';
  const choosing =
    move && (picksLeft(seat.hero, move) > 0 || events.some((event) => event.type === 'option-picked'));
  const harmOffered = events.some((event) => event.type === 'harm-offered');
  const harmOpen = !!stamp && harmFor === stamp;
  const harm = useModule(() => import('./HarmResolver.tsx'), harmOpen);
  const parts = heroParts.value;
  const refusal = moveRefusal(prepared.hero, setup);

  const start = (dice: number[], example?: boolean): void => {
    const started = seat.start(
      { type: 'roll-move', ...setup, dice, wound: prepared.form.wound },
      { standIn: prepared.hero, example },
    );
    if (started && !example && seat.playsFor) change({ typed: 0, applied: [] });
  };
  const verdict = sum &&
    outcome &&
    seat.receipts.length === 1 && [
      seat.example ? EXAMPLE_NOTE : '',
      `${sumText(sum)}: ${OUTCOME_NAMES[outcome]}.`,
      plainText(move?.outcomes[outcome]?.text ?? BASIC_OUTCOMES[outcome]),
    ];
  const spoken = [
    ...(verdict || []),
    ...eventLines(seat.receipts.at(-1)?.events ?? [], null),
    stamp ? prompt : '',
  ];

  const text = (
    <MoveText move={move} lit={outcome}>
      {choosing && <MoveOptions move={move} seat={seat} />}
    </MoveText>
  );

  return (
    <div class="move" data-widget="move" data-game="pbta" ref={root}>
      {!rollerFirst && text}
      {seat.ready || rollerFirst ? (
        <fieldset class="tool" disabled={!seat.ready}>
          {prepared.stats.length > 0 && (
            <Radios
              legend="Характеристика"
              values={prepared.stats}
              value={setup.stat}
              label={(stat) =>
                `${STAT_NAMES[stat].short}${seat.blank ? '' : ` ${signed(statOf(seat.sheet, stat))}`}`
              }
              onChange={(stat) => change({ stat })}
            />
          )}
          {!seat.blank && parts && <parts.SheetFields move={move} prepared={prepared} heroes={seat.heroes} />}
          <Roller
            pool={TWO_D6}
            notation="2д6"
            modifier={sumTerms(terms)}
            playsFor={seat.playsFor}
            blocked={refusal && REFUSALS[refusal]}
            odds={moveOdds(sumTerms(terms))}
            outcomeName={(one) => OUTCOME_NAMES[one]}
            onRoll={start}
            examples={{
              outcomeOf: (dice) => outcomeOf(totalOf({ dice, terms })),
              show: (dice) => start(dice, true),
            }}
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
          {seat.example && <ExampleMark />}
          {prompt && <p class="prompt">{prompt}</p>}
          {(harmOffered || (outcome === 'miss' && !seat.blank)) && stamp && !harmOpen && (
            <button type="button" class={harmOffered ? undefined : 'link'} onClick={() => setHarmFor(stamp)}>
              {harmOffered ? 'Разобрать урон' : 'Мастер назначил урон?'}
            </button>
          )}
          <Consequences seat={seat} />
          <Announce text={spoken.join(' ').trim()} stamp={seat.receipts.at(-1)?.stamp} />
        </fieldset>
      ) : (
        <div class={prepared.stats.length > 0 ? 'tool pending with-stats' : 'tool pending'} />
      )}
      {harmOpen && harm && <harm.HarmResolver rehearsal={seat.example} takeFocus />}
      {rollerFirst && text}
    </div>
  );
}
