import { oddsOf, type Odds } from '../dice.ts';
import { bandOf, sum, type Band } from '../numbers.ts';
import { BANDS, TWO_D6 } from './bands.ts';

/** In order of value: none adds 0, heavy adds 3. */
export const ARMORS = ['none', 'light', 'medium', 'heavy'] as const;
export type Armor = (typeof ARMORS)[number];
export const armorValue = (armor: Armor): number => ARMORS.indexOf(armor);

/** From the mildest up. */
export const HARM_CATEGORIES = ['bruising', 'deadly', 'mangling'] as const;
export type HarmCategory = (typeof HARM_CATEGORIES)[number];

export const PAINS = ['hurt', 'fallen', 'dropped', 'cornered', 'distracted'] as const;
export type Pain = (typeof PAINS)[number];

export const WOUNDS = [
  'bleeding',
  'complications',
  'limb',
  'out-of-action',
  'blinded',
  'heroic-death',
] as const;
export type Wound = (typeof WOUNDS)[number];

export const PAINS_PER_WOUND = 3;
export const WOUNDS_FOR_COMA = 3;
export const WOUNDS_PER_MAIMING = 2;

export const HARM_BAND_IDS = ['13+', '10-12', '7-9', '6-'] as const;
export type HarmBand = (typeof HARM_BAND_IDS)[number];

/** The bands of a move, with one more on top. */
export const HARM_BANDS: readonly Band<HarmBand>[] = HARM_BAND_IDS.map((id, index) => ({
  id,
  min: BANDS[index - 1]?.min ?? 13,
}));

export const harmBandOf = (total: number): HarmBand => bandOf(HARM_BANDS, total);

/**
 * The choices that harm can demand. `gm-extra-pain` is the optional second of "one or two",
 * and `gm-fork` is "two pains, or the player picks a wound".
 */
export const DEMANDS = [
  'player-pain',
  'player-wound',
  'gm-pain',
  'gm-wound',
  'gm-extra-pain',
  'gm-fork',
  'complications-pain',
  'conversion-wound',
  'maiming-offer',
] as const;
export type Demand = (typeof DEMANDS)[number];

export const HARM_TABLE: Record<HarmCategory, Record<HarmBand, readonly Demand[]>> = {
  bruising: {
    '13+': [],
    '10-12': ['player-pain'],
    '7-9': ['player-pain', 'gm-pain'],
    '6-': ['player-pain', 'gm-fork'],
  },
  deadly: {
    '13+': ['player-pain'],
    '10-12': ['player-pain', 'gm-pain'],
    '7-9': ['player-wound', 'gm-pain', 'gm-extra-pain'],
    '6-': ['player-wound', 'player-wound', 'gm-pain'],
  },
  mangling: {
    '13+': ['player-pain', 'gm-pain'],
    '10-12': ['player-wound', 'gm-pain'],
    '7-9': ['player-wound', 'player-wound', 'gm-pain'],
    '6-': ['player-wound', 'gm-wound', 'gm-pain', 'gm-extra-pain'],
  },
};

/** Ruling 5: harm lowered below the mildest category is no harm, which is `null`. */
export function lowerCategory(category: HarmCategory, steps: number): HarmCategory | null {
  return HARM_CATEGORIES[HARM_CATEGORIES.indexOf(category) - steps] ?? null;
}

export function harmOdds(modifier: number): Odds<HarmBand> {
  return oddsOf(TWO_D6, HARM_BAND_IDS, (dice) => harmBandOf(sum(dice) + modifier));
}
