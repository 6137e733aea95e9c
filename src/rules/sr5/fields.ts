import { z } from 'zod';
import { MODES } from '../engine/chase/kinds.ts';
import type { Values } from '../engine/chase/model.ts';
import { findSeat, findVehicle, isDriving } from '../engine/chase/roster.ts';
import type { Cost } from '../engine/edition/actions.ts';
import { bare, range, targetOption } from '../engine/edition/define.ts';
import type { ChaseField, Field, FieldTable } from '../engine/edition/fields.ts';
import { LIMITS } from '../limits.ts';
import { refuse } from '../refusal.ts';
import { type Monitor, setWounds } from './combat/wounds.ts';
import { LOST, metersAt, RANGES, rangeAt, TIRES } from './data/tables.ts';
import { isAtTheWheel, isInVr } from './driver.ts';
import {
  environmentOf,
  frontRunner,
  linkRange,
  linksFrom,
  linksTo,
  partyOf,
  pursues,
  setRange,
  settleLinks,
} from './driving/links.ts';
import { leadPosition, switchMode } from './driving/route.ts';
import { isUncontrolled, loseControl, ratesOf, requireTires, speedOf } from './driving/vehicle.ts';
import { controlSchema, MOST_SPEED_RATING, personTrack, scene, surroundingsShape } from './schema/stats.ts';
import type { OwnValues } from './schema.ts';
import { type Chase, chaseField, field, type Seat, type Sr5, trackFields, type Vehicle } from './schema.ts';

const RANGE_NAMES = [...RANGES, 'lost'] as const;

/** Sets a pursuer's links (only the one to its `quarry`, if it has one), or else all the links to a quarry. */
function putAtRange(chase: Chase, vehicle: Vehicle, gap: number): void {
  const chosen = findVehicle(chase, vehicle.track.quarry);
  const quarries = chosen ? [chosen] : chase.vehicles.filter((other) => pursues(chase, vehicle, other));
  const pursuers = quarries.length > 0 ? [] : chase.vehicles.filter((other) => pursues(chase, other, vehicle));
  if (gap < LOST && !chosen) vehicle.track.startingRange = gap;
  const pairs = [...quarries.map((quarry) => [vehicle, quarry]), ...pursuers.map((pursuer) => [pursuer, vehicle])];
  for (const [pursuer = vehicle, quarry = vehicle] of pairs) {
    // The GM may let a pursuer pick up a trail that it had lost.
    if (gap < LOST && pursuer.status === 'lost') pursuer.status = 'in';
    if (gap < LOST && quarry.status === 'escaped') quarry.status = 'in';
    setRange(chase, pursuer, quarry, gap);
    if (gap === LOST && chase.mode === 'race') pursuer.status = 'lost';
  }
  if (gap === LOST) settleLinks(chase);
}

/** A vehicle that joins a group takes on its ranges. */
function joinGroup(chase: Chase, vehicle: Vehicle, group: number): void {
  vehicle.track.group = group || undefined;
  const fellow = partyOf(chase, vehicle).find((member) => member !== vehicle);
  if (!fellow) return;
  const { links, startingRange, place, overtook, shifted } = fellow.track;
  Object.assign(vehicle.track, { links: { ...links }, startingRange, place, overtook, shifted });
  if (chase.mode === 'race') return;
  for (const pursuer of chase.vehicles.filter((other) => pursues(chase, other, fellow))) {
    setRange(chase, pursuer, vehicle, linkRange(chase, pursuer, fellow));
  }
}

const PLACE_FIELDS = {
  range: field({
    of: 'vehicle',
    schema: z.enum(RANGE_NAMES),
    get({ vehicle }, chase) {
      const [link] = chase.mode === 'tactical' ? [] : [...linksFrom(chase, vehicle), ...linksTo(chase, vehicle)];
      return RANGE_NAMES[link?.range ?? vehicle.track.startingRange ?? -1];
    },
    set({ vehicle }, name, chase) {
      const gap = RANGE_NAMES.indexOf(name);
      if (chase.mode !== 'tactical') putAtRange(chase, vehicle, gap);
      else vehicle.track.position = leadPosition(chase, vehicle) - metersAt(environmentOf(chase), gap);
    },
  }),
  distance: field({
    of: 'vehicle',
    schema: range(-LIMITS.meters, LIMITS.meters),
    tracked: true,
    get: ({ vehicle }, chase) =>
      chase.mode === 'tactical' ? leadPosition(chase, vehicle) - vehicle.track.position : undefined,
    set({ vehicle }, meters, chase) {
      if (chase.mode === 'tactical') vehicle.track.position = leadPosition(chase, vehicle) - meters;
      else if (chase.mode !== 'race' || frontRunner(chase) !== vehicle) {
        putAtRange(chase, vehicle, rangeAt(environmentOf(chase), Math.abs(meters)));
      }
    },
  }),
  speed: field({
    of: 'vehicle',
    schema: range(0, LIMITS.metersPerTurn),
    check(speed, { mode }) {
      if (mode === 'tactical' || speed === 0 || speed > MOST_SPEED_RATING) return;
      return refuse(
        `speed is in m/turn, which only tactical combat uses. For a Speed rating, give top-speed:${speed}.`,
      );
    },
    get: ({ vehicle }, chase) => (chase.mode === 'tactical' ? speedOf(chase, vehicle) : vehicle.track.speed),
    set({ vehicle }, speed) {
      vehicle.track.speed = speed;
    },
  }),
  pace: field({
    of: 'vehicle',
    schema: z.enum(['stop', 'walk', 'run']),
    order: 'Movement rate, if tactical',
    cost: () => 'free',
    check(_, { mode }, seat) {
      if (mode !== 'tactical') return refuse('Only tactical combat has a pace. Use /act catch-up or break-away.');
      if (!seat) return;
      const { name } = seat.vehicle;
      if (!isDriving(seat)) return refuse(`Only the driver sets the pace of ${name}. Leave pace out.`);
      if (isUncontrolled(seat.vehicle))
        return refuse(`${name} is uncontrolled. Regain control first, with /act control.`);
    },
    get({ vehicle }, chase) {
      const speed = speedOf(chase, vehicle);
      if (chase.mode !== 'tactical') return undefined;
      if (speed === 0) return 'stop';
      return speed > ratesOf(chase, vehicle).walk ? 'run' : 'walk';
    },
    set({ vehicle }, pace, chase) {
      vehicle.track.speed = pace === 'stop' ? 0 : ratesOf(chase, vehicle)[pace];
    },
  }),
  group: field({
    of: 'vehicle',
    schema: range(0, LIMITS.vehicles),
    get: ({ vehicle }) => vehicle.track.group,
    set: ({ vehicle }, group, chase) => joinGroup(chase, vehicle, group),
  }),
  leader: field({
    of: 'vehicle',
    schema: z.boolean(),
    get: ({ vehicle }) => vehicle.track.leader,
    set({ vehicle }, leads, chase) {
      if (leads) for (const { track } of partyOf(chase, vehicle)) track.leader = false;
      vehicle.track.leader = leads;
    },
  }),
  quarry: field({
    of: 'vehicle',
    schema: targetOption,
    get: ({ vehicle }) => vehicle.track.quarry,
    // Naming the vehicle itself takes the choice back.
    set({ vehicle }, target, chase) {
      const quarry = findSeat(chase, target)?.vehicle;
      vehicle.track.quarry = quarry === vehicle ? undefined : quarry?.id;
    },
  }),
  ...trackFields('vehicle', { shifted: range(0, 12) }),
};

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
