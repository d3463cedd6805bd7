import type { JSX } from 'preact';
import type { Hero } from '../../../rules/pbta/hero.ts';
import type { Stat } from '../../../rules/pbta/stats.ts';
import type { HeroAction } from '../../../rules/pbta/step.ts';
import type { Pbta } from '../../../state/pbta/game.ts';
import type { Roster } from '../../../state/saved/roster.ts';
import { capitalized, signed } from '../../../words/format.ts';
import { eventLines } from '../../../words/pbta/events.ts';
import { injuryOf } from '../../../words/pbta/harm.ts';
import { bondName } from '../../../words/pbta/moves.ts';
import { CardHeading } from '../CardHeading.tsx';
import { HeroCard } from './HeroCard.tsx';

interface Props {
  roster: Roster<Pbta>;
  hero: Hero;
  onStat: (stat: Stat) => void;
  onEdit: () => void;
}

/** The card in the middle of a scene: a stat rolls, an injury heals and a bond grows at one tap. */
export function PlayCard({ roster, hero, onStat, onEdit }: Props): JSX.Element {
  const { session } = roster;
  const last = session.receipts.value.at(-1);
  const news =
    last?.label === 'raise-bond'
      ? eventLines(
          last.events.filter(({ heroId }) => heroId === hero.id),
          null,
        )
      : [];
  const chip = (
    verb: string,
    text: string,
    sign: string,
    action: HeroAction,
    hurt?: boolean,
  ): JSX.Element => (
    <button
      type="button"
      class={hurt ? 'chip hurt' : 'chip'}
      aria-label={`${verb}: ${text}`}
      title={verb}
      onClick={() => session.play({ ...action, heroId: hero.id })}
    >
      <span>
        {text} <b class="no-print">{sign}</b>
      </span>
    </button>
  );

  const injuries = hero.wounds.length + hero.pains.length > 0 && (
    <p class="injured">
      {hero.wounds.map(({ id, key }) =>
        chip('Вылечить рану', injuryOf(id).name, '×', { type: 'heal-wound', key }, true),
      )}
      {hero.pains.map((pain, index) =>
        chip('Снять боль', injuryOf(pain).name, '×', { type: 'heal-pain', pain, index }),
      )}
    </p>
  );

  return (
    <HeroCard
      hero={hero}
      heading={<CardHeading roster={roster} hero={hero} onEdit={onEdit} />}
      injuries={injuries}
      onStat={onStat}
    >
      {hero.bonds.length > 0 && (
        <p class="chips bonds">
          <small>Связи</small>
          {hero.bonds.map((bond, index) =>
            chip(
              'Укрепить связь',
              `${bondName(bond, session.table.value.heroes)} ${signed(bond.value)}`,
              '↑',
              { type: 'raise-bond', index },
            ),
          )}
        </p>
      )}
      <p class="prompt no-print" role="status">
        {news.length > 0 && `${capitalized(news.join(', '))}.`}
      </p>
    </HeroCard>
  );
}
