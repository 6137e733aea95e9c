import { z } from 'zod';
import { woundShape } from '../classic/monitor.ts';
import { poolFields } from '../classic/pools.ts';
import { distanceField } from '../classic/road.ts';
import { weaponFields } from '../classic/weapons.ts';
import { range } from '../engine/define.ts';
import type { Field } from '../engine/edition.ts';
import { rigOf } from './driver.ts';
import { scoreWith } from './turn.ts';
import { field, mannerShape, personTrack, type Sr3, situationShape, speedSchema, trackFields } from './types.ts';

const { belts, driverPool, resistPool } = personTrack.shape;
const flag = z.boolean();

export const FIELDS: Readonly<Record<string, Field<Sr3>>> = {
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
  ...poolFields<Sr3>(),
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
