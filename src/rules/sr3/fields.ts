import { z } from 'zod';
import { woundShape } from '../classic/monitor.ts';
import { COMBAT_POOL, CONTROL_POOL } from '../classic/pools.ts';
import { weaponFields } from '../classic/weapons.ts';
import { range } from '../engine/define.ts';
import type { Field } from '../engine/edition.ts';
import { LIMITS } from '../limits.ts';
import { rigOf } from './driver.ts';
import { referencePosition } from './route.ts';
import { scoreWith } from './turn.ts';
import { field, mannerShape, personTrack, type Sr3, situationShape, speedSchema, trackFields } from './types.ts';

function poolField(name: string): Field<Sr3> {
  return field({
    of: 'person',
    schema: range(0, 50),
    perTurn: true,
    get: ({ person }) => person.pools[name],
    set: ({ person }, dice) => {
      person.pools[name] = dice;
    },
  });
}

const { belts, driverPool, resistPool } = personTrack.shape;
const flag = z.boolean();

export const FIELDS: Readonly<Record<string, Field<Sr3>>> = {
  ...trackFields('vehicle', { speed: speedSchema }),
  distance: field({
    of: 'vehicle',
    schema: range(-LIMITS.meters, LIMITS.meters),
    tracked: true,
    get: ({ vehicle }, chase) => referencePosition(chase, vehicle) - vehicle.track.position,
    set: ({ vehicle }, meters, chase) => {
      vehicle.track.position = referencePosition(chase, vehicle) - meters;
    },
  }),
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
    get: ({ vehicle }) => vehicle.track.escapeBonus,
    // It hides the vehicle from everyone on the other side, and 0 shows it to them.
    set: ({ vehicle }, bonus, { vehicles, turn }) => {
      vehicle.track.escapeBonus = bonus;
      for (const { track } of vehicles.filter(({ side }) => side !== vehicle.side)) {
        const since = track.lost.find(({ target }) => target === vehicle.id)?.turn ?? turn;
        track.lost = track.lost.filter(({ target }) => target !== vehicle.id);
        if (bonus === 0) continue;
        track.lost.push({ target: vehicle.id, bonus, turn: since });
        track.locks = track.locks.filter((target) => target !== vehicle.id);
      }
    },
  }),
  controlPool: poolField(CONTROL_POOL),
  combatPool: poolField(COMBAT_POOL),
  ...trackFields('vehicle', { positioning: range(0, 50), ...situationShape }),
  ...trackFields('person', mannerShape),
  ...weaponFields<Sr3>(),
  ...trackFields('person', woundShape, { tracked: true }),
  ...trackFields('person', { driverPool }, { order: 'Pool dice put in each turn' }),
  ...trackFields('person', { resistPool }, { order: 'Pool dice to resist damage' }),
  ...trackFields('person', { belts }, { order: 'Wear a seat belt', cost: () => 'free' }),
  ...trackFields('vehicle', { overtake: flag }, { order: 'Pass the quarry', cost: () => 'free' }),
  ...trackFields(
    'vehicle',
    { autonavOn: flag },
    { order: 'Driving aid on', cost: (seat) => (rigOf(seat) > 0 ? 'free' : 'simple') },
  ),
};
