/** The form above a move's roll button, as state and as an action for the engine. */
import type { Move } from '../../../../book/moves.ts';
import { clamp, sumTerms, type Term } from '../../../../rules/numbers.ts';
import { HELD_BOND_RANGE, modifiersFor, type Hero } from '../../../../rules/pbta/hero.ts';
import { DEFAULT_RULES } from '../../../../rules/pbta/house-rules.ts';
import { effectsOf } from '../../../../rules/pbta/moves.ts';
import { moveTerms, type MoveSetup } from '../../../../rules/pbta/play-move.ts';
import { STAT_RANGE, STATS, type Stat } from '../../../../rules/pbta/stats.ts';
import type { Pbta } from '../../../../state/pbta/game.ts';
import type { Player } from '../../../../state/session.ts';
import { useHeroForm } from '../hero-form.ts';
import { sheetOf } from '../sheet-of.ts';

export interface Form {
  stat?: Stat;
  bond?: number;
  wound?: number;
  title?: string;
  /** With no hero, the whole modifier; with one, what the situation adds. */
  typed?: number;
  applied?: number[];
}

export interface Prepared {
  form: Form;
  change(patch: Form): void;
  /** The stats on offer, if there is a choice. */
  stats: readonly Stat[];
  /** The sheet to roll from: with no hero, one made up from the typed modifier. */
  hero: Hero;
  setup: MoveSetup;
  terms: Term[];
  /** The part of the modifier that the sheet supplies. */
  fromSheet: number;
  typed: number;
  /** The reader has yet to say something that the roll depends on: the stat, the bond, the wound or a condition. */
  hasQuestions: boolean;
}

export const enduresWound = (move: Move | undefined): boolean =>
  !!move && effectsOf(move).some((effect) => effect.type === 'modifier' && effect.until === 'healed');

/** A typed modifier is the stat or the bond as far as those go, and a bonus beyond that. */
function standIn(sheet: Hero, setup: MoveSetup, typed: number): [Hero, number] {
  if (setup.move?.adds === 'bond') {
    const value = clamp(typed, HELD_BOND_RANGE);
    return [{ ...sheet, bonds: [{ heroId: null, name: '', value }] }, typed - value];
  }
  if (!setup.stat) return [sheet, typed];
  const value = clamp(typed, STAT_RANGE);
  return [{ ...sheet, stats: { ...sheet.stats, [setup.stat]: value } }, typed - value];
}

export function useMoveSetup(move: Move | undefined, player: Player<Pbta>, initial?: Form): Prepared {
  const [sheet, blank] = [sheetOf(player), !player.hero];
  const { form, change } = useHeroForm<Form>(sheet, initial);
  const addsBond = move?.adds === 'bond';
  const stats = move ? (move.adds === 'bond' ? [] : move.adds) : blank && !initial?.stat ? [] : STATS;
  const typed = form.typed ?? (blank && addsBond ? HELD_BOND_RANGE.min : 0);
  const bond = sheet.bonds[form.bond ?? 0] ? form.bond : 0;
  const bare = { move: move ?? null, stat: form.stat ?? stats[0], bond, applied: form.applied };
  const [hero, bonus] = blank ? standIn(sheet, bare, typed) : [sheet, typed];
  const setup = { ...bare, bonus };
  return {
    form,
    change,
    stats: stats.length > 1 ? stats : [],
    hero,
    setup,
    terms: moveTerms(hero, setup, player.session.rules.value),
    fromSheet: blank ? 0 : sumTerms(moveTerms(sheet, bare, DEFAULT_RULES)),
    typed,
    hasQuestions:
      (stats.length > 1 && !form.stat) ||
      (addsBond && sheet.bonds.length > 1 && form.bond === undefined) ||
      (enduresWound(move) && sheet.wounds.length > 1 && form.wound === undefined) ||
      modifiersFor(sheet, move?.id ?? null).some(({ conditional }) => conditional),
  };
}
