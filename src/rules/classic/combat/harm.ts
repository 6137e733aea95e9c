import { z } from 'zod';
import { id } from '../../engine/chase/kinds.ts';
import type { Person, Vehicle } from '../../engine/chase/model.ts';
import type { ActionRule } from '../../engine/edition/actions.ts';
import { builders, range } from '../../engine/edition/define.ts';
import { refuse } from '../../refusal.ts';
import { capital } from '../../words.ts';
import type { Classic } from '../types.ts';
import { addBoxes, LEVEL_TABLE, type Level, MONITOR_BOXES } from './monitor.ts';

/** Fills boxes on a vehicle's monitor, or clears them, and says what changed. */
export function damageVehicle(vehicle: Vehicle, boxes: number): string {
  const before = vehicle.damage;
  vehicle.damage = addBoxes(before, boxes);
  if (vehicle.damage === MONITOR_BOXES) vehicle.status = 'wrecked';
  else if (vehicle.status === 'wrecked') vehicle.status = 'in';
  return `${before} -> ${vehicle.damage} of ${MONITOR_BOXES} boxes${vehicle.status === 'wrecked' ? ', destroyed' : ''}`;
}

export function woundPerson(
  { track }: Person<Classic>,
  boxes: number,
  monitor: 'physical' | 'stun' = 'physical',
): string {
  const before = track[monitor];
  track[monitor] = addBoxes(before, boxes);
  const down = track[monitor] === MONITOR_BOXES ? ', down' : '';
  return `${capital(monitor)} ${before} -> ${track[monitor]} of ${MONITOR_BOXES} boxes${down}`;
}

/** Applies a level that is left after resistance, and words it: "Serious damage: 0 -> 6 of 10 boxes". */
export function takeDamage(vehicle: Vehicle, level: Level): string {
  const { name, boxes } = LEVEL_TABLE[level];
  return level === 'none' ? 'No damage' : `${name} damage: ${damageVehicle(vehicle, boxes)}`;
}

export function takeWound(person: Person<Classic>, level: Level, monitor?: 'physical' | 'stun'): string {
  const { name, boxes } = LEVEL_TABLE[level];
  return level === 'none' ? 'Unhurt' : `${name} wound: ${woundPerson(person, boxes, monitor)}`;
}

const monitor = z.enum(['vehicle', 'physical', 'stun']);
export const harmSchema = z.object({ kind: z.literal('harm'), target: id, boxes: z.int(), monitor });

/** `/chase damage`. A vehicle's name means its own monitor, and a person's their Physical one. */
export function damageAction<T extends Classic>(
  toStep: (harm: z.infer<typeof harmSchema>) => T['step'],
): ActionRule<T> {
  return builders<T>().action({
    summary: 'Give or repair damage',
    options: {
      target: id,
      boxes: range(-MONITOR_BOXES, MONITOR_BOXES),
      level: z
        .enum(['L', 'M', 'S', 'D'])
        .meta({ aliases: { Light: 'L', Moderate: 'M', Serious: 'S', Deadly: 'D', Destroyed: 'D' } }),
      monitor,
    },
    rolls: false,
    plan(_, { person, vehicle }, options) {
      const boxes = options.level ? LEVEL_TABLE[options.level].boxes : options.boxes;
      if (!boxes || (options.level && options.boxes !== undefined)) {
        return refuse('Give either boxes (negative to repair or heal) or level.');
      }
      const onFoot = vehicle.stats.type === 'pedestrian';
      const which = options.monitor ?? (options.target === vehicle.id && !onFoot ? 'vehicle' : 'physical');
      if (which === 'vehicle' && onFoot) return refuse(`${vehicle.name} is on foot. Use the physical or stun monitor.`);
      if (which !== 'vehicle' && person.autopilot)
        return refuse(`${person.name} is an autopilot and cannot be wounded.`);
      const target = which === 'vehicle' ? vehicle.id : person.id;
      return { label: 'Damage', cost: 'none', steps: [toStep({ kind: 'harm', target, boxes, monitor: which })] };
    },
  });
}
