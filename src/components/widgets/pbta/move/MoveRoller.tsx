import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Move } from '../../../../book/moves.ts';
import { OUTCOME_NAMES, STAT_NAMES } from '../../../../content/tables/pbta/rolls.ts';
import { sumTerms } from '../../../../rules/numbers.ts';
import { outcomeOf, TWO_D6, type Outcome } from '../../../../rules/pbta/bands.ts';
import { statOf } from '../../../../rules/pbta/hero.ts';
import { savesRations } from '../../../../rules/pbta/moves.ts';
import { moveRefusal, owedChoice, picksLeft } from '../../../../rules/pbta/play-move.ts';
import { moveOdds, totalOf } from '../../../../rules/pbta/roll.ts';
import type { Stat } from '../../../../rules/pbta/stats.ts';
import type { Pbta } from '../../../../state/pbta/game.ts';
import type { Player } from '../../../../state/session.ts';
import { signed } from '../../../../words/format.ts';
import { eventLines } from '../../../../words/pbta/events.ts';
import { moveRollText, picksPrompt } from '../../../../words/pbta/move-roll.ts';
import { REFUSALS } from '../../../../words/pbta/moves.ts';
import { Radios } from '../../../ui/Choices.tsx';
import { Roller, useAskedRoll, type Asked } from '../../../ui/Roller.tsx';
import { TextField } from '../../../ui/screens/Fields.tsx';
import { Stepper } from '../../../ui/Stepper.tsx';
import { eventsOf, usePlay } from '../../use-play.ts';
import { ExampleMark, Widget, type Setting } from '../../Widget.tsx';
import { Consequences } from '../Consequences.tsx';
import { BONUS_REACH } from '../hero-form.ts';
import { heroAfter, practiceTable } from '../sheet-of.ts';
import { Journey } from './Journey.tsx';
import { Marketplace } from './Marketplace.tsx';
import { useMoveSetup, type Form } from './move-setup.ts';
import { MoveOptions } from './MoveOptions.tsx';
import { MoveResult } from './MoveResult.tsx';
import { OfferedHarm } from './OfferedHarm.tsx';
import { SheetFields } from './SheetFields.tsx';
import { useShownRoll } from './use-shown-roll.ts';

interface Props {
  player: Player<Pbta>;
  /** None for a plain roll. */
  move?: Move;
  setting: Setting;
  asked?: Asked;
  initial?: Form;
  /** What follows the rule's own answer to an outcome. */
  sequel?: (outcome: Outcome, stamp: string) => ComponentChildren;
  /** The way to copy the roll with this stamp. */
  copy?: (stamp: string | undefined) => ComponentChildren;
  /** Stands where the result will, until there is one. It offers the move's ways, if it has any. */
  prelude?: (rollWith: (stat: Stat) => void, chosen: Stat | undefined) => ComponentChildren;
}

