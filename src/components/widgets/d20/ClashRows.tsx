import type { JSX } from 'preact';
import { CLASH_NAMES } from '../../../content/tables/d20.ts';
import { CLASH_OUTCOMES, type ClashOutcome } from '../../../rules/d20/clash.ts';
import { clashBandLabel, clashRowText } from '../../../words/d20/terms.ts';

/** The outcome table. With a row lit, the others shrink to their names. */
export function ClashRows({ lit }: { lit?: ClashOutcome }): JSX.Element {
  return (
    <dl class={lit ? 'bands wide-labels rolled' : 'bands wide-labels'}>
      {CLASH_OUTCOMES.map((outcome) => (
        <div data-tone={outcome} aria-current={outcome === lit || undefined}>
          <dt>{clashBandLabel(outcome)}</dt>
          <dd>
            <em>{CLASH_NAMES[outcome]}.</em> {(!lit || lit === outcome) && clashRowText(outcome)}
          </dd>
        </div>
      ))}
    </dl>
  );
}
