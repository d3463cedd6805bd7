import type { ComponentChildren, JSX } from 'preact';
import { moveById } from '../../../book/moves.ts';
import { PAINS_PER_WOUND, WOUNDS_FOR_COMA } from '../../../rules/pbta/harm.ts';
import { COUNTERS, XP_PER_LEVEL, type Hero } from '../../../rules/pbta/hero.ts';
import { counted } from '../../../words/format.ts';
import { fateOf, injuryOf } from '../../../words/pbta/harm.ts';
import { COUNTER_FORMS } from '../../../words/pbta/moves.ts';
import { Track } from '../../ui/screens/Track.tsx';
import '../hero-card.css';
import { ModifierChips } from './ModifierChips.tsx';

/** A hero at a glance. The children are its heading. */
export function HeroCard({ hero, children }: { hero: Hero; children: ComponentChildren }): JSX.Element {
  const injuries = [
    fateOf(hero),
    ...[...hero.wounds.map(({ id }) => id), ...hero.pains].map((id) => injuryOf(id).name),
  ].filter(Boolean);
  const counters = COUNTERS.flatMap((counter) => {
    const held = hero[counter];
    return held === null || (counter === 'holds' && held === 0) ? [] : counted(held, COUNTER_FORMS[counter]);
  });
  return (
    <div class="hero-card">
      {children}
      <p class="tracks">
        <Track label="Боль" filled={hero.pains.length} slots={PAINS_PER_WOUND} />
        <Track label="Раны" filled={hero.wounds.length} slots={WOUNDS_FOR_COMA} />
        <Track label="Опыт" filled={hero.xp} slots={XP_PER_LEVEL} />
      </p>
      {injuries.length > 0 && <p class="complaint">{injuries.join(' · ')}</p>}
      <p class="hint">{[`ур.\u00a0${hero.level}`, ...counters].join(' · ')}</p>
      {hero.lostPrayers.length > 0 && (
        <p class="hint">
          Потеряны молитвы: {hero.lostPrayers.map((prayer) => prayer || 'без названия').join(', ')}
        </p>
      )}
      {hero.choices.length > 0 && (
        <p class="hint">Ждёт выбора: {hero.choices.map(({ move }) => moveById(move)?.name).join(', ')}</p>
      )}
      <ModifierChips hero={hero} />
    </div>
  );
}
