/** Filling and clearing the boxes of vehicles and people. */

import * as z from 'zod';
import { id, tagged } from '../../engine/chase/kinds.ts';
import type { Person, Seat, Vehicle } from '../../engine/chase/model.ts';
import { seatById } from '../../engine/chase/roster.ts';
import { range } from '../../engine/edition/define.ts';
import { refuse } from '../../refusal.ts';
import { type ClassicFact, monitorSchema } from '../facts.ts';
import type { Classic, ClassicAction, ClassicStep } from '../types.ts';
import { overflowOf } from './death.ts';
import { addBoxes, LEVEL_TABLE, type Level, MONITOR_BOXES, type Wounds } from './monitor.ts';

interface Change {
  before: number;
  after: number;
}

function damageVehicle(vehicle: Vehicle, boxes: number): Change {
  const before = vehicle.damage;
  vehicle.damage = addBoxes(before, boxes);
  if (vehicle.damage === MONITOR_BOXES) vehicle.status = 'wrecked';
  else if (vehicle.status === 'wrecked') vehicle.status = 'in';
  return { before, after: vehicle.damage };
}

/** Physical boxes past the end are counted, until any healing stops the dying. */
function woundPerson(person: Person<Classic>, boxes: number, monitor: keyof Wounds): Change {
  const { track } = person;
  const before = track[monitor];
  const past = boxes < 0 ? 0 : before + overflowOf(person) + boxes - MONITOR_BOXES;
  if (monitor === 'physical') track.overflow = past > 0 ? past : undefined;
  track[monitor] = addBoxes(before, boxes);
  return { before, after: track[monitor] };
}

/** Applies the level that is left after resistance. */
export function takeDamage(vehicle: Vehicle, level: Level): ClassicFact {
  return { kind: 'classic-damage', vehicle: vehicle.id, level, ...damageVehicle(vehicle, LEVEL_TABLE[level].boxes) };
}

export function takeWound(person: Person<Classic>, level: Level, monitor: keyof Wounds = 'physical'): ClassicFact {
  const change = woundPerson(person, LEVEL_TABLE[level].boxes, monitor);
  return { kind: 'classic-wound', person: person.id, level, monitor, ...change };
}

export const harmSchema = tagged('harm', { target: id, boxes: z.int(), monitor: monitorSchema });
type Harm = z.infer<typeof harmSchema>;

const damageOptions = {
  target: id,
  boxes: range(-MONITOR_BOXES, MONITOR_BOXES),
  level: z
    .enum(['L', 'M', 'S', 'D'])
    .meta({ aliases: { Light: 'L', Moderate: 'M', Serious: 'S', Deadly: 'D', Destroyed: 'D' } }),
  monitor: monitorSchema,
};

/** `/chase damage`. A vehicle's name means its own monitor, and a person's their Physical one. */
export const damageAction: ClassicAction<Harm, Partial<z.infer<z.ZodObject<typeof damageOptions>>>> = {
  summary: 'Give or repair damage',
  options: damageOptions,
  rolls: false,
  plan(_, { person, vehicle }, options) {
    const boxes = options.level ? LEVEL_TABLE[options.level].boxes : options.boxes;
    if (!boxes || (options.level && options.boxes !== undefined)) {
      return refuse('Give either boxes (negative to repair or heal) or level.');
    }
    const onFoot = vehicle.stats.type === 'pedestrian';
    const monitor = options.monitor ?? (options.target === vehicle.id && !onFoot ? 'vehicle' : 'physical');
    if (monitor === 'vehicle' && onFoot) return refuse(`${vehicle.name} is on foot. Use the physical or stun monitor.`);
    if (monitor !== 'vehicle' && person.autopilot)
      return refuse(`${person.name} is an autopilot and cannot be wounded.`);
    const target = monitor === 'vehicle' ? vehicle.id : person.id;
    return { label: 'Damage', cost: 'none', steps: [{ kind: 'harm', target, boxes, monitor }] };
  },
};

/** The GM's damage counts as one hit. `afterHit` gives what follows one on a vehicle, which `was` is a copy of from before. */
export function harmStep<T extends Classic>(
  afterHit: (seat: Seat<T>, boxes: number, was: Vehicle<T>) => T['step'][],
): ClassicStep<T, Harm, T['step']> {
  return {
    resolve({ chase, step: { target, boxes, monitor }, say }) {
      const seat = seatById(chase, target);
      const was = { ...seat.vehicle };
      const own = monitor === 'vehicle';
      const change = own ? damageVehicle(seat.vehicle, boxes) : woundPerson(seat.person, boxes, monitor);
      say({ kind: 'classic-harm', target, monitor, ...change });
      return own && chase.phase !== 'lobby' ? afterHit(seat, boxes, was) : [];
    },
  };
}
