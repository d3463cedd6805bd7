import type { JSX } from 'preact';
import { GAME_NAMES } from '../../book/site.ts';
import type { Character } from '../../rules/roster.ts';
import type { Roster } from '../../state/saved/roster.ts';
import type { GameTypes } from '../../state/session.ts';
import { heroName } from '../../words/format.ts';
import { Share } from './exchange/Share.tsx';
import './hero-card.css';

interface Props<G extends GameTypes> {
  roster: Roster<G>;
  hero: Character;
  onEdit: () => void;
}

export function CardHeading<G extends GameTypes>({ roster, hero, onEdit }: Props<G>): JSX.Element {
  return (
    <header>
      <h2>{heroName(hero)}</h2>
      <span class="label print-only">{GAME_NAMES[roster.spec.game].full}</span>
      <span class="no-print">
        <button type="button" class="link" onClick={onEdit}>
          Править
        </button>
        <Share
          spec={roster.spec}
          class="link"
          label="Поделиться"
          title={heroName(hero)}
          holds="В ней весь лист, как он есть сейчас."
          pack={() => roster.pack([hero.id])}
        />
      </span>
    </header>
  );
}
