export const GAMES = ['pbta', 'd20'] as const;
export type Game = (typeof GAMES)[number];
