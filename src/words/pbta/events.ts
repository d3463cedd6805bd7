/** What happened to 2д6 heroes, as sentences. */
import type { Move } from '../../book/moves.ts';
import { plainText } from '../../book/prose.ts';
import { BASIC_OUTCOMES, OUTCOME_NAMES } from '../../content/tables/pbta/rolls.ts';
import { outcomeOf } from '../../rules/pbta/bands.ts';
import type { Hero } from '../../rules/pbta/hero.ts';
import { owedChoice, picksLeft } from '../../rules/pbta/play-move.ts';
import { totalOf, type Roll } from '../../rules/pbta/roll.ts';
import type { Event } from '../../rules/pbta/table.ts';
import { findById } from '../../rules/roster.ts';
import { counted, heroName, signed } from '../format.ts';
import { sumText } from '../sums.ts';
import { COUNTER_FORMS, modifierLabel, modifierScope, termLabel } from './moves.ts';

export const rollText = (roll: Roll): string => sumText({ ...roll, label: termLabel, total: totalOf(roll) });

/** A move's roll as it is read aloud: the sum, the outcome's name and its sentence. Pass no move for a plain roll. */
export function moveRollText(roll: Roll, move?: Move): string {
  const outcome = outcomeOf(totalOf(roll));
  return `${rollText(roll)}: ${OUTCOME_NAMES[outcome]}. ${plainText(move?.outcomes[outcome]?.text ?? BASIC_OUTCOMES[outcome])}`;
}

/** What the hero may still pick from the move's list, which is `where` on the screen. */
export function picksPrompt(hero: Hero, move: Move, where: 'выше' | 'ниже'): string {
  const left = picksLeft(hero, move);
  if (left === 0) return '';
  if (move.spendsHolds) return `У тебя ${counted(left, COUNTER_FORMS.holds)}: трать по списку ${where}.`;
  return `Выбери ${owedChoice(hero, move)?.picked.length ? 'ещё ' : ''}${counted(left, ['вариант', 'варианта', 'вариантов'])} в списке ${where}.`;
}

const PLAIN_EVENTS: Partial<Record<Event['type'], string>> = {
  xp: '+1 очко опыта',
  'bond-reset': 'связь дошла до +4 и упала до +1',
  'harm-averted': 'урон сведён на нет',
  'prayer-lost': 'молитва потеряна до общения с божеством',
  'prayers-restored': 'потерянные молитвы возвращаются',
  'pains-cleared': 'боль проходит',
  'choices-dropped': 'несделанный выбор пропадает',
  died: 'героическая смерть: герой погибает',
};

/** What an event did to a sheet; nothing for those that the widget shows in its own way. */
export function eventText(event: Event): string | undefined {
  switch (event.type) {
    case 'modifier-gained':
      return `${signed(event.modifier.value)} ${modifierScope(event.modifier)}`;
    case 'modifier-held':
      return `${signed(event.modifier.value)} за это уже есть, дважды не считается`;
    case 'modifier-ended':
      return `снимается ${modifierLabel(event.modifier)}`;
    case 'level':
      return `новый уровень: ${event.level}-й`;
    case 'counter': {
      const amount = counted(event.by, COUNTER_FORMS[event.counter]);
      if (event.counter !== 'rations' || event.by < 0) return event.by > 0 ? `+${amount}` : amount;
      return event.by ? `+${amount} в запас, а расход за путь спиши как обычно` : 'сберечь рационы не вышло';
    }
    default:
      return PLAIN_EVENTS[event.type];
  }
}

/** One line for each thing that happened, naming everyone that it happened to. */
export function eventLines(events: readonly Event[], heroes: readonly Hero[] | null): string[] {
  const names = new Map<string, string[]>();
  for (const event of events) {
    const text = eventText(event);
    const hero = heroes && findById(heroes, event.heroId);
    if (text) names.set(text, [...(names.get(text) ?? []), hero ? heroName(hero) : '']);
  }
  return [...names].flatMap(([text, who]) =>
    new Set(who).size < who.length || !heroes
      ? who.map((one) => (one ? `${one}: ${text}` : text))
      : `${who.join(', ')}: ${text}`,
  );
}
