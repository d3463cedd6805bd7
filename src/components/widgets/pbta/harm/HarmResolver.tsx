import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { CATEGORY_NAMES } from '../../../../content/tables/pbta/harm.ts';
import { sumTerms } from '../../../../rules/numbers.ts';
import { TWO_D6 } from '../../../../rules/pbta/bands.ts';
import { owedDemand } from '../../../../rules/pbta/cascade.ts';
import { harmBandOf, harmOdds, type HarmCategory } from '../../../../rules/pbta/harm.ts';
import { companyOf, modifiersFor, type HeldWound, type Hero } from '../../../../rules/pbta/hero.ts';
import { finalCategory, harmTerms, softenersOf } from '../../../../rules/pbta/play-harm.ts';
import { totalOf } from '../../../../rules/pbta/roll.ts';
import { findById } from '../../../../rules/roster.ts';
import type { Pbta } from '../../../../state/pbta/game.ts';
import type { Player } from '../../../../state/session.ts';
import { heroName } from '../../../../words/format.ts';
import { rollText } from '../../../../words/pbta/events.ts';
import { harmBandLabel, hitStatus, injuryOf } from '../../../../words/pbta/harm.ts';
import { Roller, useAskedRoll, type Asked } from '../../../ui/Roller.tsx';
import { Stepper } from '../../../ui/Stepper.tsx';
import { usePlay, writesTo } from '../../use-play.ts';
import { ExampleMark, Widget, type Setting } from '../../Widget.tsx';
import { Consequences } from '../Consequences.tsx';
import { BONUS_REACH, useHeroForm } from '../hero-form.ts';
import { heroAfter, practiceTable, sheetOf } from '../sheet-of.ts';
import { HarmForm, type HarmFormState } from './HarmForm.tsx';
import { HarmResult } from './HarmResult.tsx';
import { HitPicks } from './HitPicks.tsx';

/** Injuries known only by their number. Their keys are negative, so they are never named by kind. */
const unnamedInjuries = (pains = 0, wounds = 0): Partial<Hero> => ({
  pains: Array.from({ length: pains }, () => 'fallen'),
  wounds: Array.from({ length: wounds }, (_, index) => ({ key: -1 - index, id: 'limb' })),
});

const woundName = ({ key, id }: HeldWound): string => (key < 0 ? 'Прежняя рана' : injuryOf(id).name);

interface Props {
  player: Player<Pbta>;
  setting: Setting;
  asked?: Asked;
  /** The blow's category, where the tap has named it. */
  category?: HarmCategory;
  /** The way to copy the roll with this stamp. */
  copy?: (stamp: string | undefined) => ComponentChildren;
  /** For a resolver that replaces the button which opened it. */
  takeFocus?: boolean;
}

export function HarmResolver({
  player,
  setting,
  asked,
  category: named,
  copy,
  takeFocus,
}: Props): JSX.Element {
  const play = usePlay(player);
  const [sheet, hero, playsFor] = [sheetOf(player), heroAfter(player, play), writesTo(player)];
  const rules = player.session.rules.value;
  const { heroes } = player.session.table.value;
  // The category is the blow's, so it stays when the hero changes.
  const [blow, setBlow] = useState<HarmCategory>(named ?? 'bruising');
  const { form: own, change: changeOwn, clear } = useHeroForm<HarmFormState>(sheet);
  // Holds may have been spent elsewhere since they were counted here.
  const holdsFrom = own.holdsFrom?.filter(
    (id, index, all) =>
      all.slice(0, index).filter((other) => other === id).length < (findById(heroes, id)?.holds ?? 0),
  );
  const form = { ...own, category: blow, holdsFrom };
  const change = (patch: Partial<HarmFormState>): void => {
    setBlow(patch.category ?? blow);
    changeOwn({ holdsFrom, ...patch });
    play.dismiss();
  };
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (takeFocus) root.current?.querySelector<HTMLElement>('input:checked, [tabindex]')?.focus();
  }, []);

  const softeners = softenersOf(heroes, sheet);
  const category = finalCategory(form, softeners);
  const terms = harmTerms(sheet, form, rules);
  const latest = play.receipts.at(-1);
  const hit = latest || (playsFor && owedDemand(hero)) ? hero.hit : null;
  const busy = !!playsFor && !!owedDemand(sheet);

  const start = (dice: number[], example?: boolean): void => {
    const { pains, wounds, ...setup } = form;
    const started = play.start(
      { type: 'roll-harm', heroId: sheet.id, ...setup, dice },
      { table: practiceTable(player, unnamedInjuries(pains, wounds)), example },
    );
    if (started && !example && playsFor) clear();
  };
  const hasQuestions =
    !named ||
    companyOf(heroes, sheet).some(({ holds, softening }) => holds || softening) ||
    modifiersFor(sheet, null).some(({ conditional }) => conditional);
  useAskedRoll(asked, TWO_D6, !!category && !busy && (player.practice || !hasQuestions), start);

  const rolled = latest?.events.find((event) => event.type === 'harm-rolled')?.roll;
  const spoken = [
    rolled && `${rollText(rolled)}.`,
    latest && (hit ? hitStatus(hero, hit) : 'Урон сведён на нет.'),
  ];

  const controls = (
    <>
      <HarmForm player={player} form={form} folded={setting !== 'page'} onChange={change} />
      {category !== form.category && (
        <p class="prompt">
          {category
            ? `Урон понижен: теперь это «${CATEGORY_NAMES[category].short}».`
            : 'Ниже понижать некуда: урона нет, бросать не надо.'}
        </p>
      )}
      {category && (
        <Roller
          pool={TWO_D6}
          notation="2д6"
          modifier={sumTerms(terms)}
          player={player}
          study={
            setting === 'play'
              ? undefined
              : {
                  odds: harmOdds(sumTerms(terms)),
                  name: harmBandLabel,
                  examples: {
                    outcomeOf: (dice) => harmBandOf(totalOf({ dice, terms })),
                    show: (dice) => start(dice, true),
                  },
                }
          }
          onRoll={start}
        >
          {!rules.plainHarmRoll && (
            <Stepper
              label="Прочие бонусы"
              withSign
              value={form.bonus ?? 0}
              range={BONUS_REACH}
              onChange={(bonus) => change({ bonus })}
            />
          )}
        </Roller>
      )}
      {!category && (!!holdsFrom?.length || (softeners.length > 0 && !form.unsoftened)) && (
        <button type="button" class="primary" onClick={() => start([])}>
          {holdsFrom?.length ? 'Списать шансы' : 'Удар отведён'}
        </button>
      )}
    </>
  );

  return (
    <div ref={root} data-owed={setting === 'page' ? 'hit' : undefined}>
      <Widget
        kind="harm"
        game="pbta"
        setting={setting}
        play={play}
        asked={asked}
        controls={busy ? <p class="hint">Урон получает {heroName(sheet)}</p> : controls}
        spoken={{ text: spoken.filter(Boolean).join(' '), stamp: latest?.stamp }}
      >
        {hit?.roll && hit.category && (
          <HarmResult key={play.receipts[0]?.stamp} roll={hit.roll} category={hit.category} />
        )}
        <ExampleMark play={play} />
        {hit && (
          <HitPicks
            hero={hero}
            hit={hit}
            onAct={(action) => play.follow({ ...action, heroId: sheet.id })}
            woundName={woundName}
          />
        )}
        <Consequences play={play} player={player} withUndo={setting !== 'play'}>
          {!owedDemand(hero) && copy?.(play.receipts.find(({ label }) => label === 'roll-harm')?.stamp)}
        </Consequences>
      </Widget>
    </div>
  );
}
