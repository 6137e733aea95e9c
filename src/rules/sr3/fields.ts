import * as z from 'zod';
import { woundShape } from '../classic/combat/monitor.ts';
import { weaponFields } from '../classic/combat/weapons.ts';
import { distanceField } from '../classic/driving/road.ts';
import { karmaField } from '../classic/karma.ts';
import { poolFields } from '../classic/pools.ts';
import { reactionFrom } from '../classic/rig.ts';
import { hostShape, signalShape, supplyFields } from '../crew/tracks.ts';
import { range } from '../engine/edition/define.ts';
import type { Field, FieldTable } from '../engine/edition/fields.ts';
import { spiritShape } from '../magic/stats.ts';
import { isBelted } from './combat/impact.ts';
import { rigOf } from './driver.ts';
import { breakLocks } from './driving/contact.ts';
import {
  field,
  mannerShape,
  type OwnValues,
  personStats,
  personTrack,
  type Sr3,
  situationShape,
  speedSchema,
  trackFields,
} from './schema.ts';
import { scoreWith } from './turn.ts';

const { driverPool, resistPool } = personTrack.shape;
const { stress, lineOfSight, ...situation } = situationShape;
const { heading, atFreighter, ...manner } = mannerShape;
const flag = z.boolean();

/** Until it is given itself, natural Reaction is the average of these two attributes. */
function reactionSource(key: 'quickness' | 'intelligence'): Field<Sr3, number> {
  return field({
    of: 'person',
    schema: personStats.shape[key].unwrap(),
    get: ({ person }) => person.stats[key],
    set: ({ person: { stats, assumed } }, rating) => {
      stats[key] = rating;
      if (assumed.includes('reaction')) stats.reaction = reactionFrom(stats);
    },
  });
}

export const FIELDS = {
  ...trackFields('vehicle', { speed: speedSchema }),
  distance: distanceField<Sr3>(),
  driverPoints: field({
    of: 'vehicle',
    schema: range(0, 200),
    perTurn: true,
    get: ({ vehicle }) => vehicle.track.score?.driver,
    set: ({ vehicle }, driver) => {
      vehicle.track.score = { ...(vehicle.track.score ?? scoreWith(vehicle, 0)), driver };
    },
  }),
  escapeBonus: field({
    of: 'vehicle',
    schema: range(0, 50),
    earned: true,
    get: ({ vehicle }) => vehicle.track.escapeBonus,
    // It hides the vehicle from everyone on the other side, and 0 shows it to them.
    set: ({ vehicle }, bonus, { vehicles, turn }) => {
      vehicle.track.escapeBonus = bonus;
      for (const { track } of vehicles.filter(({ side }) => side !== vehicle.side)) {
        const since = track.lost.find(({ target }) => target === vehicle.id)?.turn ?? turn;
        track.lost = track.lost.filter(({ target }) => target !== vehicle.id);
        if (bonus === 0) continue;
        track.lost.push({ target: vehicle.id, bonus, turn: since });
      }
      if (bonus > 0) breakLocks(vehicles, vehicle.id);
    },
  }),
  karma: karmaField<Sr3>(),
  ...poolFields<Sr3>(),
  ...supplyFields<Sr3>(),
  ...trackFields('person', hostShape),
  ...trackFields('vehicle', signalShape),
  quickness: reactionSource('quickness'),
  intelligence: reactionSource('intelligence'),
  ...trackFields('vehicle', situation),
  ...trackFields('vehicle', { positioning: range(0, 50), stress, lineOfSight }, { earned: true }),
  ...trackFields('person', manner),
  ...trackFields('person', { heading, atFreighter }, { earned: true }),
  ...weaponFields<Sr3>(),
  ...trackFields('person', woundShape, { tracked: true }),
  ...trackFields('person', { driverPool }, { order: 'Pool dice put in each turn', unset: 'half of the most allowed' }),
  ...trackFields('person', { resistPool }, { order: 'Pool dice to resist damage' }),
  belts: field({
    of: 'person',
    schema: flag,
    order: 'Wear a seat belt',
    cost: () => 'free',
    get: (seat, chase) => isBelted(chase, seat),
    set: ({ person }, belts) => {
      person.track.belts = belts;
    },
  }),
  ...trackFields('vehicle', { overtake: flag }, { order: 'Pass the quarry', cost: () => 'free' }),
  ...trackFields(
    'vehicle',
    { autonavOn: flag },
    { order: 'Driving aid on', cost: (seat) => (rigOf(seat) > 0 ? 'free' : 'simple') },
  ),
  ...trackFields('person', spiritShape, { brought: true }),
} satisfies FieldTable<Sr3, OwnValues>;
