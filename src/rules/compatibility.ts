/** Inner helpers that release 1 exported. They keep working, and are no part of the API. Add nothing here. */
export { clamp, isWithin, sum, toTerm } from './numbers.ts';
export { fail, ok } from './result.ts';
export { upsert, withoutIndex } from './roster.ts';
