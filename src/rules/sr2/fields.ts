import { woundShape } from '../classic/combat/monitor.ts';
import { weaponFields } from '../classic/combat/weapons.ts';
import { distanceField } from '../classic/driving/road.ts';
import { karmaField } from '../classic/karma.ts';
import { poolFields } from '../classic/pools.ts';
import { hostShape, signalShape, supplyFields } from '../crew/tracks.ts';
import { range } from '../engine/edition/define.ts';
import type { ChaseField, FieldTable } from '../engine/edition/fields.ts';
import { spiritShape } from '../magic/stats.ts';
import { naturalReaction } from './driver.ts';
import { requireSightMatters } from './driving/escape.ts';
import { forgetLeads } from './driving/gaps.ts';
import {
  attribute,
  chaseField,
  circumstanceShape,
  field,
  type OwnValues,
  type Sr2,
  sceneSchema,
  situationShape,
  trackFields,
} from './schema.ts';

const distance = distanceField<Sr2>();
const situation = trackFields('vehicle', situationShape);

export const FIELDS = {
  reaction: field({
    of: 'person',
    schema: attribute,
    get: ({ person }) => naturalReaction(person),
    set: ({ person }, reaction) => {
      person.stats.reaction = reaction;
    },
  }),
  distance: field({
    ...distance,
    set(seat, meters, chase) {
      distance.set(seat, meters, chase);
      forgetLeads(chase, seat.vehicle.id);
    },
  }),
  // It changes the attacks allowed and the Escape Test. The gap has moved already, and `distance` corrects that.
  positionSuccesses: field({
    of: 'vehicle',
    schema: range(0, 100),
    perTurn: true,
    get: ({ vehicle }) => vehicle.track.bid?.successes,
    set: ({ vehicle: { track, side } }, successes, { phase }) => {
      const opens = side === 'fleeing';
      if (phase === 'acting') track.bid ??= { intent: opens ? 'flee' : 'pursue', opens, pool: 0 };
      if (track.bid) track.bid.successes = successes;
    },
  }),
  karma: karmaField<Sr2>(),
  ...poolFields<Sr2>(),
  ...supplyFields<Sr2>(),
  ...trackFields('person', hostShape),
  ...trackFields('vehicle', signalShape),
  ...weaponFields<Sr2>(),
  ...situation,
  stopped: { ...situation.stopped, perTurn: true },
  outOfSight: field({
    ...situation.outOfSight,
    earned: true,
    check: (unseen, chase) => (unseen ? requireSightMatters(chase) : undefined),
  }),
  ...trackFields('person', circumstanceShape),
  ...trackFields('person', woundShape, { tracked: true }),
  ...trackFields('person', spiritShape, { brought: true }),
} satisfies FieldTable<Sr2, OwnValues>;

export const CHASE_FIELDS: Readonly<Record<string, ChaseField<Sr2>>> = {
  escapeGap: chaseField({
    schema: sceneSchema.shape.escapeGap.unwrap(),
    get: ({ scene }) => scene.escapeGap,
    set: ({ scene }, meters) => {
      scene.escapeGap = meters;
    },
  }),
};
