import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { READY_MADE } from '../../../book/pbta/ready-made.ts';
import { owedDemand } from '../../../rules/pbta/cascade.ts';
import type { Hero } from '../../../rules/pbta/hero.ts';
import type { Pbta } from '../../../state/pbta/game.ts';
import type { Roster } from '../../../state/saved/roster.ts';
import { heroName } from '../../../words/format.ts';
import { Downtime } from '../../heroes/pbta/Downtime.tsx';
import { HeroCard } from '../../heroes/pbta/HeroCard.tsx';
import { Sheet } from '../../heroes/pbta/Sheet.tsx';
import { HarmResolver } from '../../widgets/pbta/harm/HarmResolver.tsx';
import { NoParty } from '../PartyAdmin.tsx';
import './Party.css';

type Drawer = 'harm' | 'sheet';

interface MemberProps {
  roster: Roster<Pbta>;
  hero: Hero;
  chosen: boolean;
  drawer: Drawer | undefined;
  onOpen: (drawer: Drawer | undefined) => void;
}

function Member({ roster, hero, chosen, drawer, onOpen }: MemberProps): JSX.Element {
  const player = drawer && roster.player.value;
  const button = (name: Drawer, label: string): JSX.Element => (
    <button
      type="button"
      class="chip"
      aria-label={`${label}: ${heroName(hero)}`}
      aria-expanded={drawer === name}
      onClick={() => {
        roster.choose(hero.id);
        onOpen(drawer === name ? undefined : name);
      }}
    >
      {label}
    </button>
  );
  // An action changes one or two heroes of what may be fifty.
  return useMemo(
    () => (
      <li class={chosen ? 'chosen' : undefined}>
        <HeroCard hero={hero}>
          <div class="row">
            <button
              type="button"
              class="hero-name"
              aria-pressed={chosen}
              onClick={() => roster.choose(hero.id)}
            >
              {heroName(hero)}
            </button>
            {button('sheet', 'Лист')}
            {button('harm', owedDemand(hero) ? 'Разобрать удар' : 'Урон')}
          </div>
        </HeroCard>
        {player && drawer === 'harm' && <HarmResolver player={player} setting="page" />}
        {drawer === 'sheet' && <Sheet roster={roster} hero={hero} />}
      </li>
    ),
    [hero, chosen, drawer, player],
  );
}

export function Party({ roster }: { roster: Roster<Pbta> }): JSX.Element {
  const { session, hero: chosen } = roster.player.value;
  const party = session.table.value.heroes.filter((hero) => hero.inParty);
  const [open, setOpen] = useState<{ id?: string; drawer?: Drawer }>({});
  // A hit that is still owed opens its resolver, as after a reload.
  useLayoutEffect(() => {
    if (chosen && owedDemand(chosen) && open.id !== chosen.id) setOpen({ id: chosen.id, drawer: 'harm' });
  }, [chosen?.id]);
  if (party.length === 0) return <NoParty roster={roster} readyMade={READY_MADE} />;
  return (
    <>
      <ul class="party">
        {party.map((hero) => (
          <Member
            key={hero.id}
            roster={roster}
            hero={hero}
            chosen={hero === chosen}
            drawer={hero === chosen && open.id === hero.id ? open.drawer : undefined}
            onOpen={(drawer) => setOpen({ id: hero.id, drawer })}
          />
        ))}
      </ul>
      <Downtime session={session} heroes={party} />
    </>
  );
}
