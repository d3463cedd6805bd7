import type { JSX } from 'preact';
import { ARMOR_NAMES, CATEGORY_NAMES } from '../../../../content/tables/pbta/harm.ts';
import { HARM_CATEGORIES, PAINS_PER_WOUND, WOUNDS_FOR_COMA } from '../../../../rules/pbta/harm.ts';
import { companyOf, modifiersFor } from '../../../../rules/pbta/hero.ts';
import { harmTerms, softenersOf, type HarmSetup } from '../../../../rules/pbta/play-harm.ts';
import type { Pbta } from '../../../../state/pbta/game.ts';
import type { Player } from '../../../../state/session.ts';
import { heroName } from '../../../../words/format.ts';
import { injurySummary } from '../../../../words/pbta/harm.ts';
import { Radios, Tick } from '../../../ui/Choices.tsx';
import { Fold } from '../../../ui/Fold.tsx';
import { Stepper } from '../../../ui/Stepper.tsx';
import { Carried } from '../Carried.tsx';
import { sheetOf } from '../sheet-of.ts';
import { ArmorRadios } from './ArmorRadios.tsx';

/** A harm roll's setup, and with no hero, the injuries that the reader says are already held. */
export interface HarmFormState extends HarmSetup {
  pains?: number;
  wounds?: number;
}

interface Props {
  player: Player<Pbta>;
  form: HarmFormState;
  /** Puts away what the sheet knows, and what is seldom changed. */
  folded: boolean;
  onChange: (patch: Partial<HarmFormState>) => void;
}

export function HarmForm({ player, form, folded, onChange }: Props): JSX.Element {
  const sheet = sheetOf(player);
  const rules = player.session.rules.value;
  const { heroes } = player.session.table.value;
  const holdsFrom = form.holdsFrom ?? [];
  const armor = form.armor ?? sheet.armor;
  const count = (label: string, field: 'lowered' | 'pains' | 'wounds', max: number): JSX.Element => (
    <Stepper
      label={label}
      value={form[field] ?? 0}
      range={{ min: 0, max }}
      onChange={(value) => onChange({ [field]: value })}
    />
  );
  const details = (
    <>
      <ArmorRadios value={armor} onChange={(other) => onChange({ armor: other })} />
      <div class="row">
        {!player.hero && count('Болей уже есть', 'pains', PAINS_PER_WOUND - 1)}
        {!player.hero && count('Ран уже есть', 'wounds', WOUNDS_FOR_COMA - 1)}
        {count('Понизить категорию', 'lowered', HARM_CATEGORIES.length)}
      </div>
    </>
  );

  return (
    <>
      <Radios
        legend="Категория урона"
        values={HARM_CATEGORIES}
        value={form.category}
        label={(category) => CATEGORY_NAMES[category].short}
        onChange={(category) => onChange({ category })}
      />
      {folded ? <Fold summary={`Броня и поправки: ${ARMOR_NAMES[armor]}`}>{details}</Fold> : details}
      {softenersOf(heroes, sheet).length > 0 && (
        <Tick checked={!form.unsoftened} onChange={(on) => onChange({ unsoftened: !on })}>
          Смягчить: шанс за это уже отдан
        </Tick>
      )}
      {companyOf(heroes, sheet)
        .filter(({ holds }) => holds > 0)
        .map((hero) => (
          <Stepper
            label={`Потратить шансы${player.hero ? `: ${heroName(hero)}` : ''}`}
            value={holdsFrom.filter((id) => id === hero.id).length}
            range={{ min: 0, max: hero.holds }}
            onChange={(spent) =>
              onChange({
                holdsFrom: [
                  ...holdsFrom.filter((id) => id !== hero.id),
                  ...Array<string>(spent).fill(hero.id),
                ],
              })
            }
          />
        ))}
      {player.hero && (
        <>
          {!folded && (
            <p class="hint">
              {heroName(sheet)}: {injurySummary(sheet).join(', ') || 'ни ран, ни боли'}
            </p>
          )}
          <Carried
            terms={harmTerms(sheet, form, rules)}
            modifiers={rules.plainHarmRoll ? [] : modifiersFor(sheet, null)}
            applied={form.applied ?? []}
            onChange={(applied) => onChange({ applied })}
          />
        </>
      )}
    </>
  );
}
