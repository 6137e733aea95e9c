import { gapBetween } from '../../classic/driving/road.ts';
import type { Check } from '../../dice/check.ts';
import { driverOf, isIn, seatOf } from '../../engine/chase/roster.ts';
import type { RollAsk } from '../../engine/edition/asks.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { count } from '../../words.ts';
import { POSITION } from '../data/tables.ts';
import { drivingFields, drivingRating, maneuverParts, rigPart } from '../driver.ts';
import type { Bid, Chase, Seat, Sr2, Vehicle } from '../schema.ts';
import { rollInitiative } from '../turn.ts';
import { showBid } from './declare.ts';
import { controlPool } from './pools.ts';
import { attackAllowance, gapName, moveEveryone, rivalOf } from './route.ts';

function positionCheck(chase: Chase, seat: Seat): Check {
  const target = maneuverParts(seat, POSITION.terrain, rigPart(chase, seat));
  return { kind: 'target', page: POSITION.page, dice: [drivingRating(seat).dice], target };
}

function positionAsk(chase: Chase, vehicle: Vehicle, bid: Bid): RollAsk<Sr2> {
  const seat = { vehicle, person: driverOf(chase, vehicle) };
  const offer = controlPool(chase, seat);
  const rival = rivalOf(chase, vehicle);
  return {
    kind: 'roll',
    who: seat.person,
    title: `Position Test (${showBid(chase, vehicle, bid)})`,
    check: positionCheck(chase, seat),
    pool: { name: offer.name, max: Math.min(offer.max, bid.pool), spend: bid.pool, why: 'no more were declared' },
    against: rival?.track.bid && { who: driverOf(chase, rival), winsTies: false },
    brief: true,
    uses: drivingFields(seat),
  };
}

/** What a Position Test is about to change, worded once everyone has moved. */
function watchMove(chase: Chase, vehicle: Vehicle): () => string {
  const from = vehicle.track.position;
  const quarry = vehicle.side === 'pursuing' ? rivalOf(chase, vehicle) : undefined;
  const before = new Map(chase.vehicles.map((other) => [other, gapBetween(vehicle, other)]));
  return () => {
    // A fleer wants to know of the pursuer that is nearest now.
    const rival = chase.mode === 'race' ? undefined : (quarry ?? rivalOf(chase, vehicle));
    if (!rival) return `Covers ${vehicle.track.position - from} m`;
    const gap = gapBetween(vehicle, rival);
    return `Gap to ${rival.name}: ${before.get(rival)} -> ${gap} m (${gapName(gap)})`;
  };
}

/** All Position Tests are rolled together. They cost no action (SR2 p. 106). */
export const positionStep: StepRuleOf<Sr2, 'position'> = {
  asks: (chase) =>
    chase.vehicles.flatMap((vehicle) =>
      isIn(vehicle) && vehicle.track.bid ? positionAsk(chase, vehicle, vehicle.track.bid) : [],
    ),
  resolve({ chase, rolls }) {
    const results = rolls.map(({ who, roll, pool, outcome }) => {
      const { vehicle } = seatOf(chase, who);
      if (vehicle.track.bid) vehicle.track.bid.successes = roll.result;
      who.track.positionDice = pool;
      return { vehicle, outcome, moved: watchMove(chase, vehicle) };
    });
    moveEveryone(chase);
    for (const { vehicle, outcome, moved } of results) {
      outcome.push(moved(), `${count(attackAllowance(vehicle), 'attack')} allowed`);
    }
    return rollInitiative(chase, chase.people);
  },
};
