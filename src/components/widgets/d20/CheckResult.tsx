import type { JSX } from 'preact';
import { CHECK_OUTCOME_NAMES } from '../../../content/tables/d20.ts';
import { checkPool, resolveCheck, type Check } from '../../../rules/d20/check.ts';
import { Sum, sumText } from '../../ui/Sum.tsx';
import { termLabel } from '../../words/d20.ts';
import { capitalized } from '../../words/format.ts';

export interface RolledCheck extends Check {
  dice: number[];
}

function verdict(check: RolledCheck): string {
  const { outcome } = resolveCheck(check, check.dice);
  return `${capitalized(CHECK_OUTCOME_NAMES[outcome])}: сложность ${check.difficulty} ${outcome === 'success' ? 'взята' : 'не взята'}`;
}

export const checkText = (check: RolledCheck): string =>
  `${sumText({ ...check, ...resolveCheck(check, check.dice), label: termLabel })}. ${verdict(check)}.`;

export function CheckResult({ check }: { check: RolledCheck }): JSX.Element {
  const { dice, terms } = check;
  return (
    <Sum
      dice={dice}
      sides={checkPool(check.skilled).sides}
      terms={terms}
      label={termLabel}
      {...resolveCheck(check, dice)}
    >
      <p class="verdict">{verdict(check)}</p>
    </Sum>
  );
}
