/** Catch-Up and Break Away (SR5 p. 204). */

import { total } from '../../dice/check.ts';
import { findSeat, findVehicle, seatById, vehicleById } from '../../engine/chase/roster.ts';
import type { ActionRule } from '../../engine/edition/actions.ts';
import type { Rolled } from '../../engine/edition/asks.ts';
import { range, targetOption } from '../../engine/edition/define.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { refuse, refused } from '../../refusal.ts';
import { DRIVING } from '../data/conditions.ts';
import { type Difficulty, EXTREME, LOST, PAGES, SHORT } from '../data/tables.ts';
import { type Ask, drivingAsk, limitWarning, maneuverThreshold, netHits } from '../dice/checks.ts';
import { action, type Chase, type Seat, type Sr5, type Step, type StepOf, type Vehicle } from '../schema.ts';
import { difficultySchema } from '../stats.ts';
import { requireChaseAction, requireLeads } from './chase-action.ts';
import { mishapOf } from './crash.ts';
import {
  accelLeft,
  environmentOf,
  type Link,
  linkBetween,
  linksFrom,
  linksTo,
  loseLink,
  overtake,
  partyOf,
  rangeName,
  setRange,
} from './links.ts';

/** The links that a shift changes. A quarry opens all of its links at once; anything else changes one. */
function linksShifted(chase: Chase, vehicle: Vehicle, opening: boolean, target: Vehicle | undefined): Link[] {
  const named = target && linkBetween(chase, vehicle, target);
  if (target && !named) return [];
  const behind = linksTo(chase, vehicle);
  if (opening && behind.length > 0 && named?.pursuer !== vehicle) return behind;
  return (named ? [named] : [...linksFrom(chase, vehicle), ...behind]).slice(0, 1);
}

/** The most steps that would change anything. In a race, one more than Short takes the lead. */
function stepsOfUse(chase: Chase, vehicle: Vehicle, links: Link[], opening: boolean): number {
  const steps = ({ range, pursuer }: Link): number =>
    opening ? LOST - range : range + Number(chase.mode === 'race' && pursuer === vehicle);
  return Math.max(...links.map(steps));
}

function shiftAction(summary: string, opening: boolean): ActionRule<Sr5> {
  return action({
    summary,
    options: { target: targetOption, difficulty: difficultySchema, steps: range(1, LOST) },
    conditions: DRIVING,
    rolls: true,
    plan(chase, seat, { difficulty = chase.scene.difficulty, steps, ...options }) {
      const { vehicle } = seat;
      const barred = requireChaseAction(chase, seat) ?? requireLeads(chase, seat);
      if (refused(barred)) return barred;
      const target = findSeat(chase, options.target)?.vehicle;
      const links = linksShifted(chase, vehicle, opening, target);
      const [first] = links;
      if (!first) {
        return refuse(`${vehicle.name} has no range to ${target?.name ?? 'anyone'}. The GM can set range or quarry.`);
      }
      const other = first.pursuer === vehicle ? first.quarry : first.pursuer;
      if (chase.mode === 'race' && opening !== (first.quarry === vehicle)) {
        return refuse(opening ? 'Only the leader breaks away. Use /act catch-up.' : 'The leader uses /act break-away.');
      }
      if (stepsOfUse(chase, vehicle, links, opening) === 0) {
        return refuse(`${vehicle.name} is at Short range to ${other.name} already. Try /act cut-off or ram.`);
      }
      if (accelLeft(chase, vehicle) === 0) {
        return refuse(`${vehicle.name} has no Acceleration left this turn. Try another action, or /act pass.`);
      }
      const away = first.quarry === vehicle ? 'Break away' : `Drop back from ${other.name}`;
      const toward = first.quarry === vehicle ? `Let ${other.name} close` : `Catch up with ${other.name}`;
      const step: Step = { kind: 'shift', vehicle: vehicle.id, target: target?.id, opening, difficulty, steps };
      return { label: opening ? away : toward, cost: 'complex', steps: [step] };
    },
  });
}

export const catchUpAction = shiftAction('Close the range', false);
export const breakAwayAction = shiftAction('Open the range', true);

