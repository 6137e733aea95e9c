import { editionById } from '../../rules/editions.ts';
import type { Values } from '../../rules/engine/chase/model.ts';
import { targetOption } from '../../rules/engine/edition/define.ts';
import { type Result, refuse, refused } from '../../rules/refusal.ts';
import { driversAmong, type Saved, type SavedDriver, statsAmong, vehiclesAmong } from '../../rules/saved.ts';
import { list } from '../../rules/words.ts';
import { type Command, command } from '../core/command.ts';
import { type Context, withChase } from '../core/context.ts';
import { archetypeOption, editionOption, fieldOptions, flagOption } from '../options/common.ts';
import { statsOption, withStats } from '../options/stats.ts';
import { inEditionOfName } from './elsewhere.ts';
import { askToErase, erase } from './erase.ts';
import { importCommand } from './import.ts';
import { listCommands } from './list.ts';
import {
  activated,
  change,
  find,
  named,
  newDriver,
  newVehicle,
  ofKind,
  ownDriverOption,
  ownVehicleOption,
  type Revision,
  requireOnlyStats,
  statOptions,
  typedAs,
} from './lookup.ts';
import { vehicleFor } from './owners.ts';
import { resolveVehicle, vehicleOption } from './resolve.ts';
import { saveSeat } from './seat.ts';
import { skillsOption, withSkills } from './skills.ts';
import { idleSpecializations } from './specializations.ts';

const MOST_WARNINGS = 3;

/** An NPC gets a copy of the vehicle. */
function saveNpc({ edition }: Context, saved: Saved[], driver: SavedDriver, vehicle?: string): Result<Revision> {
  const source = vehicle === undefined ? {} : resolveVehicle(saved, edition, vehicle);
  if (refused(source)) return source;
  const { name, values, knownAs } = source.ride ?? driver.npc ?? { name: driver.name, values: {}, knownAs: [] };
  const npc = { ...driver.npc, name, knownAs, values: statsAmong(edition, values, 'vehicle') };
  const said = `Saved. Bring ${driver.name} into any chase with Add NPC, or with vehicle in /chase add.`;
  return { put: [{ ...driver, npc }], said };
}

/** A stock vehicle goes into the garage along with them. */
function saveOwn({ edition }: Context, saved: Saved[], driver: SavedDriver, vehicle?: string): Result<Revision> {
  const source = vehicle === undefined ? {} : resolveVehicle(saved, edition, vehicle);
  if (refused(source)) return source;
  const { ride } = source;
  const inGarage = ride && named(vehiclesAmong(saved, edition), ride.name);
  const kept = inGarage ?? (ride && { ...newVehicle(edition, ride.name), values: ride.values, knownAs: ride.knownAs });
  const own = activated({ ...driver, npc: undefined, usual: kept?.id ?? driver.usual });
  const put = kept ? [own, activated(kept)] : [own];
  const idle = idleSpecializations(edition, own, [...vehiclesAmong(saved, edition), ...(kept ? [kept] : [])]).slice(
    0,
    MOST_WARNINGS,
  );
  return {
    put,
    activate: put,
    said: [`Saved. Your ${edition.label} tests and Join use this driver here.`, ...idle].join(' '),
  };
}

