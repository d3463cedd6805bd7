import type { JSX } from 'preact';
import type { Hero } from '../../../../rules/pbta/hero.ts';
import type { Event } from '../../../../rules/pbta/table.ts';
import type { Pbta } from '../../../../state/pbta/game.ts';
import type { Session } from '../../../../state/session.ts';
import { TextField } from '../../../ui/screens/Fields.tsx';

interface Props {
  session: Session<Pbta>;
  hero: Hero;
  events: readonly Event[];
}

/** Asks where a conditional penalty has just been earned, so that it can say so when it comes due. */
export function Marketplace({ session, hero, events }: Props): JSX.Element | null {
  const gained = events.find(
    (event) => event.type === 'modifier-gained' && event.modifier.conditional && event.modifier.value < 0,
  );
  const held = gained && hero.modifiers.findLast(({ conditional, value }) => conditional && value < 0);
  if (!held) return null;
  return (
    <div data-answer>
      <TextField
        label="Какой это рынок"
        placeholder="ярмарка в Глухове"
        value={held.place ?? ''}
        onChange={(place, gesture) =>
          session.play({ type: 'place-modifier', heroId: hero.id, key: held.key, place }, gesture)
        }
      />
    </div>
  );
}
