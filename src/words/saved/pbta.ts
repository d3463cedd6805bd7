import { moveAddress, moveById } from '../../book/moves.ts';
import { CATEGORY_NAMES } from '../../content/tables/pbta/harm.ts';
import { OUTCOME_NAMES } from '../../content/tables/pbta/rolls.ts';
import { outcomeOf } from '../../rules/pbta/bands.ts';
import { owedDemand } from '../../rules/pbta/cascade.ts';
import { HARM_CATEGORIES, harmBandOf } from '../../rules/pbta/harm.ts';
import { XP_PER_LEVEL, type Hero } from '../../rules/pbta/hero.ts';
import { counted } from '../format.ts';
import { harmBandLabel, injurySummary } from '../pbta/harm.ts';
import { COUNTER_FORMS, modifierLabel, termLabel } from '../pbta/moves.ts';
import { sumText } from '../sums.ts';
import type { RosterWords } from './roster.ts';

export const ROSTER_WORDS: RosterWords<Hero> = {
  summary: (hero) =>
    [
      ...injurySummary(hero),
      ...(hero.holds ? [counted(hero.holds, COUNTER_FORMS.holds)] : []),
      ...hero.modifiers.map(modifierLabel),
      `опыт\u00a0${hero.xp}/${XP_PER_LEVEL}`,
      `ур.\u00a0${hero.level}`,
    ]
      .map((part) => part.replace(/(?<=\d) /, '\u00a0'))
      .join(' · '),
  owed(hero) {
    if (owedDemand(hero)) return { label: 'Удар не разобран', place: 'hit', address: '/pbta/harm/#resolver' };
    const move = moveById(hero.choices.at(-1)?.move);
    return move && { label: 'Ждёт выбора', place: move.id, address: moveAddress(move) };
  },
  describe(entry) {
    const sum = sumText({ ...entry, label: termLabel });
    const category = entry.kind === 'harm' && HARM_CATEGORIES.find((id) => id === entry.subject);
    if (category)
      return {
        title: `урон «${CATEGORY_NAMES[category].short}»`,
        sum,
        verdict: `строка ${harmBandLabel(harmBandOf(entry.total))}`,
      };
    const move = moveById(entry.subject);
    return { title: move ? `«${move.name}»` : 'бросок', sum, verdict: OUTCOME_NAMES[outcomeOf(entry.total)] };
  },
};
