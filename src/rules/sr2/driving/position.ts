import { driverOf, isIn, seatOf } from '../../engine/chase/roster.ts';
import { poolOffer, type RollAsk } from '../../engine/edition/asks.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { stationOf } from '../../engine/opposition/drones.ts';
import { DECLARED_NAMES, POSITION } from '../data/tables.ts';
import { drivingAsk, maneuverParts, rigPart, skillCheck } from '../driver.ts';
import type { Bid, Chase, Sr2, Vehicle } from '../schema.ts';
import { rollInitiative } from '../turn.ts';
import { declaredAs } from './declare.ts';
import { rivalOf } from './gaps.ts';
import { heldUpPart } from './hazards.ts';
import { attackAllowance, turnAdvance } from './movement.ts';
import { controlPool } from './pools.ts';
import { advance } from './route.ts';

/** The declaration on which a vehicle rolls. One that has crashed since makes no test. */
function liveBid(vehicle: Vehicle): Bid | undefined {
  return isIn(vehicle) && !vehicle.track.stopped ? vehicle.track.bid : undefined;
}

function positionAsk(chase: Chase, vehicle: Vehicle, bid: Bid): RollAsk<Sr2> {
  const seat = { person: driverOf(chase, vehicle), vehicle };
  const offer = controlPool(chase, seat);
  const rival = rivalOf(chase, vehicle);
  const check = skillCheck(
    seat,
    POSITION.page,
    maneuverParts(seat, POSITION.terrain, rigPart(chase, seat), heldUpPart(vehicle)),
  );
  const ask = drivingAsk(seat, 'Position Test', check);
  if (!chase.unread) ask.detail = ` (${DECLARED_NAMES[declaredAs(chase, vehicle, bid)]})`;
  ask.pool = poolOffer(offer.name, Math.min(offer.max, bid.pool), 'no more were declared');
  ask.pool.spend = bid.pool;
  ask.against = rival && liveBid(rival) && { who: driverOf(chase, rival), winsTies: false };
  // Every success counts.
  ask.worth = (successes) => successes;
  ask.brief = true;
  return ask;
}

/** All Position Tests are rolled together. They cost no action (SR2 p. 106). */
export const positionStep: StepRuleOf<Sr2, 'position'> = {
  asks(chase) {
    const asks: RollAsk<Sr2>[] = [];
    for (const vehicle of chase.vehicles) {
      const bid = liveBid(vehicle);
      if (bid) asks.push(positionAsk(chase, vehicle, bid));
    }
    return asks;
  },
  resolve({ chase, rolls }) {
    for (const { who, roll, pool } of rolls) {
      const { vehicle } = seatOf(chase, who);
      const { bid } = vehicle.track;
      // A drone beside its owner is sure of one attack. That is our ruling.
      if (bid)
        bid.successes = Math.max(
          roll.result,
          Number(bid.intent === 'fight' && stationOf(chase, vehicle) !== undefined),
        );
      who.track.positionDice = pool;
    }
    const move = turnAdvance(chase);
    const gapFact = advance(chase, move);
    for (const { who, outcome } of chase.unread ? [] : rolls) {
      const { vehicle } = seatOf(chase, who);
      const meters = chase.mode === 'race' || vehicle.side === 'fleeing' ? move.covers(vehicle) : 0;
      outcome.push(gapFact(vehicle) ?? { kind: 'sr2-covered', vehicle: vehicle.id, meters }, {
        kind: 'sr2-attacks',
        vehicle: vehicle.id,
        allowed: attackAllowance(vehicle),
      });
    }
    return rollInitiative(chase, chase.people);
  },
};
