import type { JSX } from 'preact';
import { skillById } from '../../../book/skills.ts';
import type { Hero } from '../../../rules/d20/hero.ts';
import type { D20 } from '../../../state/d20/game.ts';
import type { Roster } from '../../../state/saved/roster.ts';
import { stateLine, termLabel, USE_NAMES } from '../../../words/d20/terms.ts';
import { signed } from '../../../words/format.ts';
import { CardHeading } from '../CardHeading.tsx';

export const skillNames = ({ skills }: Hero): string =>
  skills.map((id) => skillById(id)?.name).join(', ') || 'без навыков';

export function PlayCard({
  roster,
  hero,
  onEdit,
}: {
  roster: Roster<D20>;
  hero: Hero;
  onEdit: () => void;
}): JSX.Element {
  return (
    <div class="hero-card">
      <CardHeading roster={roster} hero={hero} onEdit={onEdit} />
      <p class={hero.wounded || hero.incapacitated ? 'danger' : undefined}>{stateLine(hero)}</p>
      <p class="hint">Навыки: {skillNames(hero)}</p>
      {hero.edges && (
        <ul class="modifiers">
          {hero.edges.map((edge) => (
            <li data-sign={Math.sign(edge.value)}>
              <span>
                <b>
                  {signed(edge.value)} {termLabel(edge)}
                </b>{' '}
                <small>{USE_NAMES[edge.use ?? 'both']}</small>
              </span>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
