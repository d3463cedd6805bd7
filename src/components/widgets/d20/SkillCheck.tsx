import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { skillById } from '../../../book/skills.ts';
import { CHECK_EXAMPLES, CHECK_OUTCOME_NAMES, USUAL_DIFFICULTY } from '../../../content/tables/d20.ts';
import {
  CHECK_MODIFIER_RANGE,
  checkOdds,
  checkPool,
  DIFFICULTY_RANGE,
  resolveCheck,
  type CheckOutcome,
} from '../../../rules/d20/check.ts';
import { NO_FIGHT } from '../../../rules/d20/fight.ts';
import { SKILLS, type Skill } from '../../../rules/d20/hero.ts';
import { sumTerms } from '../../../rules/numbers.ts';
import { NOBODY, type D20 } from '../../../state/d20/game.ts';
import type { Player } from '../../../state/session.ts';
import { checkText } from '../../../words/d20/events.ts';
import { heroName, signed } from '../../../words/format.ts';
import { Tick, Toggle, toggled } from '../../ui/Choices.tsx';
import { Roller, useAskedRoll, type Asked } from '../../ui/Roller.tsx';
import { Select } from '../../ui/screens/Fields.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { eventsOf, usePlay } from '../use-play.ts';
import { ExampleMark, Widget, type Setting } from '../Widget.tsx';
import { CheckResultView } from './CheckResultView.tsx';

interface Props {
  player: Player<D20>;
  setting: Exclude<Setting, 'play'>;
  asked?: Asked;
  initial?: { skill?: Skill; difficulty?: number; modifier?: number; skilled?: boolean };
}

/** On a page, the address may name the skill to start with: `?skill=stealth`. */
export function SkillCheck({ player, setting, asked, initial = {} }: Props): JSX.Element {
  const { hero } = player;
  const play = usePlay(player);
  const [form, setForm] = useState({
    skill: initial.skill ?? null,
    difficulty: initial.difficulty ?? USUAL_DIFFICULTY,
    examples: [] as string[],
  });
  const { skill, difficulty, examples } = form;
  const [own, setOwn] = useState(initial.modifier ?? 0);
  const [override, setOverride] = useState<{ about: string; skilled: boolean }>();
  const change = (patch: Partial<typeof form>): void => {
    setForm((old) => ({ ...old, ...patch }));
    play.dismiss();
  };
  useLayoutEffect(() => {
    const named = setting === 'page' && skillById(new URLSearchParams(location.search).get('skill'));
    if (named) change({ skill: named.id });
  }, []);

  // A tick set by hand holds for one hero and one skill; otherwise the sheet decides.
  const about = hero ? `${hero.id} ${skill}` : '';
  const owns = (one: Skill | null): boolean => !!one && !!hero?.skills.includes(one);
  const skilled = override?.about === about ? override.skilled : hero ? owns(skill) : !!initial.skilled;

  const chosen = CHECK_EXAMPLES.filter(({ id }) => examples.includes(id)).map(({ id, value }) => ({
    source: id,
    value,
  }));
  const check = { difficulty, skilled, terms: own ? [...chosen, { source: 'bonus', value: own }] : chosen };
  const fromChips = sumTerms(chosen);

  const roller = hero ?? NOBODY;
  const roll = (dice: number[], example?: boolean): void =>
    void play.start(
      { type: 'roll-check', heroId: roller.id, skill, dice, ...check },
      { table: { heroes: [roller], fight: NO_FIGHT }, example },
    );
  useAskedRoll(asked, checkPool(skilled), true, roll);
  const result = eventsOf(play).find((event) => event.type === 'check-rolled');
  const stamp = play.receipts[0]?.stamp;

  const controls = (
    <>
      <div class="row">
        {setting === 'page' && (
          <Select
            label="Что проверяем"
            values={[null, ...SKILLS]}
            value={skill}
            name={(one) => (skillById(one)?.name ?? 'Что угодно') + (owns(one) ? ' — есть' : '')}
            onChange={(other) => change({ skill: other })}
          />
        )}
        <Stepper
          label="Сложность"
          value={difficulty}
          range={DIFFICULTY_RANGE}
          onChange={(other) => change({ difficulty: other })}
        />
        <Tick
          checked={skilled}
          onChange={(checked) => {
            setOverride({ about, skilled: checked });
            play.dismiss();
          }}
        >
          Владею навыком
        </Tick>
      </div>
      {setting === 'page' && (
        <fieldset class="chips">
          <legend>Бонусы и штрафы для примера</legend>
          {CHECK_EXAMPLES.map(({ id, label, value }) => (
            <Toggle
              checked={examples.includes(id)}
              onChange={() => change({ examples: toggled(examples, id) })}
            >
              {label} <b>{signed(value)}</b>
            </Toggle>
          ))}
        </fieldset>
      )}
      <Roller
        pool={checkPool(skilled)}
        notation="к20"
        modifier={fromChips + own}
        player={player}
        study={{
          odds: checkOdds(check),
          name: (outcome: CheckOutcome) => CHECK_OUTCOME_NAMES[outcome],
          examples: {
            outcomeOf: (dice) => resolveCheck(check, dice).outcome,
            show: (dice) => roll(dice, true),
          },
        }}
        onRoll={roll}
      >
        <Stepper
          label="Модификатор"
          withSign
          value={fromChips + own}
          range={{ min: fromChips + CHECK_MODIFIER_RANGE.min, max: fromChips + CHECK_MODIFIER_RANGE.max }}
          onChange={(value) => {
            setOwn(value - fromChips);
            play.dismiss();
          }}
        />
      </Roller>
    </>
  );

  return (
    <Widget
      kind="check"
      game="d20"
      setting={setting}
      play={play}
      asked={asked}
      controls={controls}
      spoken={{ text: result ? checkText(result) : '', stamp }}
    >
      {result && <CheckResultView key={stamp} check={result} />}
      {hero && initial.skilled && !skilled && !owns(skill) && (
        <p class="hint" data-answer>
          {heroName(hero)}: этого навыка в листе нет, поэтому кубик один.
        </p>
      )}
      <ExampleMark play={play} />
    </Widget>
  );
}
