/** The public face of the pbta engine. The site imports the modules themselves, to keep its bundles small. */
export * from './bands.ts';
export * from './cascade.ts';
export * from './downtime.ts';
export * from './edit.ts';
export * from './effects.ts';
export * from './harm.ts';
export * from './hero.ts';
export * from './house-rules.ts';
export * from './modifiers.ts';
export * from './moves.ts';
export * from './play-harm.ts';
export * from './play-move.ts';
export * from './roll.ts';
export * from './stats.ts';
export * from './step.ts';
export * from './table.ts';
