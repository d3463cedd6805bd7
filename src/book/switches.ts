/** The house-rule switches of both games. Off is the site's ruling, on is the other reading. */
export const SWITCHES = ['capWholeSum', 'plainHarmRoll', 'attackerOnly'] as const;
export type Switch = (typeof SWITCHES)[number];
