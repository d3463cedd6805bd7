import type { JSX } from 'preact';
import { checkPool } from '../../../rules/d20/check.ts';
import { checkVerdict, type RolledCheck } from '../../../words/d20/events.ts';
import { termLabel } from '../../../words/d20/terms.ts';
import { Sum } from '../../ui/Sum.tsx';

export function CheckResultView({ check }: { check: RolledCheck }): JSX.Element {
  return (
    <Sum {...check} sides={checkPool(false).sides} label={termLabel}>
      <p class="detail verdict">{checkVerdict(check)}</p>
    </Sum>
  );
}
