import { render } from 'preact';
import { skillById } from '../../../book/skills.ts';
import { CHECK_OUTCOME_NAMES, CLASH_NAMES } from '../../../content/tables/d20.ts';
import { clashOutcomeOf } from '../../../rules/d20/clash.ts';
import type { Table } from '../../../rules/d20/fight.ts';
import { store } from '../../../state/d20/store.ts';
import { sumText } from '../../ui/Sum.tsx';
import { clashTermLabel, stateLine } from '../../words/d20.ts';
import { HeroBar } from '../HeroBar.tsx';
import type { Kit } from '../kit.ts';

export const kit: Kit<Table> = {
  roster: store,
  summary: stateLine,
  renumber: (hero, newIdOf) => ({ ...hero, id: newIdOf(hero.id) }),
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

export const mountBar = (target: Element): void => render(<HeroBar kit={kit} />, target);
