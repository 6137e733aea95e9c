import { editionById } from '../../rules/editions.ts';
import { nameSchema } from '../../rules/engine/chase/fields.ts';
import { isDroneEntry } from '../../rules/engine/chase/one-off.ts';
import { range } from '../../rules/engine/edition/define.ts';
import { wordsSpelled } from '../../rules/matching.ts';
import { refuse, refused } from '../../rules/refusal.ts';
import { boxesOf, vehiclesAmong } from '../../rules/saved.ts';
import { count } from '../../rules/words.ts';
import { type Command, command } from '../core/command.ts';
import { editionOption, fieldOptions, stockOption } from '../options/common.ts';
import { statsOption, withStats } from '../options/stats.ts';
import { inEditionOfName } from './elsewhere.ts';
import { listCommands } from './list.ts';
import {
  activated,
  change,
  find,
  newVehicle,
  ofKind,
  ownVehicleOption,
  requireOnlyStats,
  statOptions,
  typedAs,
  wordsFor,
} from './lookup.ts';

const add = command({
  path: 'garage add',
  summary: 'Save or change a vehicle, stock or custom',
  options: (edition) => ({
    vehicle: stockOption,
    name: ownVehicleOption,
    ...fieldOptions(edition, [...statOptions(edition, 'vehicle'), 'armor']),
    stats: statsOption('vehicle'),
    specialization: nameSchema,
    edition: editionOption,
  }),
  unqueued: true,
  run(context, { vehicle, name = vehicle, stats, specialization, edition: _, ...fields }, given) {
    const { edition } = context;
    if (name === undefined) return refuse('Give a stock vehicle in vehicle, or a name and handling for a custom one.');
    const typed = withStats(fields, stats);
    if (refused(typed)) return typed;
    const { damage, ...overrides } = typed;
    return (
      requireOnlyStats(edition, overrides) ??
      change(context, (saved) => {
        const old = typedAs(vehiclesAmong(saved, edition), name);
        if (old && given.name === undefined) {
          return refuse(`You have a ${old.name} already. Give name: that one to change it, or another for a second.`);
        }
        const model = vehicle ?? (old ? undefined : wordsSpelled(name, Object.keys(edition.data.stock))[0]);
        const base = { ...(old ?? newVehicle(edition, name)), ...(model && { knownAs: [model] }) };
        const values = { ...(model ? edition.data.stock[model] : base.values), ...overrides };
        if (values.handling === undefined) return refuse('A custom vehicle needs handling. Or pick one in vehicle.');
        const knownAs = wordsFor([specialization ?? '', ...base.knownAs]);
        const filled = Math.min(typeof damage === 'number' ? damage : base.damage, boxesOf(edition, { values }));
        const kept = { ...base, values, knownAs, damage: filled };
        if (old || isDroneEntry(edition, kept)) return { put: [kept], said: old ? 'Changed.' : 'Saved.' };
        return {
          put: [activated(kept)],
          activate: [kept],
          said: `Saved. Your ${edition.label} tests and Join use this vehicle here.`,
        };
      })
    );
  },
});

const repair = command({
  path: 'garage repair',
  summary: 'Repair a saved vehicle',
  options: () => ({ name: ownVehicleOption, boxes: range(1, 100), edition: editionOption }),
  unqueued: true,
  run: (context, { name, boxes, edition }) =>
    change(context, (saved) => {
      const vehicle = find(context, 'vehicle', ofKind(saved, 'vehicle', edition), name);
      if (refused(vehicle)) return vehicle;
      if (vehicle.damage === 0) {
        return refuse(`${vehicle.name} is undamaged. Damage from a chase comes home when the GM ends it.`);
      }
      const damage = Math.max(0, vehicle.damage - (boxes ?? boxesOf(editionById(vehicle.edition), vehicle)));
      return { put: [{ ...vehicle, damage }], said: `Repaired ${count(vehicle.damage - damage, 'box', 'boxes')}.` };
    }),
});

const remove = command({
  path: 'garage delete',
  summary: 'Delete a saved vehicle',
  options: () => ({ name: ownVehicleOption, edition: editionOption }),
  required: ['name'],
  unqueued: true,
  run: (context, { name, edition }) =>
    change(context, (saved) => {
      const vehicle = find(context, 'vehicle', ofKind(saved, 'vehicle', edition), name, true);
      return refused(vehicle) ? vehicle : { remove: [vehicle], said: `${vehicle.name} is deleted.` };
    }),
});

export const GARAGE_COMMANDS: readonly Command[] = [
  inEditionOfName('vehicle', 'vehicle', add),
  ...listCommands('garage', 'vehicle', 'Garage'),
  repair,
  remove,
];
