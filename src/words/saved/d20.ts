import { skillById } from '../../book/skills.ts';
import { CHECK_OUTCOME_NAMES, CLASH_NAMES } from '../../content/tables/d20.ts';
import { clashOutcomeOf } from '../../rules/d20/clash.ts';
import type { Hero } from '../../rules/d20/hero.ts';
import { clashTermLabel, stateLine } from '../d20/terms.ts';
import { sumText } from '../sums.ts';
import type { RosterWords } from './roster.ts';

export const ROSTER_WORDS: RosterWords<Hero> = {
  summary: stateLine,
  describe(entry) {
    const { dice, total } = entry;
    const sum = sumText({ ...entry, kept: dice.indexOf(Math.max(...dice)), label: clashTermLabel });
    if (entry.kind === 'attack')
      return {
        title: `атака (цель — ${entry.target})`,
        sum,
        verdict: CLASH_NAMES[clashOutcomeOf(total)].toLowerCase(),
      };
    const skill = skillById(entry.subject);
    return {
      title: `${skill ? `«${skill.name}»` : 'проверка'}, сложность ${entry.difficulty}`,
      sum,
      verdict: CHECK_OUTCOME_NAMES[entry.outcome === 'success' ? 'success' : 'failure'],
    };
  },
};
