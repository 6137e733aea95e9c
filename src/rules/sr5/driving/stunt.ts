/** The Stunt, which pursuers must match (SR5 p. 204). */

import { seatById, vehicleById } from '../../engine/chase/roster.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { refuse } from '../../refusal.ts';
import { DRIVING } from '../data/conditions.ts';
import { type Difficulty, PAGES, SHORT } from '../data/tables.ts';
import { type Ask, netHits, thresholdOf, withNotes } from '../dice/checks.ts';
import { thenAnyFails } from '../dice/goals.ts';
import { resultFact } from '../facts.ts';
import { difficultySchema } from '../schema/stats.ts';
import type { Vehicle } from '../schema.ts';
import { action, type Chase, type Seat, type Sr5, type Step } from '../schema.ts';
import { requireChaseAction, requireLeads } from './chase-action.ts';
import { mishapOf, offerCrash } from './crash.ts';
import type { Link } from './links.ts';
import { environmentOf, linkRange, linksTo, loseLink, moveLink } from './links.ts';
import { difficultyChoice, drivingAsk, limitTooLow, maneuverThreshold } from './roll.ts';
import { isAircraft, loseControl } from './vehicle.ts';

export const stuntAction = action({
  summary: 'Dare pursuers to follow',
  options: { difficulty: difficultySchema },
  conditions: DRIVING,
  rolls: true,
  choice: difficultyChoice,
  plan(chase, seat, { difficulty }) {
    const { vehicle } = seat;
    const barred = requireChaseAction(chase, seat) ?? requireLeads(chase, seat);
    if (barred) return barred;
    if (linksTo(chase, vehicle).length === 0) {
      return refuse(`A Stunt is for someone who is pursued, and ${vehicle.name} is not. For a plain test use /drive.`);
    }
    const label = difficulty ? `Stunt (${difficulty})` : 'Stunt';
    return { label, cost: 'complex', steps: [{ kind: 'stunt', vehicle: vehicle.id, difficulty }] };
  },
});

/** The roll of the one who makes a Stunt, or of a pursuer who follows it. */
export function stuntAsk(chase: Chase, seat: Seat, difficulty: Difficulty | undefined, reacting: boolean): Ask {
  const threshold = maneuverThreshold(seat.vehicle, difficulty ?? 'average');
  const title = reacting ? 'Follow the Stunt' : 'Stunt';
  return drivingAsk(chase, seat, { title, limit: environmentOf(chase), threshold, reacting, page: PAGES.chase });
}

/** On a route, an aircraft has no need to follow a Stunt on the ground. That is our ruling. */
function followers(chase: Chase, quarry: Vehicle): Link[] {
  const overflown = chase.road?.leg !== undefined && !isAircraft(quarry);
  return linksTo(chase, quarry).filter(({ pursuer }) => !(overflown && isAircraft(pursuer)));
}

export const stuntStep: StepRuleOf<Sr5, 'stunt'> = {
  asks(chase, step) {
    const seat = seatById(chase, step.vehicle);
    const ask = stuntAsk(chase, seat, step.difficulty, false);
    if (chase.unread) return [ask];
    const tests = (): Ask[] =>
      followers(chase, seat.vehicle).map(({ pursuer }) =>
        stuntAsk(chase, seatById(chase, pursuer.id), step.difficulty, true),
      );
    ask.goal = { what: 'make a pursuer drop back', chance: thenAnyFails(thresholdOf(ask), tests) };
    return [withNotes(ask, 'Failing loses control and lets pursuers close')];
  },
  resolve({ chase, step, rolls: [rolled] }) {
    if (!rolled) return [];
    const vehicle = vehicleById(chase, step.vehicle);
    const links = linksTo(chase, vehicle);
    const { outcome } = rolled;
    if (netHits(rolled.roll) >= 0) {
      outcome.push(resultFact('stunt-works'));
      const tests = followers(chase, vehicle).map(({ pursuer }): Step => {
        return { kind: 'follow-stunt', vehicle: pursuer.id, target: vehicle.id, difficulty: step.difficulty };
      });
      return [...tests, ...mishapOf(rolled, vehicle)];
    }
    if (rolled.roll.mishap === 'critical glitch') return mishapOf(rolled, vehicle);
    // The book leaves a failure to the GM. Crashes are meant to be rare, so the vehicle slows unless they say more.
    outcome.push(resultFact('stunt-fails'), ...limitTooLow(rolled.roll.check));
    for (const link of links) if (link.range > SHORT) outcome.push(moveLink(chase, link, -1, 'quarry').fact);
    loseControl(chase, vehicle);
    offerCrash(rolled);
    return mishapOf(rolled, vehicle);
  },
};

export const followStuntStep: StepRuleOf<Sr5, 'follow-stunt'> = {
  asks: (chase, step) => [stuntAsk(chase, seatById(chase, step.vehicle), step.difficulty, true)],
  resolve({ chase, step, rolls: [rolled] }) {
    if (!rolled) return [];
    const pursuer = vehicleById(chase, step.vehicle);
    const quarry = vehicleById(chase, step.target);
    const range = linkRange(chase, pursuer, quarry);
    const dropped = netHits(rolled.roll) < 0 ? 1 : 0;
    const { fact, pastExtreme } = moveLink(chase, { pursuer, quarry, range }, dropped, 'follower');
    rolled.outcome.push(...(pastExtreme ? loseLink(chase, pursuer, quarry) : [fact]));
    return mishapOf(rolled, pursuer);
  },
};
