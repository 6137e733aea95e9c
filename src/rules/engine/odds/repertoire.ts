/** Everything that a seat could try, for the private panel: each action, on each of its targets. */

import { type Refusal, refused } from '../../refusal.ts';
import type { Id } from '../chase/kinds.ts';
import type { Chase, Seat } from '../chase/model.ts';
import { namesIn, opponentsOf, seatOf } from '../chase/roster.ts';
import { actionsOf } from '../common/actions.ts';
import { allCrewMoves } from '../crew/moves.ts';
import type { ActionRule, Move, Plan } from '../edition/actions.ts';
import { isTarget } from '../edition/define.ts';
import type { Edition, Game } from '../edition/edition.ts';
import { droneOrders } from '../opposition/drones.ts';
import { ruleOf } from '../play/action-rules.ts';
import { candidateMoves, keyOf, tryPlan } from './moves.ts';
import { firstRolls } from './preview.ts';

export interface Repertoire {
  /** The likeliest first. */
  legal: Move[];
  /** The actions that have no legal move now, and why. */
  impossible: { action: string; why: Refusal }[];
}

/** A select holds no more. The rest can be typed. */
const MOST_TARGETS = 25;

export function takesTarget({ options: { target } }: ActionRule): boolean {
  return target !== undefined && isTarget(target);
}

/** The vehicles, opponents first, and then the people who have a name of their own. */
function candidates(chase: Chase, { person, vehicle }: Seat): Id[] {
  const ids = [...opponentsOf(chase, vehicle).map(({ id }) => id), ...namesIn(chase).values()];
  return [...new Set(ids)].filter((id) => id !== person.id);
}

function targeted({ action, options }: Move, target: Id): Move {
  return { action, options: { ...options, target } };
}

/** An attack on one's own side is legal, but is left to those who type it. */
function isFriendlyFire(game: Game, seat: Seat, plan: Plan): boolean {
  const { own, rival } = firstRolls(game, seat, plan);
  const at = own?.at ?? (rival && seatOf(game.chase, rival.who).vehicle.id);
  return at !== undefined && !opponentsOf(game.chase, seat.vehicle).some(({ id }) => id === at);
}

/** The same move on each target that it can be made on. Two names for one target count once. */
export function retargeted(game: Game, seat: Seat, move: Move): Move[] {
  const rule = ruleOf(game.edition, move.action);
  if (refused(rule) || !takesTarget(rule)) return [];
  const targets = new Set<Id>();
  for (const id of candidates(game.chase, seat)) {
    if (targets.size === MOST_TARGETS) break;
    const plan = tryPlan(game, seat, targeted(move, id));
    if (refused(plan) || plan.target === undefined || targets.has(plan.target)) continue;
    if (!isFriendlyFire(game, seat, plan)) targets.add(plan.target);
  }
  return [...targets].map((id) => targeted(move, id));
}

/** A seat's tests count too, but for those that only a GM calls for or that leave the chase alone. */
function actionNames(edition: Edition, seat: Seat): string[] {
  const offered = [...actionsOf(edition)].flatMap(([name, rule]) => (rule.offered?.(seat) === false ? [] : name));
  return [...offered, 'drive', ...(edition.tests.sensor ? ['sensor'] : [])];
}

/** The action with no options, or with the first of its choices if it cannot do without one. */
function simplestForm(game: Game, seat: Seat, action: string): Move {
  const rule = ruleOf(game.edition, action);
  const [first] = (!refused(rule) && rule.choice?.(game.chase, seat).variants) || [];
  if (!first || !refused(tryPlan(game, seat, { action }))) return { action };
  const chosen = { action, options: first.options };
  return !refused(tryPlan(game, seat, chosen)) || retargeted(game, seat, chosen).length > 0 ? chosen : { action };
}

export function repertoireOf(game: Game, seat: Seat): Repertoire {
  const listed = [...candidateMoves(game, seat), ...allCrewMoves(game, seat), ...droneOrders(game.chase, seat.person)];
  const distinct = new Map(listed.map((move) => [keyOf(move), move]));
  const likely = [...distinct.values()].filter((move) => !refused(tryPlan(game, seat, move)));
  const legal = [...likely];
  const impossible: Repertoire['impossible'] = [];
  for (const action of actionNames(game.edition, seat)) {
    const own = likely.filter((move) => move.action === action);
    const base = own[0] ?? simplestForm(game, seat, action);
    const plan = tryPlan(game, seat, base);
    const others = retargeted(game, seat, base).filter(
      ({ options }) => !own.some((move) => move.options?.target === options?.target),
    );
    // With no target given, an action either picks one of those itself or is another thing altogether.
    const byItself =
      own.length === 0 && !refused(plan) && !others.some(({ options }) => options?.target === plan.target);
    if (!refused(plan) && plan.answers !== undefined) continue;
    legal.push(...(byItself ? [base] : []), ...others);
    if (refused(plan) && others.length === 0) impossible.push({ action, why: plan });
  }
  return { legal, impossible };
}
