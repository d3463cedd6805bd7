import { render } from 'preact';
import { moveAddress, moveById } from '../../../book/moves.ts';
import { CATEGORY_NAMES } from '../../../content/tables/pbta/harm.ts';
import { OUTCOME_NAMES } from '../../../content/tables/pbta/rolls.ts';
import { outcomeOf } from '../../../rules/pbta/bands.ts';
import { owedDemand } from '../../../rules/pbta/cascade.ts';
import { HARM_CATEGORIES, harmBandOf } from '../../../rules/pbta/harm.ts';
import { XP_PER_LEVEL } from '../../../rules/pbta/hero.ts';
import type { Table } from '../../../rules/pbta/table.ts';
import { store } from '../../../state/pbta/store.ts';
import { sumText } from '../../ui/Sum.tsx';
import { heroParts } from '../../widgets/pbta/hero-parts.ts';
import { PickDetails, SheetFields } from '../../widgets/pbta/SheetFields.tsx';
import { counted } from '../../words/format.ts';
import { harmBandLabel, injurySummary } from '../../words/pbta/harm.ts';
import { COUNTER_FORMS, modifierLabel, termLabel } from '../../words/pbta/moves.ts';
import { HeroBar } from '../HeroBar.tsx';
import type { Kit } from '../kit.ts';

heroParts.value = { SheetFields, PickDetails };

export const kit: Kit<Table> = {
  roster: store,
  summary: (hero) =>
    [
      ...injurySummary(hero),
      ...(hero.holds ? [counted(hero.holds, COUNTER_FORMS.holds)] : []),
      ...hero.modifiers.map(modifierLabel),
      `опыт\u00a0${hero.xp}/${XP_PER_LEVEL}`,
      `ур.\u00a0${hero.level}`,
    ]
      .map((part) => part.replace(/(?<=\d) /, '\u00a0'))
      .join(' · '),
  owed(hero) {
    if (owedDemand(hero)) return { label: 'Удар не разобран', address: '/pbta/harm/#resolver', here: '.hit' };
    const move = moveById(hero.choices.at(-1)?.move);
    return (
      move && {
        label: 'Ждёт выбора',
        address: moveAddress(move),
        here: `[data-move="${move.id}"]`,
      }
    );
  },
  renumber: (hero, newIdOf) => ({
    ...hero,
    id: newIdOf(hero.id),
    bonds: hero.bonds.map((bond) => ({ ...bond, heroId: bond.heroId && newIdOf(bond.heroId) })),
    choices: hero.choices.map((choice) => ({ ...choice, allyId: choice.allyId && newIdOf(choice.allyId) })),
  }),
  describe(entry) {
    const sum = sumText({ ...entry, label: termLabel });
    const category = entry.kind === 'harm' && HARM_CATEGORIES.find((id) => id === entry.subject);
    if (category)
      return {
        title: `урон «${CATEGORY_NAMES[category].short}»`,
        sum,
        verdict: `строка ${harmBandLabel(harmBandOf(entry.total))}`,
      };
    const move = moveById(entry.subject);
    return { title: move ? `«${move.name}»` : 'бросок', sum, verdict: OUTCOME_NAMES[outcomeOf(entry.total)] };
  },
};

export const mountBar = (target: Element): void => render(<HeroBar kit={kit} />, target);
