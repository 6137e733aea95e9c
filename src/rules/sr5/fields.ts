/** The fields of a seat and of the chase that are not stats. */

import * as z from 'zod';
import { matrixPersonShape, matrixVehicleShape, supplyFields } from '../crew/tracks.ts';
import { MODES } from '../engine/chase/kinds.ts';
import type { Values } from '../engine/chase/model.ts';
import type { Cost } from '../engine/edition/actions.ts';
import { bare, range } from '../engine/edition/define.ts';
import type { ChaseField, Field, FieldTable } from '../engine/edition/fields.ts';
import { spiritShape } from '../magic/stats.ts';
import { type Monitor, setWounds } from './combat/wounds.ts';
import { TIRES } from './data/tables.ts';
import { isAtTheWheel, isInVr } from './driver.ts';
import { PLACE_FIELDS } from './driving/place.ts';
import { switchMode } from './driving/route.ts';
import { loseControl, requireTires } from './driving/vehicle.ts';
import { controlSchema, personTrack, scene, surroundingsShape } from './schema/stats.ts';
import type { OwnValues } from './schema.ts';
import { type Chase, chaseField, field, type Seat, type Sr5, trackFields } from './schema.ts';

function woundField(monitor: Monitor): Field<Sr5, number> {
  return field({
    of: 'person',
    schema: range(0, 50),
    tracked: true,
    get: ({ person }) => person.track[monitor],
    set: ({ person }, boxes) => setWounds(person, monitor, boxes),
  });
}

/** Jumping in from outside VR takes a Complex Action, and any other switch a Simple one (SR5 p. 266). */
function switchCost(seat: Seat): Cost {
  return seat.person.stats.rig > 0 && !isInVr(seat) ? 'complex' : 'simple';
}

/** Switching hot-sim is free, unless that puts the driver into VR, as it does when they have chosen no connection. */
function hotSimCost(seat: Seat): Cost {
  return isAtTheWheel(seat) && !isInVr(seat) && !seat.person.track.interface ? switchCost(seat) : 'free';
}

const { hotSim, surprised, ambush, dumpshock, rush, defense, buyHits } = personTrack.shape;

export const FIELDS = {
  ...PLACE_FIELDS,
  ...supplyFields<Sr5>(),
  ...trackFields('person', matrixPersonShape),
  ...trackFields('vehicle', matrixVehicleShape),
  control: field({
    of: 'vehicle',
    schema: controlSchema,
    tracked: true,
    get: ({ vehicle }) => vehicle.track.control,
    set({ vehicle }, control, chase) {
      if (control === 'uncontrolled' || control === 'runaway') loseControl(chase, vehicle);
      vehicle.track.control = control;
    },
  }),
  ...trackFields('vehicle', { ...surroundingsShape, acceleratorLocked: z.boolean(), delegated: z.boolean() }),
  flatTires: field({
    of: 'vehicle',
    schema: range(0, TIRES.car),
    tracked: true,
    check: (flat, _, seat) => seat && requireTires(seat.vehicle, flat),
    get: ({ vehicle }) => vehicle.track.flatTires,
    set({ vehicle }, flat) {
      vehicle.track.flatTires = flat;
    },
  }),
  physical: woundField('physical'),
  stun: woundField('stun'),
  shaken: field({
    of: 'person',
    schema: range(0, 10),
    tracked: true,
    get: ({ person }) => person.track.shaken,
    set({ person }, penalty, { turn }) {
      Object.assign(person.track, { shaken: penalty, shakenUntil: turn + penalty });
    },
  }),
  ...trackFields('person', { surprised, ambush, dumpshock, buyHits }),
  ...trackFields(
    'person',
    { interface: personTrack.shape.interface },
    { order: 'Drive by hand, AR or VR', cost: switchCost },
  ),
  ...trackFields('person', { hotSim }, { order: 'Use hot-sim in VR', cost: hotSimCost }),
  ...trackFields('person', { rush }, { order: 'Edge on the next initiative' }),
  ...trackFields('person', { defense }, { order: 'Spend initiative on defense' }),
  ...trackFields('person', spiritShape, { brought: true }),
} satisfies FieldTable<Sr5, OwnValues>;

function sceneFields(): Record<string, ChaseField<Sr5>> {
  const { present: _, ...settable } = scene.shape;
  return Object.fromEntries(
    Object.entries(settable).map(([key, schema]): [string, ChaseField<Sr5>] => {
      const record = (chase: Chase): Values => chase.scene;
      const set = (chase: Chase, value: unknown): void => {
        record(chase)[key] = value;
      };
      return [key, { schema: bare(schema), get: (chase) => record(chase)[key], set }];
    }),
  );
}

export const CHASE_FIELDS: Readonly<Record<string, ChaseField<Sr5>>> = {
  mode: chaseField({ schema: z.enum(MODES), get: ({ mode }) => mode, set: switchMode }),
  ...sceneFields(),
};
