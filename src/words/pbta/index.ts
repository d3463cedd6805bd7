export { eventLines, eventText, rollText } from './events.ts';
export { answerText, cellText, harmBandLabel, hitStatus, injuryOf, injurySummary } from './harm.ts';
export { moveRollText } from './move-roll.ts';
export { modifierLabel, modifierScope, outcomeLabel, REFUSALS, termLabel } from './moves.ts';
