import { woundShape } from '../classic/combat/monitor.ts';
import { weaponFields } from '../classic/combat/weapons.ts';
import { distanceField } from '../classic/driving/road.ts';
import { karmaField } from '../classic/karma.ts';
import { poolFields } from '../classic/pools.ts';
import { range } from '../engine/edition/define.ts';
import type { ChaseField, Field } from '../engine/edition/fields.ts';
import { naturalReaction } from './driver.ts';
import {
  attribute,
  chaseField,
  circumstanceShape,
  field,
  type Sr2,
  sceneSchema,
  situationShape,
  trackFields,
} from './schema.ts';

export const FIELDS: Readonly<Record<string, Field<Sr2>>> = {
  reaction: field({
    of: 'person',
    schema: attribute,
    get: ({ person }) => naturalReaction(person),
    set: ({ person }, reaction) => {
      person.stats.reaction = reaction;
    },
  }),
  distance: distanceField<Sr2>(),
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
  ...weaponFields<Sr2>(),
  ...trackFields('vehicle', situationShape),
  ...trackFields('vehicle', { outOfSight: situationShape.outOfSight }, { earned: true }),
  ...trackFields('person', circumstanceShape),
  ...trackFields('person', woundShape, { tracked: true }),
};

export const CHASE_FIELDS: Readonly<Record<string, ChaseField<Sr2>>> = {
  escapeGap: chaseField({
    schema: sceneSchema.shape.escapeGap.unwrap(),
    get: ({ scene }) => scene.escapeGap,
    set: ({ scene }, meters) => {
      scene.escapeGap = meters;
    },
  }),
};
