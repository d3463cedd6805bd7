import type { JSX } from 'preact';
import { CLASH_NAMES } from '../../../content/tables/d20.ts';
import { nextRow, type Clash } from '../../../rules/d20/clash.ts';
import type { Condition } from '../../../rules/d20/hero.ts';
import { Sum } from '../../ui/Sum.tsx';
import { changeText, clashTermLabel, POINT_FORMS } from '../../words/d20.ts';
import { capitalized, counted } from '../../words/format.ts';

interface Props {
  clash: Clash;
  target: Condition;
}

export const clashText = ({ clash, target }: Props): string =>
  `${counted(clash.total, POINT_FORMS)}. ${CLASH_NAMES[clash.outcome]}: ${changeText(target, clash.outcome)}.`;

export function ClashResult({ clash, target }: Props): JSX.Element {
  const next = nextRow(clash.total);
  return (
    <Sum {...clash} label={clashTermLabel}>
      <p class="verdict">{CLASH_NAMES[clash.outcome]}</p>
      <p class="detail">
        {capitalized(changeText(target, clash.outcome))}.{' '}
        {next && `До строки «${CLASH_NAMES[next.outcome]}» ещё ${counted(next.missing, POINT_FORMS)}.`}
      </p>
    </Sum>
  );
}

export const clashVerdict = ({ total, outcome }: Clash): string =>
  `${counted(total, POINT_FORMS)} · ${CLASH_NAMES[outcome]}`;
