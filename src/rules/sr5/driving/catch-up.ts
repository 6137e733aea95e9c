/** Catch-Up and Break Away (SR5 p. 204). */

import type { Label } from '../../engine/chase/events.ts';
import type { Id } from '../../engine/chase/kinds.ts';
import { findSeat, findVehicle, seatById, vehicleById } from '../../engine/chase/roster.ts';
import type { ActionRule, OptionChoice } from '../../engine/edition/actions.ts';
import type { Goal } from '../../engine/edition/asks.ts';
import { range, targetOption } from '../../engine/edition/define.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { refuse, refused } from '../../refusal.ts';
import { count } from '../../words.ts';
import { DRIVING } from '../data/conditions.ts';
import { type Difficulty, EXTREME, LOST, PAGES } from '../data/tables.ts';
import { type Ask, netHits, thresholdOf } from '../dice/checks.ts';
import { thenAnyFails } from '../dice/goals.ts';
import { resultFact } from '../facts.ts';
import { difficultySchema } from '../schema/stats.ts';
import { action, type Chase, type Seat, type Sr5, type Step, type StepOf, type Vehicle } from '../schema.ts';
import { limitNote } from '../text/stakes.ts';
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
  moveLink,
  partyOf,
} from './links.ts';
import type { DrivingRoll } from './roll.ts';
import { barEasier, drivingAsk, limitTooLow, maneuverThreshold } from './roll.ts';

/** The links that a shift changes. A quarry opens all of its links at once; anything else changes one. */
function linksShifted(chase: Chase, vehicle: Vehicle, opening: boolean, target: Vehicle | undefined): Link[] {
  const named = target && linkBetween(chase, vehicle, target);
  if (target && !named) return [];
  const behind = linksTo(chase, vehicle);
  if (opening && behind.length > 0 && named?.pursuer !== vehicle) return behind;
  const link = named ?? linksFrom(chase, vehicle)[0] ?? behind[0];
  return link ? [link] : [];
}

/** The most steps that would change anything. In a race, one more than Short takes the lead. */
function stepsOfUse(chase: Chase, vehicle: Vehicle, links: Link[], opening: boolean): number {
  const steps = ({ range, pursuer }: Link): number =>
    opening ? LOST - range : range + Number(chase.mode === 'race' && pursuer === vehicle);
  return links.reduce((most, link) => Math.max(most, steps(link)), 0);
}

function stepsChoice(chase: Chase, { vehicle }: Seat): OptionChoice {
  const fewer = Array.from({ length: Math.min(LOST, accelLeft(chase, vehicle)) - 1 }, (_, index) => index + 1);
  const variants = fewer.map((steps) => ({ label: `At most ${count(steps, 'range')}`, options: { steps } }));
  return { label: 'How far', variants: [{ label: 'As far as it goes', options: { steps: undefined } }, ...variants] };
}

/** A quarry breaks away from all its pursuers at once, so that has no target. */
function shiftLabel(pursued: boolean, opening: boolean, target: Id): Label {
  if (!pursued) return { label: opening ? 'Drop back from' : 'Catch up with', target };
  return opening ? { label: 'Break away' } : { label: 'Let', target, detail: ' close' };
}

function shiftAction(summary: string, opening: boolean): ActionRule<Sr5> {
  return action({
    summary,
    options: { target: targetOption, difficulty: difficultySchema, steps: range(1, LOST) },
    conditions: DRIVING,
    rolls: true,
    choice: stepsChoice,
    plan(chase, seat, { difficulty = chase.scene.difficulty, steps, target: wanted }) {
      const { vehicle } = seat;
      const barred = requireChaseAction(chase, seat) ?? requireLeads(chase, seat);
      if (refused(barred)) return barred;
      const target = findSeat(chase, wanted)?.vehicle;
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
      const step: Step = { kind: 'shift', vehicle: vehicle.id, target: target?.id, opening, difficulty, steps };
      const { label, target: named, detail } = shiftLabel(first.quarry === vehicle, opening, other.id);
      return {
        label,
        target: named,
        detail,
        cost: 'complex',
        steps: [step],
        barred: barEasier(difficulty, chase.scene.difficulty ?? 'easy'),
      };
    },
  });
}

export const catchUpAction = shiftAction('Close the range', false);
export const breakAwayAction = shiftAction('Open the range', true);

/** The book names no threshold. Overtaking is an Easy maneuver, so that is the usual one. */
export function shiftAsk(
  chase: Chase,
  seat: Seat,
  difficulty: Difficulty | undefined,
  { title, reacting, at }: Pick<DrivingRoll, 'title' | 'reacting' | 'at'>,
): Ask {
  const threshold = maneuverThreshold(seat.vehicle, difficulty ?? 'easy');
  return drivingAsk(chase, seat, { title, reacting, at, limit: environmentOf(chase), threshold, page: PAGES.chase });
}

