/** A scene is replayed from the reader's inputs, so stepping back is dropping the last of them. */

export type Input =
  | { type: 'next' }
  /** `own` marks a "what if": the dice are an example, and these are the ones that the reader threw. */
  | { type: 'roll'; dice: number[]; own?: number[] }
  /** A choice, an option, an injury or an advantage. */
  | { type: 'pick'; id: string };

export interface Step {
  kind: string;
  id: string;
  title: string;
  text: string;
  lesson?: string;
  next?: string;
  choices?: { label: string; text: string; next?: string }[];
}

/** One step as far as it has been played. */
export interface Page<Kind extends Step, Table, Event> {
  step: Kind;
  /** How many inputs came before this step. */
  startsAt: number;
  inputs: Input[];
  before: Table;
  table: Table;
  events: Event[];
  /** What the story says to the inputs so far. */
  told: string[];
  /** Set once the step is played out. */
  next?: string;
}

/** A game's part in a scene. It plays every kind of step but `story`, `choice` and `end`. */
export interface Director<Kind extends Step, Table, Event> {
  steps: readonly Kind[];
  table: Table;
  play(page: Page<Kind, Table, Event>, input: Input): Page<Kind, Table, Event>;
  /** The inputs that a page accepts, with one roll for each outcome that can come up. */
  inputsFor(page: Page<Kind, Table, Event>): Input[];
}

/** For what a scene's file must supply. The walk of every branch in the tests reaches each such place. */
export function needed<Value>(value: Value | undefined, what: string): Value {
  if (value === undefined) throw new Error(`The scene lacks ${what}.`);
  return value;
}

export const picksOf = (inputs: readonly Input[]): string[] =>
  inputs.flatMap((input) => (input.type === 'pick' ? input.id : []));

export function inputsFor<Kind extends Step, Table, Event>(
  director: Director<Kind, Table, Event>,
  page: Page<Kind, Table, Event>,
): Input[] {
  if (page.next) return [{ type: 'next' }];
  if (page.step.kind === 'end') return [];
  const untried = page.step.choices
    ?.map((_, index) => String(index))
    .filter((id) => !picksOf(page.inputs).includes(id));
  return untried?.map((id) => ({ type: 'pick', id })) ?? director.inputsFor(page);
}

function openPage<Kind extends Step, Table, Event>(
  step: Kind,
  table: Table,
  startsAt: number,
): Page<Kind, Table, Event> {
  return {
    step,
    startsAt,
    inputs: [],
    before: table,
    table,
    events: [],
    told: [],
    next: step.kind === 'story' ? step.next : undefined,
  };
}

/** The page after one more input: the same step further on, or the next step. */
export function advance<Kind extends Step, Table, Event>(
  director: Director<Kind, Table, Event>,
  page: Page<Kind, Table, Event>,
  input: Input,
): Page<Kind, Table, Event> {
  if (page.next) {
    const step = needed(
      director.steps.find(({ id }) => id === page.next),
      `the step "${page.next}"`,
    );
    return openPage(step, page.table, page.startsAt + page.inputs.length + 1);
  }
  const fed = { ...page, inputs: [...page.inputs, input] };
  if (!page.step.choices) return director.play(fed, input);
  const choice = needed(page.step.choices[Number(picksOf([input])[0])], 'such a choice');
  return { ...fed, told: [choice.text], next: choice.next };
}

/** Every page reached so far. The last is the one being read. */
export function replay<Kind extends Step, Table, Event>(
  director: Director<Kind, Table, Event>,
  inputs: readonly Input[],
): Page<Kind, Table, Event>[] {
  let page = openPage<Kind, Table, Event>(needed(director.steps[0], 'a first step'), director.table, 0);
  const pages: (typeof page)[] = [];
  for (const input of inputs) {
    if (page.next) pages.push(page);
    page = advance(director, page, input);
  }
  return [...pages, page];
}
