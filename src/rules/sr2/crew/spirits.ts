/** Spirits in SR2 (p. 139). */

import { accident, summon } from '../../classic/crew/magic.ts';
import type { Power } from '../../magic/spirits.ts';
import { isHastened, spiritAction } from '../../magic/spirits.ts';
import { refuse } from '../../refusal.ts';
import { autopilotPart, cruisingSpeed } from '../driver.ts';
import type { Sr2 } from '../schema.ts';
import { BOOK } from './book.ts';
import { crashWorth, slipAway } from './spells.ts';

/** It doubles or halves cruising speed until the next Position Test has been made good. Both limits are our ruling. */
const movement: Power<Sr2> = {
  may: ({ targetSeat: { vehicle } }) =>
    vehicle.track.pace && refuse(`${vehicle.name} is under Movement already. Name another target.`),
  succeeds: () => true,
  after(act, { tell }) {
    const { vehicle } = act.targetSeat;
    const faster = isHastened(act);
    vehicle.track.pace = { times: faster ? 2 : 0.5, until: act.chase.turn + 1 };
    tell({ kind: 'spirit-pace', vehicle: vehicle.id, faster, speed: cruisingSpeed(vehicle) });
    return [];
  },
  worth: (act) => (isHastened(act) ? 0.15 : 0.1),
};

export const SPIRIT_ACTION = spiritAction<Sr2>({
  summon: summon(BOOK),
  accident: accident(BOOK, ({ vehicle }) => autopilotPart(vehicle), crashWorth),
  movement,
  concealed: ({ chase, targetSeat }) => slipAway(chase, targetSeat.vehicle),
  guardsRoad: true,
  followUps: [],
});
