import { normalizeName } from '../../matching.ts';
import { capital } from '../../words.ts';
import type { Mode, Side, Stance } from '../chase/kinds.ts';
import type { Chase, Entry, Values, Vehicle } from '../chase/model.ts';
import type { Scene, Template } from './data.ts';
import type { Edition } from './edition.ts';

export function defaultStance(mode: Mode, side: Side): Stance {
  if (mode === 'race') return 'race';
  return side === 'fleeing' ? 'flee' : 'stop';
}

/** The `patrol cop` drives the Patrol car. A vehicle that is named after its driver, as Boss is, leaves them one name. */
function driverName({ data }: Edition, { name }: Template): string | undefined {
  const [key = name] = Object.entries(data.templates).find(([, template]) => template.name === name) ?? [];
  return normalizeName(key).includes(normalizeName(name)) ? undefined : capital(key);
}

/** An NPC made from a template. `values` go over the template's own. */
export function templateEntry(edition: Edition, template: Template, side: Side, values: Values): Entry {
  const driver = template.driver === undefined ? {} : edition.data.archetypes[template.driver];
  return {
    name: template.name,
    side,
    values: { ...edition.data.stock[template.vehicle], ...driver, ...template.values, ...values },
    driver: { name: driverName(edition, template) },
    passengers: template.passengers?.map((passenger) => ({ ...passenger })),
  };
}

/** Several of a kind. They are numbered as they take their seats. */
export function copies(entry: Entry, amount: number): Entry[] {
  return Array.from({ length: amount }, () => entry);
}

export function castOf(edition: Edition, scene: Scene, mode: Mode): Entry[] {
  return scene.cast.flatMap(({ template: key, side, count = 1, stance = defaultStance(mode, side), values }) => {
    const template = edition.data.templates[key];
    if (!template) throw new Error(`${edition.label} has no template ${key}`);
    return copies(templateEntry(edition, template, side, { stance, ...values }), count);
  });
}

/** Until it is told otherwise, an autopilot keeps up with its side and starts no fight. */
export function firstOrder({ mode }: Pick<Chase, 'mode'>, { side }: Pick<Vehicle, 'side'>): Stance {
  return mode !== 'race' && side === 'pursuing' ? 'tail' : defaultStance(mode, side);
}
