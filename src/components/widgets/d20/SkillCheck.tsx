import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { skillById } from '../../../book/skills.ts';
import { CHECK_EXAMPLES, CHECK_OUTCOME_NAMES } from '../../../content/tables/d20.ts';
import {
  CHECK_MODIFIER_RANGE,
  checkOdds,
  checkPool,
  DIFFICULTY_RANGE,
  resolveCheck,
} from '../../../rules/d20/check.ts';
import { NO_FIGHT } from '../../../rules/d20/fight.ts';
import { SKILLS, type Skill } from '../../../rules/d20/hero.ts';
import { sumTerms } from '../../../rules/numbers.ts';
import { NOBODY, type D20 } from '../../../state/d20/game.ts';
import type { Player } from '../../../state/session.ts';
import { checkText } from '../../../words/d20/events.ts';
import { signed } from '../../../words/format.ts';
import { EXAMPLE_NOTE } from '../../../words/sums.ts';
import { Announce } from '../../ui/Announce.tsx';
import { Tick, Toggle, toggled } from '../../ui/Choices.tsx';
import { Select } from '../../ui/Fields.tsx';
import { ExampleMark, Roller } from '../../ui/Roller.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { eventsOf, usePlay, writesTo } from '../use-play.ts';
import { CheckResultView } from './CheckResultView.tsx';

const USUAL_DIFFICULTY = 12;

/** The address may name the skill to start with: `?skill=stealth`. */
export function SkillCheck({ player }: { player: Player<D20> }): JSX.Element {
  const { hero } = player;
  const play = usePlay(player);
  const [skill, setSkill] = useState<Skill | null>(null);
  const [difficulty, setDifficulty] = useState(USUAL_DIFFICULTY);
  const [examples, setExamples] = useState<string[]>([]);
  const [own, setOwn] = useState(0);
  const [override, setOverride] = useState<{ about: string; skilled: boolean }>();
  useLayoutEffect(
    () => setSkill(skillById(new URLSearchParams(location.search).get('skill'))?.id ?? null),
    [],
  );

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

  const roller = hero ?? NOBODY;
  const roll = (dice: number[], example?: boolean): void =>
    void play.start(
      { type: 'roll-check', heroId: roller.id, skill, dice, ...check },
      { table: { heroes: [roller], fight: NO_FIGHT }, example },
    );
  const result = eventsOf(play).find((event) => event.type === 'check-rolled');
  const stamp = play.receipts[0]?.stamp;
  const example = play.kind === 'example';

  return (
    <fieldset class="tool panel" data-widget="check" data-game="d20">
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
        playsFor={writesTo(player)}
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
      {result && <CheckResultView key={stamp} check={result} />}
      {example && <ExampleMark />}
      <Announce
        text={result ? `${example ? `${EXAMPLE_NOTE} ` : ''}${checkText(result)}` : ''}
        stamp={stamp}
      />
    </fieldset>
  );
}
