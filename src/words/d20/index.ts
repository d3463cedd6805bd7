export { checkText, clashText, eventText } from './events.ts';
export { clashRowText, clashTermLabel, REFUSALS, stateLine, termLabel } from './terms.ts';