/** The test of a pursuer that has fallen past Extreme range. */
export function keepSightAsk(chase: Chase, pursuer: Id, quarry: Id, difficulty: Difficulty | undefined): Ask {
  const ask = shiftAsk(chase, seatById(chase, pursuer), difficulty, { title: 'Keep', reacting: true, at: quarry });
  ask.target = quarry;
  ask.detail = ' in sight';
  return ask;
}

/** The links that the step would move, and by how many ranges at most if Acceleration were no object. */
function shiftOf(chase: Chase, step: StepOf<'shift'>): { vehicle: Vehicle; links: Link[]; most: number } {
  const vehicle = vehicleById(chase, step.vehicle);
  const links = linksShifted(chase, vehicle, step.opening, findVehicle(chase, step.target));
  return { vehicle, links, most: Math.min(step.steps ?? LOST, stepsOfUse(chase, vehicle, links, step.opening)) };
}

/** A range changes. When all the pursuers are at Extreme, that takes one of them failing to keep sight. */
function shiftGoal(chase: Chase, step: StepOf<'shift'>, threshold: number): Goal {
  const { vehicle, links } = shiftOf(chase, step);
  if (!step.opening || links.some(({ range, pursuer }) => range < EXTREME || pursuer === vehicle)) {
    return { what: step.opening ? 'open the range' : 'close the range', chance: ({ result }) => result > threshold };
  }
  const tests = (): Ask[] => links.map(({ pursuer }) => keepSightAsk(chase, pursuer.id, vehicle.id, step.difficulty));
  return { what: 'lose a pursuer', chance: thenAnyFails(threshold + 1, tests) };
}

export const catchUpStep: StepRuleOf<Sr5, 'shift'> = {
  asks(chase, step) {
    const title = step.opening ? 'Break Away' : 'Catch-Up';
    const ask = shiftAsk(chase, seatById(chase, step.vehicle), step.difficulty, { title });
    const threshold = thresholdOf(ask);
    const { vehicle, most } = shiftOf(chase, step);
    const reach = Math.min(most, accelLeft(chase, vehicle));
    ask.enough = threshold + 1;
    ask.worth = (hits) => Math.max(0, Math.min(reach, hits - threshold));
    if (chase.unread) return [ask];
    const [tooLow] = limitTooLow(ask.check, true);
    const gain = tooLow ? limitNote(tooLow) : `Each hit over the threshold shifts one range, up to ${reach}`;
    ask.goal = shiftGoal(chase, step, threshold);
    ask.notes = [gain, ...(ask.notes?.slice(-1) ?? [])];
    return [ask];
  },
  resolve({ chase, step, rolls: [rolled] }) {
    if (!rolled) return [];
    const { outcome, roll } = rolled;
    const { vehicle, links, most } = shiftOf(chase, step);
    const net = netHits(roll);
    const wanted = Math.min(net, most);
    const steps = Math.min(wanted, accelLeft(chase, vehicle));
    if (steps <= 0) {
      outcome.push(resultFact(net === 0 ? 'no-spare-hit' : 'range-stays'), ...limitTooLow(roll.check, true));
      return mishapOf(rolled, vehicle);
    }
    for (const { track } of partyOf(chase, vehicle)) track.shifted += steps;
    const tests: Step[] = [];
    for (const link of links) {
      const { pursuer, quarry } = link;
      const own = pursuer === vehicle;
      const { fact, pastExtreme } = moveLink(chase, link, step.opening ? steps : -steps, own ? 'pursuer' : 'quarry');
      // A pursuer that drops past Extreme of its own accord has given up.
      if (pastExtreme && own) outcome.push(...loseLink(chase, pursuer, quarry));
      else outcome.push(fact);
      if (pastExtreme && !own)
        tests.push({ kind: 'keep-sight', vehicle: pursuer.id, target: quarry.id, difficulty: step.difficulty });
    }
    if (steps < wanted) outcome.push(resultFact('out-of-acceleration'));
    return tests.concat(mishapOf(rolled, vehicle));
  },
};

export const keepSightStep: StepRuleOf<Sr5, 'keep-sight'> = {
  asks: (chase, { vehicle, target, difficulty }) => [keepSightAsk(chase, vehicle, target, difficulty)],
  resolve({ chase, step, rolls: [rolled] }) {
    if (!rolled) return [];
    const pursuer = vehicleById(chase, step.vehicle);
    if (netHits(rolled.roll) >= 0) rolled.outcome.push(resultFact('hangs-on'));
    else rolled.outcome.push(...loseLink(chase, pursuer, vehicleById(chase, step.target)));
    return mishapOf(rolled, pursuer);
  },
};