const save = command({
  path: 'driver save',
  summary: 'Save or change a driver or an NPC',
  options: (edition) => ({
    name: ownDriverOption,
    ...fieldOptions(edition, statOptions(edition, 'person')),
    skills: skillsOption,
    stats: statsOption('person'),
    driver: archetypeOption,
    vehicle: vehicleOption,
    npc: flagOption,
    as: targetOption,
    edition: editionOption,
  }),
  run(context, { name, skills, stats, driver: archetype, vehicle, npc, as, edition: _, ...fields }, given) {
    const { edition, stored, actor } = context;
    if (stored && as !== undefined) {
      const other = Object.keys(given).some((key) => key !== 'as' && key !== 'name' && key !== 'npc');
      if (other)
        return refuse('as saves a seat just as it is. Give only name with it, and change the rest afterwards.');
      return saveSeat(withChase(context, stored), as, name);
    }
    const typed: Result<Values> = withStats(fields, stats);
    if (refused(typed)) return typed;
    const values = {
      ...statsAmong(edition, (archetype && edition.data.archetypes[archetype]) || {}, 'person'),
      ...typed,
    };
    if (npc && name === undefined) return refuse('Give the NPC a name.');
    return (
      requireOnlyStats(edition, values) ??
      change(context, (saved) => {
        const drivers = driversAmong(saved, edition);
        const old =
          (name === undefined && drivers.find(({ active }) => active)) || typedAs(drivers, name ?? actor.name);
        if (!old && !skills && !vehicle && Object.keys(values).length === 0) {
          return refuse('There is nothing to save yet. Give skill, a ready-made driver in driver, or a seat in as.');
        }
        const base = old ?? newDriver(edition, name ?? actor.name);
        const driver = {
          ...base,
          values: { ...base.values, ...values },
          skills: skills ? withSkills(base.skills, skills) : base.skills,
        };
        return ((npc ?? base.npc) ? saveNpc : saveOwn)(context, saved, driver, vehicle);
      })
    );
  },
});

const use = command({
  path: 'driver use',
  summary: 'Pick your driver and vehicle for this server',
  options: () => ({ name: ownDriverOption, vehicle: ownVehicleOption, none: flagOption, edition: editionOption }),
  unqueued: true,
  run(context, { name, vehicle, none, edition }) {
    if (Boolean(none) === Boolean(name ?? vehicle)) return refuse('Give name or vehicle, or else none:True.');
    return change(context, (saved) => {
      if (none) {
        return {
          deactivate: context.edition.id,
          said: `No ${context.edition.label} driver or vehicle is active here now.`,
        };
      }
      const driver = name === undefined ? undefined : find(context, 'driver', ofKind(saved, 'driver', edition), name);
      if (refused(driver)) return driver;
      const vehicles = ofKind(saved, 'vehicle', driver?.edition ?? edition);
      const usual = vehicles.find(({ id }) => id === driver?.usual) ?? (driver && vehicleFor(saved, driver));
      const ride = vehicle ? find(context, 'vehicle', vehicles, vehicle) : usual;
      if (refused(ride)) return ride;
      const atTheWheel = driver ?? ofKind(saved, 'driver', ride?.edition).find(({ active }) => active);
      const activate = [driver ?? [], ride ?? []].flat().map(activated);
      const { label } = editionById(activate[0]?.edition ?? context.edition.id);
      return {
        put: atTheWheel && ride ? [{ ...atTheWheel, usual: ride.id }] : [],
        activate,
        shown: activate,
        said: `Your ${label} tests and Join now use ${list(activate.map((one) => one.name))} here.`,
      };
    });
  },
});

const remove = command({
  path: 'driver delete',
  summary: 'Delete a driver, or all that is held about you',
  options: () => ({ name: ownDriverOption, everything: flagOption, confirm: flagOption, edition: editionOption }),
  unqueued: true,
  run(context, { name, everything, confirm, edition }) {
    if (Boolean(everything) === Boolean(name)) {
      return refuse('Give either name, to delete one driver, or everything:True, to erase all that is held about you.');
    }
    if (everything && edition) return refuse('everything covers every edition, so leave edition out.');
    if (everything) return confirm ? erase(context, context.request) : askToErase(context.request);
    return change(context, (saved) => {
      const driver = find(context, 'driver', ofKind(saved, 'driver', edition), name, true);
      return refused(driver) ? driver : { remove: [driver], said: `${driver.name} is deleted. Your garage stays.` };
    });
  },
});

export const DRIVER_COMMANDS: readonly Command[] = [
  inEditionOfName('driver', 'driver', save),
  importCommand,
  ...listCommands('driver', 'driver', 'Drivers'),
  use,
  remove,
];
