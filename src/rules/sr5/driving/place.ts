/** The fields that say where a vehicle is: its ranges, its metres, its speed and its group. */

import * as z from 'zod';
import { findSeat, findVehicle, isDriving } from '../../engine/chase/roster.ts';
import { range, targetOption } from '../../engine/edition/define.ts';
import { LIMITS } from '../../limits.ts';
import { refuse } from '../../refusal.ts';
import { LOST, metersAt, RANGES, rangeAt } from '../data/tables.ts';
import { MOST_SPEED_RATING } from '../schema/stats.ts';
import { type Chase, field, trackFields, type Vehicle } from '../schema.ts';
import {
  environmentOf,
  frontRunner,
  groupOf,
  linkRange,
  linksFrom,
  linksTo,
  pursues,
  setRange,
  settleLinks,
} from './links.ts';
import { leadPosition } from './route.ts';
import { isUncontrolled, ratesOf, speedOf } from './vehicle.ts';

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
  const fellow = groupOf(chase, vehicle).find((member) => member !== vehicle);
  if (!fellow) return;
  const { links, startingRange, place, overtook, shifted } = fellow.track;
  Object.assign(vehicle.track, { links: { ...links }, startingRange, place, overtook, shifted });
  if (chase.mode === 'race') return;
  for (const pursuer of chase.vehicles.filter((other) => pursues(chase, other, fellow))) {
    setRange(chase, pursuer, vehicle, linkRange(chase, pursuer, fellow));
  }
}

const isOnGrid = ({ mode, phase }: Chase): boolean => mode === 'race' && phase === 'lobby';

export const PLACE_FIELDS = {
  // Unlike a range, it is not measured from another vehicle, so it holds whoever joins or leaves.
  handicap: field({
    of: 'vehicle',
    schema: range(0, LIMITS.vehicles * LOST),
    check: (_, chase) =>
      isOnGrid(chase) ? undefined : refuse('Only the lobby of a race has a handicap. Give range instead.'),
    get: ({ vehicle }, chase) => (isOnGrid(chase) && vehicle.track.place < 0 ? -vehicle.track.place : undefined),
    set({ vehicle }, ranges, chase) {
      if (isOnGrid(chase)) vehicle.track.place = 0 - ranges;
    },
  }),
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
      if (leads) for (const { track } of groupOf(chase, vehicle)) track.leader = false;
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
