/** Spirits in SR3 (pp. 186, 262-265). */

import { accident, summon } from '../../classic/crew/magic.ts';
import { dieReaches } from '../../dice/odds.ts';
import type { CrewAct } from '../../engine/edition/crew.ts';
import type { Power } from '../../magic/spirits.ts';
import { isHastened, spiritAction, spiritForce } from '../../magic/spirits.ts';
import { refuse } from '../../refusal.ts';
import { isOnFoot, pilotRating, speedCeiling } from '../driver.ts';
import type { Sr3 } from '../schema.ts';
import { BOOK } from './book.ts';
import { chanceToCrash } from './spells.ts';

function halfBody({ targetSeat }: CrewAct<Sr3>): number {
  return Math.floor(targetSeat.vehicle.stats.body / 2);
}

/** The speed that so many successes bring the target to. That each is worth its Acceleration is our ruling. */
function speedAfter(act: CrewAct<Sr3>, successes: number): number {
  const { vehicle } = act.targetSeat;
  const { speed } = vehicle.track;
  const change = vehicle.stats.accel * successes;
  return isHastened(act)
    ? Math.max(speed, Math.min(speedCeiling(vehicle), speed + change))
    : Math.max(0, speed - change);
}

/** The change of speed that is worth a whole enemy. A quarry gains little by it: more speed makes hazards harder. */
function speedPerWorth(act: CrewAct<Sr3>): number {
  if (!isHastened(act)) return 300;
  return act.chase.mode === 'chase' && act.seat.vehicle.side === 'fleeing' ? 800 : 200;
}

const movement: Power<Sr3> = {
  promise: 'change its speed',
  may(act) {
    const { vehicle } = act.targetSeat;
    if (!isOnFoot(vehicle) && speedAfter(act, 1) !== vehicle.track.speed) return;
    return refuse(
      `Movement cannot make ${vehicle.name} go any ${isHastened(act) ? 'faster' : 'slower'}. Name another target.`,
    );
  },
  roll(act) {
    const { person } = act.seat;
    const dice = [{ label: "spirit's Force", value: spiritForce(person) }];
    const target = [{ label: 'half Body', value: halfBody(act) }];
    return {
      kind: 'roll',
      who: person,
      subject: 'person',
      title: 'Movement on',
      target: act.target,
      check: { kind: 'target', page: BOOK.spiritPage, dice, target },
      noLuck: true,
      unmodified: true,
    };
  },
  succeeds: (_, { result }) => result > 0,
  after(act, { hits, worked, tell }) {
    const { id, track } = act.targetSeat.vehicle;
    track.speed = speedAfter(act, hits);
    if (worked) tell({ kind: 'spirit-pace', vehicle: id, faster: isHastened(act), speed: track.speed });
    return [];
  },
  worth(act) {
    const successes = spiritForce(act.seat.person) * dieReaches(halfBody(act));
    const { vehicle } = act.targetSeat;
    return Math.abs(speedAfter(act, successes) - vehicle.track.speed) / speedPerWorth(act);
  },
};

export const SPIRIT_ACTION = spiritAction<Sr3>({
  summon: summon(BOOK),
  accident: accident(BOOK, ({ vehicle }) => ({ label: 'Pilot', value: pilotRating(vehicle) }), chanceToCrash),
  movement,
  guardsRoad: true,
  followUps: [],
});
