/** Inner helpers that release 1 exported. They keep working, and are no part of the API. Add nothing here. */
export {
  advanceHit,
  answerHit,
  facesComa,
  isPain,
  isWound,
  loseWounds,
  suffer,
  surelyWounds,
  takeMaiming,
} from './cascade.ts';
export { commune, endScene, raiseBond } from './downtime.ts';
export { editHero } from './edit.ts';
export { applyEffects, canAfford, changeCounter, enduredWound, type EffectContext } from './effects.ts';
export { lowerCategory } from './harm.ts';
export {
  HELD_BOND_RANGE,
  isSuspended,
  modifiersFor,
  tradableWounds,
  withModifier,
  withoutWounds,
} from './hero.ts';
export { isInjuryPenalty, isSpentByRoll, nextKey, PAIN_SOURCE } from './modifiers.ts';
export { finalCategory, rollHarm } from './play-harm.ts';
export {
  bonusTerms,
  countedModifiers,
  moveRefusal,
  playMove,
  rollRefusal,
  spendModifiers,
} from './play-move.ts';
export { rollTerms } from './roll.ts';
export { stepHero } from './step.ts';
export { gainXp, setXp, update, type Turn } from './table.ts';
