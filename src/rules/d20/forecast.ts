/**
 * How a fight ends if nobody finds a new advantage. Creatures attack in list order, and each
 * strikes the foe against whom it scores most, a wounded one on a tie, then the first listed.
 */
import { sumTerms } from '../numbers.ts';
import { applyClash, bearsOn, resolveClash, type HouseRules } from './clash.ts';
import {
  ableOf,
  combatantsOf,
  edgesAfterAttack,
  otherTeam,
  sideOf,
  waitingOf,
  winnerOf,
  type Combatant,
  type Fight,
  type Table,
  type Team,
} from './fight.ts';

/**
 * Turns with no wound after which a fight is a stalemate. Scores either drift to a wound
 * within a few turns, or stay below zero for both sides for good.
 */
export const QUIET_TURNS = 12;

/** The largest bonus that the search for a turning point tries. */
export const MAX_TURNING_POINTS = 15;

export interface Ending {
  /** Null in a stalemate. */
  winner: Team | null;
  attacks: number;
  /** Everyone as the fight leaves them. */
  combatants: Combatant[];
}

export interface Forecast extends Ending {
  /** The team that does not win; in a stalemate, the players. */
  underdog: Team;
  /** The least standing bonus, for each underdog, that wins; null if past `MAX_TURNING_POINTS`. */
  turningPoints: number | null;
}

/** The attacker's own terms are the same against every foe, so the foe's alone decide. */
function resistance(foe: Combatant, rules: HouseRules): number {
  const defences = foe.edges.filter((edge) => edge.on && bearsOn(edge, 'target'));
  return foe.level + (rules.attackerOnly ? 0 : sumTerms(defences) - foe.fatigue);
}

/** The foe that the forecast assumes is attacked. */
export function likeliestTarget(foes: readonly Combatant[], rules: HouseRules): Combatant | undefined {
  let best: Combatant | undefined;
  let least = Infinity;
  for (const foe of foes) {
    const rank = resistance(foe, rules) - (foe.wounded ? 0.5 : 0);
    if (rank < least) [best, least] = [foe, rank];
  }
  return best;
}

function playOut(start: readonly Combatant[], fight: Fight, rules: HouseRules): Ending {
  // Private copies, changed in place: the search below plays the fight many times.
  const combatants = start.map((one) => ({ ...one }));
  let { team } = fight;
  let movers = waitingOf(combatants, fight).slice(0, fight.openingAttacks ?? undefined);
  let attacks = 0;
  for (let quiet = 0; quiet < QUIET_TURNS && !winnerOf(combatants); quiet += 1) {
    let foes = ableOf(combatants, otherTeam(team));
    for (const attacker of movers) {
      const target = likeliestTarget(foes, rules);
      if (!target) break;
      const after = applyClash(target, resolveClash(sideOf(attacker), sideOf(target), rules).outcome);
      if (after.wounded !== target.wounded || after.incapacitated) quiet = -1;
      Object.assign(target, after);
      if (target.incapacitated) foes = foes.filter((foe) => foe !== target);
      attacker.edges = edgesAfterAttack(attacker.edges, 'attacker');
      if (!rules.attackerOnly) target.edges = edgesAfterAttack(target.edges, 'target');
      attacks += 1;
    }
    team = otherTeam(team);
    movers = ableOf(combatants, team);
  }
  return { winner: winnerOf(combatants), attacks, combatants };
}

export function forecast(table: Table, rules: HouseRules): Forecast {
  const combatants = combatantsOf(table);
  const ending = playOut(combatants, table.fight, rules);
  const underdog = ending.winner ? otherTeam(ending.winner) : 'players';
  for (let value = 1; value <= MAX_TURNING_POINTS; value += 1) {
    const edge = { source: 'own', value, standing: true, on: true };
    const helped = combatants.map((one) =>
      one.team === underdog ? { ...one, edges: [...one.edges, edge] } : one,
    );
    if (playOut(helped, table.fight, rules).winner === underdog)
      return { ...ending, underdog, turningPoints: value };
  }
  return { ...ending, underdog, turningPoints: null };
}
