import type { JSX } from 'preact';
import { outcomeOf } from '../../../../rules/pbta/bands.ts';
import { totalOf, type Roll } from '../../../../rules/pbta/roll.ts';
import { capitalized } from '../../../../words/format.ts';
import { outcomeLabel, termLabel } from '../../../../words/pbta/moves.ts';
import { Sum } from '../../../ui/Sum.tsx';

export function MoveResult({ roll }: { roll: Roll }): JSX.Element {
  const outcome = outcomeOf(totalOf(roll));
  return (
    <Sum {...roll} label={termLabel} total={totalOf(roll)} outcome={outcome}>
      <p class="verdict">{capitalized(outcomeLabel(outcome))}</p>
    </Sum>
  );
}