/** The book names no threshold. Overtaking is an Easy maneuver, so that is the usual one. */
export function shiftAsk(chase: Chase, seat: Seat, title: string, difficulty?: Difficulty, reacting = false): Ask {
  const threshold = maneuverThreshold(seat.vehicle, difficulty, 'easy');
  return drivingAsk(chase, seat, { title, limit: environmentOf(chase), threshold, reacting, page: PAGES.chase });
}

/** Moves one link, and says so. Past Extreme, the pursuer must test to keep its quarry in sight. */
function moveLink(
  chase: Chase,
  step: StepOf<'shift'>,
  link: Link,
  by: number,
  outcome: Rolled<Sr5>['outcome'],
): Step[] {
  const { pursuer, quarry, range } = link;
  const own = pursuer.id === step.vehicle;
  const wanted = range + by;
  const reached = Math.max(SHORT, Math.min(EXTREME, wanted));
  if (wanted > EXTREME && own) {
    outcome.push(...loseLink(chase, pursuer, quarry));
    return [];
  }
  setRange(chase, pursuer, quarry, reached);
  if (wanted < SHORT && chase.mode === 'race') {
    overtake(chase, pursuer);
    outcome.push(`Overtakes ${quarry.name} and leads`);
    return [];
  }
  const end = wanted > EXTREME ? 'past Extreme' : rangeName(reached);
  outcome.push(`${own ? `Range to ${quarry.name}` : pursuer.name}: ${rangeName(range)} -> ${end}`);
  if (wanted <= EXTREME) return [];
  return [{ kind: 'keep-sight', vehicle: pursuer.id, target: quarry.id, difficulty: step.difficulty }];
}

export const shiftStep: StepRuleOf<Sr5, 'shift'> = {
  asks(chase, step) {
    const ask = shiftAsk(
      chase,
      seatById(chase, step.vehicle),
      step.opening ? 'Break Away' : 'Catch-Up',
      step.difficulty,
    );
    const warning = limitWarning(ask.check, 1);
    const gain = warning[0] ?? 'Each hit over the threshold shifts one range';
    return [{ ...ask, needs: total(ask.check.threshold ?? []) + 1, notes: [gain, ...(ask.notes?.slice(-1) ?? [])] }];
  },
  resolve({ chase, step, rolls: [rolled] }) {
    if (rolled?.roll.check.kind !== 'hits') return [];
    const vehicle = vehicleById(chase, step.vehicle);
    const { outcome } = rolled;
    const links = linksShifted(chase, vehicle, step.opening, findVehicle(chase, step.target));
    const net = netHits(rolled.roll);
    const wanted = Math.min(net, step.steps ?? LOST, stepsOfUse(chase, vehicle, links, step.opening));
    const steps = Math.min(wanted, accelLeft(chase, vehicle));
    if (steps <= 0) {
      const why = net === 0 ? 'No hit over the threshold, so the' : 'The';
      outcome.push(`${why} range stays`, ...limitWarning(rolled.roll.check, 1));
      return mishapOf(rolled, vehicle);
    }
    for (const { track } of partyOf(chase, vehicle)) track.shifted += steps;
    const tests = links.flatMap((link) => moveLink(chase, step, link, step.opening ? steps : -steps, outcome));
    if (steps < wanted) outcome.push('Acceleration allows no more this turn');
    return [...tests, ...mishapOf(rolled, vehicle)];
  },
};

export const keepSightStep: StepRuleOf<Sr5, 'keep-sight'> = {
  asks(chase, step) {
    const title = `Keep ${vehicleById(chase, step.target).name} in sight`;
    return [shiftAsk(chase, seatById(chase, step.vehicle), title, step.difficulty, true)];
  },
  resolve({ chase, step, rolls: [rolled] }) {
    if (!rolled) return [];
    const pursuer = vehicleById(chase, step.vehicle);
    const kept = netHits(rolled.roll) >= 0;
    rolled.outcome.push(
      ...(kept ? ['Hangs on at Extreme'] : loseLink(chase, pursuer, vehicleById(chase, step.target))),
    );
    return mishapOf(rolled, pursuer);
  },
};
