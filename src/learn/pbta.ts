/** Plays the steps of the 2д6 scene on the real engine, at a table of its own. */
import { moveById, type Move } from '../book/moves.ts';
import { READY_MADE } from '../book/pbta/ready-made.ts';
import type { PbtaScene } from '../book/scene-schemas.ts';
import { exampleRolls } from '../rules/dice.ts';
import type { Term } from '../rules/numbers.ts';
import { outcomeOf, TWO_D6 } from '../rules/pbta/bands.ts';
import { answersFor, chooserOf, isWound, owedDemand, type Answer } from '../rules/pbta/cascade.ts';
import { canAfford } from '../rules/pbta/effects.ts';
import { harmBandOf } from '../rules/pbta/harm.ts';
import type { Hero } from '../rules/pbta/hero.ts';
import { DEFAULT_RULES } from '../rules/pbta/house-rules.ts';
import { harmTerms } from '../rules/pbta/play-harm.ts';
import { moveTerms, type MoveSetup } from '../rules/pbta/play-move.ts';
import { totalOf } from '../rules/pbta/roll.ts';
import { step as engineStep, type HeroAction } from '../rules/pbta/step.ts';
import type { Event, Table } from '../rules/pbta/table.ts';
import { findById } from '../rules/roster.ts';
import { needed, picksOf, type Director, type Input, type Page } from './story.ts';

export type SceneStep = PbtaScene['steps'][number];
export type ScenePage = Page<SceneStep, Table, Event>;
type HarmStep = SceneStep & { kind: 'harm' };

/** Who rolls in a step: the hero sits first at the table, the ally second. */
export const actorOf = (step: SceneStep, { heroes }: Table): Hero =>
  needed(heroes[step.kind === 'move' && step.by === 'ally' ? 1 : 0], 'a hero');

export const moveOf = (step: SceneStep): Move | undefined =>
  step.kind === 'move' ? needed(moveById(step.move), `the move "${step.move}"`) : undefined;

/** The story has the hero act on what they learned, so every conditional modifier applies. */
function setupOf({ step, before }: ScenePage): MoveSetup {
  const applied = actorOf(step, before).modifiers.map(({ key }) => key);
  return { move: moveOf(step) ?? null, stat: step.kind === 'move' ? step.stat : undefined, applied };
}

export function termsOf(page: ScenePage): Term[] {
  const actor = actorOf(page.step, page.before);
  return page.step.kind === 'harm'
    ? harmTerms(actor, page.step, DEFAULT_RULES)
    : moveTerms(actor, setupOf(page), DEFAULT_RULES);
}

const bandFor = (page: ScenePage, dice: number[]): string =>
  (page.step.kind === 'harm' ? harmBandOf : outcomeOf)(totalOf({ dice, terms: termsOf(page) }));

function act(page: ScenePage, action: HeroAction): ScenePage {
  const result = engineStep(page.table, { ...action, heroId: actorOf(page.step, page.table).id });
  if (!result.ok) throw new Error(`Step "${page.step.id}": the engine refused with ${result.error}.`);
  return { ...page, table: result.value.table, events: [...page.events, ...result.value.events] };
}

function offeredAnswers(step: HarmStep, { hit }: Hero): Answer[] {
  return hit ? answersFor(hit).filter((answer) => !isWound(answer) || step.wounds.includes(answer)) : [];
}

/** Makes the GM's picks, and declines a maiming: a first scene is no place for one. */
function withGmPicks(page: ScenePage, step: HarmStep): ScenePage {
  const hero = actorOf(step, page.table);
  const demand = owedDemand(hero);
  if (!demand || (chooserOf(demand) === 'player' && demand !== 'maiming-offer')) return page;
  const offered = offeredAnswers(step, hero);
  const answer = offered.includes('pass') ? 'pass' : step.gm.find((wish) => offered.includes(wish));
  return withGmPicks(
    act(page, { type: 'answer-hit', answer: needed(answer, `a GM's answer in "${step.id}"`) }),
    step,
  );
}

function inputsFor(page: ScenePage): Input[] {
  const { step } = page;
  if (page.events.length === 0)
    return [...exampleRolls(TWO_D6, (dice) => bandFor(page, dice)).values()].map((dice) => ({
      type: 'roll',
      dice,
    }));
  const actor = actorOf(step, page.table);
  const move = moveOf(step);
  const owed = actor.choices.some((choice) => choice.move === move?.id);
  const options =
    (owed &&
      move?.options.filter(
        ({ id, effects }) => !picksOf(page.inputs).includes(id) && canAfford(actor, effects),
      )) ||
    [];
  return (step.kind === 'harm' ? offeredAnswers(step, actor) : options.map(({ id }) => id)).map((id) => ({
    type: 'pick',
    id,
  }));
}

function apply(page: ScenePage, input: Input): ScenePage {
  const { step } = page;
  const id = picksOf([input])[0] ?? '';
  if (step.kind === 'harm') {
    const action: HeroAction =
      input.type === 'roll'
        ? { type: 'roll-harm', category: step.category, dice: input.dice }
        : { type: 'answer-hit', answer: id as Answer };
    return withGmPicks(act(page, action), step);
  }
  if (input.type === 'roll') return act(page, { type: 'roll-move', ...setupOf(page), dice: input.dice });
  return act(page, { type: 'pick-option', move: needed(moveOf(step), 'a move'), option: id });
}

function play(before: ScenePage, input: Input): ScenePage {
  const page = apply(before, input);
  const { step, inputs } = page;
  const [roll] = inputs;
  if ((step.kind !== 'move' && step.kind !== 'harm') || roll?.type !== 'roll') return page;
  const band = bandFor(page, roll.dice);
  const outcomes: Partial<Record<string, { text: string; next: string }>> = step.outcomes;
  const sequel = needed(outcomes[band], `the outcome ${band} in "${step.id}"`);
  const picked =
    step.kind === 'move'
      ? picksOf(inputs).map((id) => needed(step.picked[id], `the option "${id}" in "${step.id}"`))
      : [];
  const done = step.kind === 'harm' ? !owedDemand(actorOf(step, page.table)) : inputsFor(page).length === 0;
  return {
    ...page,
    told: step.kind === 'move' || done ? [sequel.text, ...picked] : [],
    next: done ? sequel.next : undefined,
  };
}

export function direct(scene: PbtaScene): Director<SceneStep, Table, Event> {
  const [hero, ally] = [scene.hero, scene.ally].map((id) =>
    needed(findById(READY_MADE, id), `the hero "${id}"`),
  ) as [Hero, Hero];
  const bonds = [{ heroId: hero.id, name: hero.name, value: scene.bond }];
  return { steps: scene.steps, table: { heroes: [hero, { ...ally, bonds }] }, play, inputsFor };
}
