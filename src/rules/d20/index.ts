/** The public face of the d20 engine. The site imports the modules themselves, to keep its bundles small. */
export * from './check.ts';
export * from './clash.ts';
export * from './fight.ts';
export * from './forecast.ts';
export * from './hero.ts';
export * from './play-fight.ts';
export * from './step.ts';
export * from './table.ts';
