import { fail, ok, type Result } from '../result.ts';
import { findById } from '../roster.ts';
import { answerHit, loseWounds, suffer, takeMaiming, type Answer } from './cascade.ts';
import { commune, endScene, raiseBond } from './downtime.ts';
import { editHero, type HeroPatch } from './edit.ts';
import type { Pain, Wound } from './harm.ts';
import type { Hero } from './hero.ts';
import { DEFAULT_RULES, type HouseRules } from './house-rules.ts';
import { rollHarm, type RollHarm } from './play-harm.ts';
import { playMove, type PickOption, type RollMove } from './play-move.ts';
import type { Stat } from './stats.ts';
import { update, type Refusal, type Stepped, type Table, type Turn } from './table.ts';

/** Something that one hero does or undergoes. */
export type HeroAction =
  | RollMove
  | PickOption
  | RollHarm
  | { type: 'answer-hit'; answer: Answer }
  | { type: 'suffer'; id: Pain | Wound }
  | { type: 'take-maiming'; stat: Stat; wounds: number[] }
  | { type: 'heal-wound'; key: number }
  | { type: 'raise-bond'; index: number; by?: number }
  | { type: 'edit'; patch: HeroPatch };

export type PartyAction = { type: 'end-scene'; clearPains: boolean } | { type: 'commune' };

export type Action = (HeroAction & { heroId: string }) | (PartyAction & { heroIds: readonly string[] });

/** One hero's action, within a turn that may already have events. */
export function stepHero(turn: Turn, hero: Hero, action: HeroAction, rules: HouseRules): Stepped {
  const put = (result: Result<Hero, Refusal>): Stepped =>
    result.ok ? ok(update(turn, result.value)) : result;
  switch (action.type) {
    case 'roll-move':
    case 'pick-option':
      return playMove(turn, hero, action, rules);
    case 'roll-harm':
      return rollHarm(turn, hero, action, rules);
    case 'answer-hit':
      return put(answerHit(hero, action.answer));
    case 'suffer':
      return put(suffer(hero, action.id));
    case 'take-maiming':
      return put(takeMaiming(hero, action.stat, action.wounds));
    case 'heal-wound':
      return ok(update(turn, loseWounds(hero, [action.key])));
    case 'raise-bond':
      return raiseBond(turn, hero, action.index, action.by);
    case 'edit':
      return editHero(turn, hero, action.patch);
  }
}

/** Plays one action: the next table and what happened, or the reason for refusing. Never mutates. */
export function step(table: Table, action: Action, rules: HouseRules = DEFAULT_RULES): Stepped {
  const turn: Turn = { table, events: [] };
  if ('heroIds' in action) {
    const apply = (next: Turn, hero: Hero): Turn =>
      action.type === 'commune' ? commune(next, hero) : endScene(next, hero, action.clearPains);
    return ok(table.heroes.filter(({ id }) => action.heroIds.includes(id)).reduce(apply, turn));
  }
  const hero = findById(table.heroes, action.heroId);
  return hero ? stepHero(turn, hero, action, rules) : fail('no-hero');
}
