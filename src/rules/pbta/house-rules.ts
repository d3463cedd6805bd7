/** Each switch is off under the site's ruling and on under the other reading. */
export interface HouseRules {
  /** Ruling 1: the +3 cap binds the whole sum, not the stat alone. */
  capWholeSum: boolean;
  /** Ruling 2: a harm roll adds armour alone and gives no XP. */
  plainHarmRoll: boolean;
}

export const DEFAULT_RULES: HouseRules = { capWholeSum: false, plainHarmRoll: false };
