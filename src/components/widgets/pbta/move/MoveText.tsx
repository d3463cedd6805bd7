import type { ComponentChildren, JSX } from 'preact';
import type { Move } from '../../../../book/moves.ts';
import { BASIC_OUTCOMES, OUTCOME_NAMES, STAT_NAMES } from '../../../../content/tables/pbta/rolls.ts';
import type { Outcome } from '../../../../rules/pbta/bands.ts';
import { STATS } from '../../../../rules/pbta/stats.ts';
import { capitalized } from '../../../../words/format.ts';
import { addsLabel, bandLabel } from '../../../../words/pbta/moves.ts';
import { Rich } from '../../../ui/Rich.tsx';

interface Props {
  /** None for a plain roll. */
  move: Move | undefined;
  lit?: Outcome;
  /** For the cheat sheet, which gives the basic outcomes and their names once. */
  ownOutcomesOnly?: boolean;
  /** Stands in for the plain list of options. */
  children?: ComponentChildren;
}

export function Trigger({ move }: { move: Move }): JSX.Element {
  const adds = addsLabel(move);
  return (
    <>
      <p class="trigger">
        <Rich text={move.trigger} />, брось <b>2д6{adds && `\u00a0+\u00a0${adds}`}</b>
        {adds ? '.' : move.ways ? ' и прибавь:' : ' с подходящей характеристикой.'}
      </p>
      {move.ways && (
        <div class="options">
          {STATS.map(
            (stat) =>
              move.ways?.[stat] && (
                <p>
                  <b>{STAT_NAMES[stat].short}</b>, {move.ways[stat]}
                </p>
              ),
          )}
        </div>
      )}
    </>
  );
}

/**
 * A move as the rulebook prints it. A roll lights one outcome here instead of repeating it.
 * It holds no list elements, since it is itself an item of the search results' list.
 */
export function MoveText({ move, lit, ownOutcomesOnly, children }: Props): JSX.Element {
  const rows = (...outcomes: Outcome[]): JSX.Element => (
    <dl class={lit ? 'bands rolled' : 'bands'}>
      {outcomes
        .filter((outcome) => !ownOutcomesOnly || move?.outcomes[outcome])
        .map((outcome) => (
          <div data-tone={outcome} aria-current={outcome === lit || undefined}>
            <dt>{bandLabel(outcome)}</dt>
            <dd>
              {!ownOutcomesOnly && <em>{capitalized(OUTCOME_NAMES[outcome])}.</em>}{' '}
              <Rich text={move?.outcomes[outcome]?.text ?? BASIC_OUTCOMES[outcome]} />
            </dd>
          </div>
        ))}
    </dl>
  );
  const aside = (text: string | undefined): JSX.Element | null =>
    text ? (
      <p class="move-note">
        <Rich text={text} />
      </p>
    ) : null;
  return (
    <div class="move-text">
      {move && <Trigger move={move} />}
      {rows('success', 'partial')}
      {aside(move?.optionsLead)}
      {children ||
        (!!move?.options.length && (
          <div class="options">
            {move.options.map((option) => (
              <p>{option.text}</p>
            ))}
          </div>
        ))}
      {rows('miss')}
      {aside(move?.note)}
    </div>
  );
}
