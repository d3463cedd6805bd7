import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ADVICE_LABEL } from '../../../book/site.ts';
import { SKILL_TEXTS, skillAddress } from '../../../book/skills.ts';
import { DIFFICULTIES, USUAL_DIFFICULTY } from '../../../content/tables/d20.ts';
import { CHECK_MODIFIER_RANGE, checkPool, DIFFICULTY_RANGE } from '../../../rules/d20/check.ts';
import type { Hero, Skill } from '../../../rules/d20/hero.ts';
import type { RollCheck } from '../../../rules/d20/step.ts';
import { findById } from '../../../rules/roster.ts';
import { NOBODY, practiceAlone, type D20 } from '../../../state/d20/game.ts';
import { rollPool } from '../../../state/random.ts';
import { realDice } from '../../../state/real-dice.ts';
import { checkText } from '../../../words/d20/events.ts';
import { heroName } from '../../../words/format.ts';
import { Radios } from '../../ui/Choices.tsx';
import { DicePad } from '../../ui/DicePad.tsx';
import { Emblem } from '../../ui/prose/Emblem.tsx';
import { reveal } from '../../ui/reveal.ts';
import { Roller } from '../../ui/Roller.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { CheckResultView } from '../../widgets/d20/CheckResultView.tsx';
import { eventsOf, usePlay } from '../../widgets/use-play.ts';
import { Widget } from '../../widgets/Widget.tsx';
import { CopyResult } from '../Journal.tsx';
import type { ScreenProps } from '../screen.ts';
import './PlayCheck.css';

interface Props extends ScreenProps<D20> {
  hero: Hero | undefined;
  /** On a GM's screen, those who may all roll at once. On a sheet there is none, and a skill rolls when tapped. */
  party?: readonly Hero[];
}

const revealPad = (heading: Element | null): void => reveal(() => [heading?.nextElementSibling]);

/** A check in the middle of a scene. The skill and the difficulty stay for the next hero, and the modifier does not. */
export function PlayCheck({ hero, party, ...screen }: Props): JSX.Element {
  const [alone] = useState(() => practiceAlone(screen.roster.session.rules));
  const player = { session: hero ? screen.roster.session : alone, hero, practice: !hero };
  const play = usePlay<D20>(player);
  const [skill, setSkill] = useState<Skill | null>(null);
  const [difficulty, setDifficulty] = useState(USUAL_DIFFICULTY);
  const [typed, setTyped] = useState<{ hero: string | undefined; value: number }>();
  if (typed && typed.hero !== hero?.id) setTyped(undefined);
  const modifier = typed?.value ?? 0;
  /** While everyone's real dice are being entered, one hero after another: those that are in. */
  const [thrown, setThrown] = useState<number[][]>();

  const knows = (one: Hero, which = skill): boolean => !!which && one.skills.includes(which);
  const check = (one: Hero, which = skill, dice = rollPool(checkPool(knows(one, which)))): RollCheck => ({
    type: 'roll-check',
    heroId: one.id,
    skill: which,
    skilled: knows(one, which),
    difficulty,
    terms: modifier ? [{ source: 'bonus', value: modifier }] : [],
    dice,
  });
  const roll = (checks: RollCheck[]): void => {
    if (play.start(checks)) setTyped(undefined);
  };
  const roller = hero ?? NOBODY;
  const pick = (which: Skill | null): void => {
    setSkill(which);
    setThrown(undefined);
    if (realDice.peek()) reveal(() => [document.querySelector('[data-widget=check] [data-to-roll]')]);
    if (party || realDice.peek()) play.dismiss();
    else roll([check(roller, which)]);
  };
  const changeDifficulty = (value: number): void => {
    setDifficulty(value);
    play.dismiss();
  };
  const able = party?.filter(({ incapacitated }) => !incapacitated) ?? [];
  const thrower = realDice.value && thrown ? able[thrown.length] : undefined;
  // Another skill would throw away the dice that are already in.
  const locked = !!thrower && !!thrown?.length;
  const rollAll = (dice: number[][] = []): void => {
    setThrown(undefined);
    roll(able.map((one, index) => check(one, skill, dice[index])));
  };
  const askAll = (dice: number[][]): void => {
    if (dice.length === able.length) return rollAll(dice);
    setThrown(dice);
    play.dismiss();
  };
  const results = eventsOf(play).filter((event) => event.type === 'check-rolled');
  const stamp = play.receipts[0]?.stamp;
  const nameOf = (id: string): string => heroName(findById(able, id) ?? roller);

  const controls = (
    <>
      <Radios
        legend={`Сложность: ${ADVICE_LABEL.toLowerCase()}`}
        values={DIFFICULTIES}
        value={DIFFICULTIES.find((preset) => preset.difficulty === difficulty)}
        label={(preset) => `${preset.name}\n${preset.difficulty}`}
        onChange={(preset) => changeDifficulty(preset.difficulty)}
      />
      <div class="row">
        <Stepper label="Сложность" value={difficulty} range={DIFFICULTY_RANGE} onChange={changeDifficulty} />
        <Stepper
          label="Модификатор"
          withSign
          value={modifier}
          range={CHECK_MODIFIER_RANGE}
          onChange={(value) => setTyped({ hero: hero?.id, value })}
        />
      </div>
      {thrower && thrown ? (
        <>
          <p class="row throwing" role="status" ref={revealPad}>
            <b>
              Бросает {heroName(thrower)}, {thrown.length + 1} из {able.length}
            </b>
            <button type="button" class="link" onClick={() => setThrown(undefined)}>
              Отмена
            </button>
          </p>
          <DicePad
            key={thrower.id}
            pool={checkPool(knows(thrower))}
            onRoll={(dice) => askAll([...thrown, dice])}
          />
        </>
      ) : (
        <Roller
          pool={checkPool(knows(roller))}
          notation="к20"
          modifier={modifier}
          player={player}
          onRoll={(dice) => roll([check(roller, skill, dice)])}
        >
          {able.length > 1 && (
            <button type="button" onClick={() => (realDice.peek() ? askAll([]) : rollAll())}>
              Бросают все
            </button>
          )}
        </Roller>
      )}
    </>
  );

  return (
    <div class="play-check stack no-print">
      <div class="tiles" role="group" aria-label="Навыки">
        {SKILL_TEXTS.map(({ id, name }) => (
          <button
            type="button"
            class={knows(roller, id) ? 'known' : undefined}
            aria-pressed={id === skill}
            disabled={locked}
            onClick={() => pick(id)}
          >
            {name} <small>{knows(roller, id) && '2 кубика'}</small>
            <Emblem of={skillAddress(id)} />
          </button>
        ))}
        <button type="button" aria-pressed={!skill} disabled={locked} onClick={() => pick(null)}>
          Без навыка
        </button>
      </div>
      <Widget
        kind="check"
        game="d20"
        setting="play"
        play={play}
        quiet
        controls={controls}
        spoken={{
          text: results.map((result) => `${nameOf(result.heroId)}: ${checkText(result)}`).join(' '),
          stamp,
        }}
      >
        {results.length > 0 && (
          <div class={results.length > 1 ? 'checks many' : 'checks'} key={stamp}>
            {results.map((result) => (
              <CheckResultView check={result} who={results.length > 1 ? nameOf(result.heroId) : undefined}>
                {hero && results.length === 1 && <CopyResult {...screen} stamp={stamp} />}
              </CheckResultView>
            ))}
            {results.length > 1 && <CopyResult {...screen} stamp={stamp} />}
          </div>
        )}
      </Widget>
    </div>
  );
}
