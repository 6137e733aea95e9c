/** The NPC templates that every edition has: what they are called, and what an edition must say of each. */

import { keysOf } from '../../words.ts';
import type { Types } from '../chase/model.ts';
import type { Template } from '../edition/data.ts';

/** The name of the vehicle, and then of its driver. */
const NAMES = {
  ganger: ['Ganger', 'Biker'],
  'gang boss': ['Boss', 'Gang leader'],
  'patrol cop': ['Patrol car', 'Patrol cop'],
  'corporate security': ['Security', 'Security driver'],
  rigger: ['Rigger', 'Hired driver'],
  drone: ['Drone'],
  interceptor: ['Interceptor', 'Police rigger'],
  'security mage': ['Black sedan', 'Chauffeur'],
  'security decker': ['Signals car', 'Escort driver'],
  'street racer': ['Hot rod', 'Street racer'],
  courier: ['Courier car', 'Courier'],
  'bike courier': ['Courier bike', 'Second courier'],
  'cargo van': ['Cargo van', 'Van driver'],
} as const satisfies Record<string, readonly [string, string?]>;
export type TemplateKey = keyof typeof NAMES;

/** A template's stats. It may have a name of its own in an edition. */
type Stats<T extends Types> = Omit<Template<T>, 'name' | 'driverName'> & { name?: string };

export function namedTemplates<T extends Types>(stats: Record<TemplateKey, Stats<T>>): Record<string, Template<T>> {
  const named = keysOf(NAMES).map((key): [string, Template<T>] => {
    const [name, driverName]: readonly [string, string?] = NAMES[key];
    return [key, { name, driverName, ...stats[key] }];
  });
  return Object.fromEntries(named);
}