export function MoveRoller({
  player,
  move: given,
  setting,
  asked: askedOutside,
  initial,
  sequel,
  copy,
  prelude,
}: Props): JSX.Element {
  // An own move may have been edited since the roll that is still owed a choice, which is finished as it was rolled.
  const [rolled, setRolled] = useState(() => given && player.hero && owedChoice(player.hero, given)?.ownMove);
  const move = (rolled as Move | undefined) ?? given;
  const play = usePlay(player);
  const hero = heroAfter(player, play);
  const prepared = useMoveSetup(move, player, initial);
  const { setup, terms, fromSheet } = prepared;
  const { roll, picked } = useShownRoll(move, hero, play);
  const [harmFor, setHarmFor] = useState<string>();
  const [askedHere, setAskedHere] = useState<Asked>();
  const asked = askedHere ?? askedOutside;

  const events = eventsOf(play);
  const outcome = roll && outcomeOf(totalOf(roll));
  const latest = play.receipts.at(-1);
  const example = play.kind === 'example';
  const left = move ? picksLeft(hero, move) : 0;
  const prompt = move ? picksPrompt(hero, move) : '';
  // Holds won in practice lock the move too, though the next practice roll starts from the sheet.
  const refusal = moveRefusal({ ...prepared.hero, ...(!example && { holds: hero.holds }) }, setup);
  const travels =
    roll &&
    hero.rations !== null &&
    left === 0 &&
    latest?.label !== 'travel' &&
    move?.options.some(({ effects }) => effects?.some(savesRations));

  const start = (dice: number[], asExample?: boolean, bond = setup.bond): void => {
    const started = play.start(
      {
        type: 'roll-move',
        heroId: hero.id,
        ...setup,
        bond,
        move: given ?? null,
        dice,
        wound: prepared.form.wound,
        title: prepared.form.title?.trim() || undefined,
      },
      { table: practiceTable(player, prepared.hero), example: asExample },
    );
    if (started) setRolled(undefined);
    if (started && !asExample && !player.practice) prepared.change({ typed: 0 });
  };
  const change = (patch: Form): void => {
    prepared.change(patch);
    // A practice roll is made before it asks for whom, so the answer counts the same dice anew.
    if (roll && play.kind === 'practice' && patch.bond !== undefined)
      start([...roll.dice], false, patch.bond);
    else play.dismiss();
  };
  const rollWith = (stat: Stat): void => {
    change({ stat });
    setAskedHere({ times: (asked?.times ?? 0) + 1 });
  };
  // A choice found on the sheet is not rolled over unseen.
  const settled = player.practice || (!prepared.hasQuestions && (left === 0 || !!latest));
  useAskedRoll(asked, TWO_D6, settled && !refusal, start);

  if (latest && harmFor === latest.stamp)
    return (
      <OfferedHarm
        player={play.onward}
        setting={setting === 'page' ? 'tray' : setting}
        copy={copy}
        onBack={() => setHarmFor(undefined)}
      />
    );

  const harmOffered = events.some((event) => event.type === 'harm-offered');
  const spoken = [
    ...(roll && latest?.label === 'roll-move' ? [moveRollText(roll, move)] : []),
    ...eventLines(latest?.events ?? [], null),
    latest ? prompt : '',
  ];
  const stamp = play.receipts[0]?.stamp;
  const opening = !roll && left === 0 && prelude?.(rollWith, setup.stat);
  const controls = (
    <>
      {!move && setting === 'play' && !!player.hero && (
        <TextField
          label="Что за бросок"
          placeholder="можно не называть"
          value={prepared.form.title ?? ''}
          onChange={(title) => prepared.change({ title })}
        />
      )}
      {prepared.stats.length > 0 && !(opening && move?.ways) && (
        <Radios
          legend="Характеристика"
          values={prepared.stats}
          value={setup.stat}
          label={(stat) =>
            `${STAT_NAMES[stat].short}${player.hero ? `\n${signed(statOf(player.hero, stat))}` : ''}`
          }
          onChange={(stat) => change({ stat })}
        />
      )}
      {player.hero && <SheetFields move={move} prepared={{ ...prepared, change }} session={player.session} />}
      <Roller
        pool={TWO_D6}
        notation="2д6"
        modifier={sumTerms(terms)}
        player={player}
        blocked={refusal && REFUSALS[refusal]}
        study={
          setting === 'play'
            ? undefined
            : {
                odds: moveOdds(sumTerms(terms)),
                name: (one: Outcome) => OUTCOME_NAMES[one],
                examples: {
                  outcomeOf: (dice) => outcomeOf(totalOf({ dice, terms })),
                  show: (dice) => start(dice, true),
                },
              }
        }
        onRoll={start}
      >
        <Stepper
          label="Модификатор"
          withSign
          value={fromSheet + prepared.typed}
          range={{ min: fromSheet + BONUS_REACH.min, max: fromSheet + BONUS_REACH.max }}
          onChange={(value) => change({ typed: value - fromSheet })}
        />
      </Roller>
      {refusal === 'holds-unspent' && prepared.hero.holds === 0 && (
        <button type="button" onClick={play.dismiss}>
          Закончить сцену
        </button>
      )}
    </>
  );

  return (
    <Widget
      kind="move"
      game="pbta"
      setting={setting}
      play={play}
      asked={asked}
      controls={controls}
      spoken={{ text: spoken.join(' ').trim(), stamp: latest?.stamp }}
    >
      {roll ? <MoveResult key={stamp} roll={roll} move={move} /> : opening}
      <ExampleMark play={play} />
      {prompt && <p class="prompt">{prompt}</p>}
      {move && (left > 0 || picked.length > 0) && (
        <MoveOptions move={move} hero={hero} play={play} picked={picked} />
      )}
      <Consequences play={play} player={player} withUndo={setting !== 'play'}>
        {copy?.(stamp)}
        {latest && (harmOffered || (outcome === 'miss' && player.hero)) && (
          <button
            type="button"
            class={harmOffered ? undefined : 'link'}
            onClick={() => setHarmFor(latest.stamp)}
          >
            {harmOffered ? 'Разобрать урон' : 'Мастер назначил урон?'}
          </button>
        )}
      </Consequences>
      {travels && (
        <Journey
          hero={hero}
          hunted={
            !!move?.options.some(({ id, effects }) => picked.includes(id) && effects?.some(savesRations))
          }
          onAct={(action) => play.follow({ ...action, heroId: hero.id })}
        />
      )}
      {play.kind === 'real' && <Marketplace hero={hero} events={events} session={player.session} />}
      {outcome && sequel?.(outcome, stamp ?? '')}
    </Widget>
  );
}
