/** What happened in a к20 check or fight, as sentences. */
import { CHECK_OUTCOME_NAMES, CLASH_NAMES } from '../../content/tables/d20.ts';
import type { Check, CheckResult } from '../../rules/d20/check.ts';
import { CLASH_EFFECTS, type Clash, type ClashOutcome } from '../../rules/d20/clash.ts';
import type { Opening, Team } from '../../rules/d20/fight.ts';
import type { Condition } from '../../rules/d20/hero.ts';
import type { Event } from '../../rules/d20/table.ts';
import { capitalized, counted, heroName } from '../format.ts';
import { sumText } from '../sums.ts';
import { changeText, POINT_FORMS, termLabel } from './terms.ts';

export type RolledCheck = Omit<Check, 'skilled'> & CheckResult & { dice: number[] };

export const TEAM_NAMES: Record<Team, { name: string; dative: string }> = {
  players: { name: 'герои', dative: 'героям' },
  enemies: { name: 'враги', dative: 'врагам' },
};

export const OPENING_NAMES: Record<Opening, string> = {
  players: 'Герои',
  enemies: 'Враги',
  both: 'Все разом',
};

export const checkVerdict = ({ outcome, difficulty }: RolledCheck): string =>
  `${capitalized(CHECK_OUTCOME_NAMES[outcome])}: сложность ${difficulty} ${outcome === 'success' ? 'взята' : 'не взята'}`;

export const checkText = (check: RolledCheck): string =>
  `${sumText({ ...check, label: termLabel })}. ${checkVerdict(check)}.`;

/** The row's name, unless the row does something else to this target: a second wound incapacitates. */
export const clashName = (outcome: ClashOutcome, target: Condition): string =>
  CLASH_EFFECTS[outcome].wounds && target.wounded ? 'Недееспособность' : CLASH_NAMES[outcome];

export const clashVerdict = ({ total, outcome }: Clash, target: Condition): string =>
  `${counted(total, POINT_FORMS)} · ${clashName(outcome, target)}`;

export const clashText = ({ total, outcome }: Clash, target: Condition): string =>
  `${counted(total, POINT_FORMS)}. ${CLASH_NAMES[outcome]}: ${changeText(target, outcome)}.`;

export function eventText(event: Event): string {
  switch (event.type) {
    case 'check-rolled':
      return checkText(event);
    case 'attacked':
      return `${heroName(event.attacker)} бьёт, цель — ${heroName(event.target)}. ${clashText(event, event.target)}`;
    case 'opening-lost':
      return 'Игрок один, а половина от одного с округлением вниз — ноль. Первыми ходят враги.';
  }
}
