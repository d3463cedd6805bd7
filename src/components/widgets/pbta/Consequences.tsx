import type { JSX } from 'preact';
import type { Hero } from '../../../rules/pbta/hero.ts';
import type { Event } from '../../../rules/pbta/table.ts';
import { findById } from '../../../rules/roster.ts';
import { heroName } from '../../words/format.ts';
import { eventText, REFUSALS } from '../../words/pbta/moves.ts';
import { eventsOf, type Seat } from './seat.ts';

/** One line for each thing that happened, naming everyone that it happened to. */
export function eventLines(events: readonly Event[], heroes: readonly Hero[] | null): string[] {
  const names = new Map<string, string[]>();
  for (const event of events) {
    const text = eventText(event);
    const hero = heroes && findById(heroes, event.heroId);
    if (text) names.set(text, [...(names.get(text) ?? []), hero ? heroName(hero) : '']);
  }
  return [...names].flatMap(([text, who]) =>
    new Set(who).size < who.length || !heroes
      ? who.map((one) => (one ? `${one}: ${text}` : text))
      : `${who.join(', ')}: ${text}`,
  );
}

/** What the roll on show did to the sheets, and the way back. */
export function Consequences({ seat }: { seat: Seat }): JSX.Element {
  const lines = eventLines(eventsOf(seat), seat.blank ? null : seat.heroes);
  return (
    <>
      {(lines.length > 0 || seat.undo) && (
        <div class="consequences">
          <ul>
            {lines.map((line) => (
              <li>{line}</li>
            ))}
            {lines.length > 0 && seat.trial && !seat.blank && <li>Это проба: в лист ничего не записано.</li>}
          </ul>
          {seat.undo && (
            <button type="button" class="link" onClick={seat.undo}>
              Шаг назад
            </button>
          )}
        </div>
      )}
      {seat.refusal && (
        <p class="complaint" role="alert">
          {REFUSALS[seat.refusal]}
        </p>
      )}
    </>
  );
}
