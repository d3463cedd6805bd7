import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { skillById } from '../../../book/skills.ts';
import { CHECK_EXAMPLES, CHECK_OUTCOME_NAMES } from '../../../content/tables/d20.ts';
import {
  CHECK_MODIFIER_RANGE,
  checkOdds,
  checkPool,
  DIFFICULTY_RANGE,
  resolveCheck,
} from '../../../rules/d20/check.ts';
import { SKILLS, type Skill } from '../../../rules/d20/hero.ts';
import { sumTerms } from '../../../rules/numbers.ts';
import { newId } from '../../../state/random.ts';
import { Announce } from '../../ui/Announce.tsx';
import { Tick, Toggle, toggled } from '../../ui/Choices.tsx';
import { Select } from '../../ui/Fields.tsx';
import { EXAMPLE_NOTE, ExampleMark, Roller } from '../../ui/Roller.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { signed } from '../../words/format.ts';
import { CheckResult, checkText, type RolledCheck } from './CheckResult.tsx';
import { useSeat } from './seat.ts';

const USUAL_DIFFICULTY = 12;

/** The address may name the skill to start with: `?skill=stealth`. */
export function SkillCheck(): JSX.Element {
  const { ready, hero, store } = useSeat();
  const [skill, setSkill] = useState<Skill | null>(null);
  const [difficulty, setDifficulty] = useState(USUAL_DIFFICULTY);
  const [examples, setExamples] = useState<string[]>([]);
  const [own, setOwn] = useState(0);
  const [override, setOverride] = useState<{ about: string; skilled: boolean }>();
  const [shown, setShown] = useState<
    RolledCheck & { stamp: string; heroId?: string; logged: boolean; example?: boolean }
  >();
  useEffect(() => setSkill(skillById(new URLSearchParams(location.search).get('skill'))?.id ?? null), []);

  // A tick set by hand holds for one hero and one skill; otherwise the sheet decides.
  const about = hero ? `${hero.id} ${skill}` : '';
  const owns = (one: Skill | null): boolean => !!one && !!hero?.skills.includes(one);
  const skilled = override?.about === about ? override.skilled : hero ? owns(skill) : false;
  const chosen = CHECK_EXAMPLES.filter(({ id }) => examples.includes(id)).map(({ id, value }) => ({
    source: id,
    value,
  }));
  const check = { difficulty, skilled, terms: own ? [...chosen, { source: 'bonus', value: own }] : chosen };
  const fromChips = sumTerms(chosen);

  const roll = (dice: number[], example?: boolean): void => {
    const played =
      hero && !example
        ? store?.play({ type: 'roll-check', heroId: hero.id, skill, dice, ...check })
        : undefined;
    setShown({
      ...check,
      dice,
      example,
      heroId: hero?.id,
      logged: !!played?.ok,
      stamp: played?.ok ? played.value.stamp : newId(),
    });
  };
  const undone =
    shown?.logged && !store?.save.value.log.some(({ stamp, undone }) => stamp === shown.stamp && !undone);
  const result = shown?.heroId === hero?.id && !undone ? shown : undefined;

  return (
    <fieldset class="tool panel" data-widget="check" data-game="d20" disabled={!ready}>
      <div class="row">
        <Select
          label="Что проверяем"
          values={[null, ...SKILLS]}
          value={skill}
          name={(one) => (skillById(one)?.name ?? 'Что угодно') + (owns(one) ? ' — есть' : '')}
          onChange={setSkill}
        />
        <Stepper label="Сложность" value={difficulty} range={DIFFICULTY_RANGE} onChange={setDifficulty} />
      </div>
      <Tick checked={skilled} onChange={(checked) => setOverride({ about, skilled: checked })}>
        Владею навыком
      </Tick>
      <fieldset class="chips">
        <legend>Бонусы и штрафы для примера</legend>
        {CHECK_EXAMPLES.map(({ id, label, value }) => (
          <Toggle checked={examples.includes(id)} onChange={() => setExamples(toggled(examples, id))}>
            {label} <b>{signed(value)}</b>
          </Toggle>
        ))}
      </fieldset>
      <Roller
        pool={checkPool(skilled)}
        notation="к20"
        modifier={fromChips + own}
        playsFor={store && hero}
        odds={checkOdds(check)}
        outcomeName={(outcome) => CHECK_OUTCOME_NAMES[outcome]}
        onRoll={roll}
        examples={{
          outcomeOf: (dice) => resolveCheck(check, dice).outcome,
          show: (dice) => roll(dice, true),
        }}
      >
        <Stepper
          label="Модификатор"
          withSign
          value={fromChips + own}
          range={{ min: fromChips + CHECK_MODIFIER_RANGE.min, max: fromChips + CHECK_MODIFIER_RANGE.max }}
          onChange={(value) => setOwn(value - fromChips)}
        />
      </Roller>
      {result && <CheckResult key={result.stamp} check={result} />}
      {result?.example && <ExampleMark />}
      <Announce
        text={result ? `${result.example ? `${EXAMPLE_NOTE} ` : ''}${checkText(result)}` : ''}
        stamp={result?.stamp}
      />
    </fieldset>
  );
}
