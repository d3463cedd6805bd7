import type { JSX } from 'preact';
import { resolveClash } from '../../../rules/d20/clash.ts';
import { sideOf, type Combatant } from '../../../rules/d20/fight.ts';
import { clashVerdict } from '../../../words/d20/events.ts';
import { heroName } from '../../../words/format.ts';
import { Tick } from '../../ui/Choices.tsx';
import { ClashResult } from '../../widgets/d20/ClashResult.tsx';
import { EdgePicker } from '../../widgets/d20/EdgePicker.tsx';
import type { Pair, Tracker } from './tracker.ts';

interface Props extends Pair {
  tracker: Tracker;
  hidden: boolean;
  hideValues: (hidden: boolean) => void;
  /** What the last attack did, repeated where the GM's thumb is. */
  news: string;
}

export function Attack({
  tracker: { session, aim, play },
  attacker,
  target,
  news,
  hidden,
  hideValues,
}: Props): JSX.Element {
  const rules = session.rules.value;
  const clash = resolveClash(sideOf(attacker), sideOf(target), rules);
  const side = (one: Combatant, role: string): JSX.Element => (
    <fieldset class="side">
      <legend>
        {role}: {heroName(one)}
      </legend>
      <EdgePicker
        role={one === attacker ? 'attacker' : 'target'}
        edges={one.edges}
        remembers
        hideValues={hidden}
        onChange={(edges) => {
          // Holds the pair, since a new edge could make someone else the likeliest target.
          aim(attacker, target);
          play({ type: 'set-edges', id: one.id, edges });
        }}
      />
    </fieldset>
  );
  return (
    <div class="tool panel" data-widget="clash">
      {side(attacker, 'Атакует')}
      {!rules.attackerOnly && side(target, 'Цель')}
      <Tick checked={hidden} onChange={hideValues}>
        Скрыть очки, пока игроки называют преимущества
      </Tick>
      <div class="row">
        <button
          type="button"
          class="link"
          onClick={() => play({ type: 'set-acted', id: attacker.id, acted: true })}
        >
          Пропустить бойца
        </button>
        <button type="button" class="link" onClick={() => aim(target, attacker)}>
          Поменять местами
        </button>
      </div>
      {!hidden && <ClashResult clash={clash} target={target} />}
      <div class="pinned stack">
        <p class="hint" aria-hidden="true">
          {news}
        </p>
        <button
          type="button"
          class="primary roll apply"
          onClick={() =>
            hidden
              ? hideValues(false)
              : play({ type: 'attack', attackerId: attacker.id, targetId: target.id })
          }
        >
          {hidden ? 'Открыть очки' : `Применить: ${clashVerdict(clash, target)}`}{' '}
          <small>
            атакует {heroName(attacker)}, цель — {heroName(target)}
          </small>
        </button>
      </div>
    </div>
  );
}
