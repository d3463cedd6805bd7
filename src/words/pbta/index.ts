export { eventLines, eventText, moveRollText, rollText } from './events.ts';
export { answerText, cellText, harmBandLabel, hitStatus, injuryOf, injurySummary } from './harm.ts';
export { modifierLabel, modifierScope, outcomeLabel, REFUSALS, termLabel } from './moves.ts';
