/** A table's own move as a draft: what the form offers, and the move or the MDX file that comes of it. */
import type { Move } from '../../../book/moves.ts';
import { OUTCOMES } from '../../../rules/pbta/bands.ts';
import type { Effect } from '../../../rules/pbta/moves.ts';
import { OWN_PREFIX } from '../../../state/pbta/prep.ts';
import { newId } from '../../../state/random.ts';
import { bandLabel, outcomeText } from '../../../words/pbta/moves.ts';

export interface EffectChoice {
  name: string;
  effects: Effect[] | undefined;
  /** It needs an ally to be named, which only a pick does. */
  optionsOnly?: boolean;
}

const nextRoll = (value: number, who: 'self' | 'ally'): Effect[] => [
  { type: 'modifier', value, who, until: 'next-roll' },
];

export const COMMON_EFFECTS: EffectChoice[] = [
  { name: 'ничего', effects: undefined },
  { name: '+1 на следующий бросок', effects: nextRoll(1, 'self') },
  { name: '−1 на следующий бросок', effects: nextRoll(-1, 'self') },
  { name: '+1 союзнику', effects: nextRoll(1, 'ally'), optionsOnly: true },
  {
    name: '+1 всем на первый бросок',
    effects: [{ type: 'modifier', value: 1, who: 'party', until: 'scene-roll', once: true }],
  },
  { name: 'герой получает урон', effects: [{ type: 'offer-harm' }] },
  { name: '−1 заряд', effects: [{ type: 'counter', counter: 'ammo', by: -1 }] },
  { name: '−1 рацион', effects: [{ type: 'counter', counter: 'rations', by: -1 }] },
];

export const blankMove = (): Move => ({
  id: OWN_PREFIX + newId(),
  own: true,
  name: '',
  trigger: '',
  adds: ['str'],
  outcomes: {},
  options: [],
});

/** Ids of options are letters only, as a move's file needs. */
export function blankOption({ options }: Move): Move['options'][number] {
  const id =
    [...'abcdefghijklmnopqrstuvwxyz'].find((letter) => !options.some((option) => option.id === letter)) ?? '';
  return { id, text: '' };
}

/** Without empty options. An outcome with no words gets the basic ones, or is left out if it adds nothing to them. */
export function tidied(draft: Move): Move {
  const outcomes = OUTCOMES.flatMap((outcome) => {
    const { text = '', pick, effects } = draft.outcomes[outcome] ?? {};
    const kept = {
      text: text.trim() || outcomeText(outcome),
      ...(pick && { pick }),
      ...(effects && { effects }),
    };
    return text.trim() || pick || effects ? [[outcome, kept] as const] : [];
  });
  return {
    ...draft,
    name: draft.name.trim(),
    // The page goes on with «, брось…».
    trigger: draft.trigger.replace(/[\s.,]+$/, '').trim(),
    outcomes: Object.fromEntries(outcomes),
    options: draft.options
      .map((option) => ({ ...option, text: option.text.trim() }))
      .filter(({ text }) => text),
  };
}

export function faultOf(draft: Move): string | undefined {
  const { name, trigger, outcomes, options } = tidied(draft);
  if (!name) return 'Назови действие.';
  if (!trigger) return 'Напиши, когда оно срабатывает.';
  const greedy = OUTCOMES.find((outcome) => (outcomes[outcome]?.pick ?? 0) > options.length);
  if (greedy) return `На ${bandLabel(greedy)} велено выбрать больше вариантов, чем есть в списке.`;
  const unused = options.length > 0 && !OUTCOMES.some((outcome) => outcomes[outcome]?.pick);
  return unused ? 'Варианты есть, а выбирать их не велит ни один исход. Укажи, сколько выбрать.' : undefined;
}

/** The file that adds the move to a fork. JSON is YAML, so no text can break out of its field. */
export function toMdx({ name, trigger, adds, outcomes, options }: Move): string {
  const fields = { name, order: 1000, plain: true, trigger, adds, outcomes, options };
  return [
    '---',
    ...Object.entries(fields).map(([key, value]) => `${key}: ${JSON.stringify(value)}`),
    '---',
    '',
  ].join('\n');
}
