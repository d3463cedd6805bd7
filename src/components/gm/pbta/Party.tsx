import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { READY_MADE } from '../../../content/ready-made/pbta.ts';
import { owedDemand } from '../../../rules/pbta/cascade.ts';
import type { Hero } from '../../../rules/pbta/hero.ts';
import { store } from '../../../state/pbta/store.ts';
import { Downtime } from '../../heroes/pbta/Downtime.tsx';
import { HeroCard } from '../../heroes/pbta/HeroCard.tsx';
import { kit } from '../../heroes/pbta/kit.tsx';
import { Sheet } from '../../heroes/pbta/Sheet.tsx';
import { HarmResolver } from '../../widgets/pbta/HarmResolver.tsx';
import { heroName } from '../../words/format.ts';
import { NoParty } from '../PartyAdmin.tsx';

type Drawer = 'harm' | 'sheet';

interface MemberProps {
  hero: Hero;
  chosen: boolean;
  drawer: Drawer | undefined;
  onOpen: (drawer: Drawer | undefined) => void;
}

function Member({ hero, chosen, drawer, onOpen }: MemberProps): JSX.Element {
  const button = (name: Drawer, label: string): JSX.Element => (
    <button
      type="button"
      class="chip"
      aria-label={`${label}: ${heroName(hero)}`}
      aria-expanded={drawer === name}
      onClick={() => {
        store.choose(hero.id);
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
              onClick={() => store.choose(hero.id)}
            >
              {heroName(hero)}
            </button>
            {button('sheet', 'Лист')}
            {button('harm', owedDemand(hero) ? 'Разобрать удар' : 'Урон')}
          </div>
        </HeroCard>
        {drawer === 'harm' && <HarmResolver heroId={owedDemand(hero) ? hero.id : undefined} />}
        {drawer === 'sheet' && <Sheet hero={hero} />}
      </li>
    ),
    [hero, chosen, drawer],
  );
}

export function Party(): JSX.Element {
  const party = store.save.value.table.heroes.filter((hero) => hero.inParty);
  const chosen = store.hero.value;
  const [open, setOpen] = useState<{ id?: string; drawer?: Drawer }>({});
  // A hit that is still owed opens its resolver, as after a reload.
  useLayoutEffect(() => {
    if (chosen && owedDemand(chosen) && open.id !== chosen.id) setOpen({ id: chosen.id, drawer: 'harm' });
  }, [chosen?.id]);
  if (party.length === 0) return <NoParty kit={kit} readyMade={READY_MADE} />;
  return (
    <>
      <ul class="party">
        {party.map((hero) => (
          <Member
            key={hero.id}
            hero={hero}
            chosen={hero === chosen}
            drawer={hero === chosen && open.id === hero.id ? open.drawer : undefined}
            onOpen={(drawer) => setOpen({ id: hero.id, drawer })}
          />
        ))}
      </ul>
      <Downtime heroes={party} />
    </>
  );
}
