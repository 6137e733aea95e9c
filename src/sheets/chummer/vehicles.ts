import type { Values } from '../../rules/engine/chase/model.ts';
import { MONITOR } from '../../rules/sr5/data/tables.ts';
import { notCounted } from '../decisions.ts';
import { type SheetVehicle, sum } from '../sheet.ts';
import { all, integer, isTrue, type Tree, text, wholeNumber } from '../tree.ts';
import { Autosofts } from './autosofts.ts';
import { dispensersOf } from './crew.ts';
import { gunValues, readGuns, weaponsAt } from './guns.ts';
import { categoryOf, inUse, nameOf } from './items.ts';
import type { Ratings } from './mods.ts';
import type { Reading } from './reading.ts';
import { PILOT_SKILLS } from './skills.ts';
import { VEHICLE_MODS } from './tables.ts';
import { typeOfVehicle } from './vehicle-kinds.ts';

const KEYS = new Map([
  ['handling', 'handling'],
  ['offroadhandling', 'offRoadHandling'],
  ['speed', 'topSpeed'],
  ['offroadspeed', 'offRoadSpeed'],
  ['accel', 'accel'],
  ['offroadaccel', 'offRoadAccel'],
  ...['body', 'armor', 'pilot', 'sensor'].map((tag): [string, string] => [tag, tag]),
]);

/** An off-road rating has a tag of its own, or follows a slash, or is the on-road one. */
function baseRatings(vehicle: Tree): Ratings {
  const ratings: Ratings = new Map();
  for (const tag of KEYS.keys()) {
    const onRoad = tag.replace('offroad', '');
    const [first = '', second = first] = text(vehicle, onRoad).split('/');
    const rating = tag === onRoad ? wholeNumber(first.trim()) : (integer(vehicle, tag) ?? wholeNumber(second.trim()));
    if (rating !== undefined) ratings.set(tag, rating);
  }
  return ratings;
}

export const MOUNT_PATHS = ['weaponmounts.weaponmount.weapons.weapon', 'mods.mod.weapons.weapon', 'weapons.weapon'];

function mountedGuns({ figuresOf, notes }: Reading, vehicle: Tree, autosofts: Autosofts): Values {
  const guns = readGuns(weaponsAt(vehicle, MOUNT_PATHS), figuresOf, notes).map((gun) => ({
    ...gun,
    targeting: autosofts.targeting(vehicle, gun.name),
  }));
  // An autopilot fires the first, so that is one with an autosoft.
  guns.sort((a, b) => (b.targeting ?? 0) - (a.targeting ?? 0));
  return { ...gunValues('mount', guns), targeting: guns[0]?.targeting };
}

/** The monitor of an anthropomorphic drone starts at this, and its arms add to it, as Chummer has it. */
const ANTHRO_BOXES = 8;

/** The boxes beyond those that its Body gives. An export states the whole monitor. */
function extraBoxes(vehicle: Tree, mods: readonly Tree[], drone: boolean, body: number): number | undefined {
  const start = drone ? MONITOR.drone : MONITOR.vehicle;
  const stated = integer(vehicle, 'physicalcm');
  if (stated !== undefined) return stated - start - Math.ceil(body / 2) || undefined;
  const anthro = categoryOf(vehicle) === 'Drones: Anthro' ? ANTHRO_BOXES - start : 0;
  return anthro + sum(mods.map((mod) => integer(mod, 'conditionmonitor') ?? 0)) || undefined;
}

/** `modify` applies what the format has not counted in yet. */
export function readVehicles(
  reading: Reading,
  modify?: (ratings: Ratings, vehicle: Tree, notes: string[]) => void,
): SheetVehicle[] {
  const { character, skillOf, notes } = reading;
  const listed = all(character, 'vehicles.vehicle');
  const autosofts = new Autosofts(character, listed);
  const vehicles = listed.flatMap((vehicle): SheetVehicle[] => {
    const name = text(vehicle, 'vehiclename', 'name') || 'Vehicle';
    const ratings = baseRatings(vehicle);
    const missing = [...KEYS.keys()].filter((tag) => !ratings.has(tag) && !tag.startsWith('offroad'));
    if (missing.length > 0) {
      notes.push(`${name} is left out: its ${missing.join(', ')} could not be read.`);
      return [];
    }
    modify?.(ratings, vehicle, notes);
    const mods = ['mods.mod', 'weaponmounts.weaponmount.mods.mod'].flatMap((path) => all(vehicle, path)).filter(inUse);
    notes.push(...notCounted(name, mods.map(nameOf), VEHICLE_MODS));
    const { type, knownAs } = typeOfVehicle(vehicle, PILOT_SKILLS.map(skillOf));
    const drone = categoryOf(vehicle).includes('Drone') || isTrue(vehicle, 'isdrone');
    const values = {
      ...{ type, drone: drone || undefined },
      ...Object.fromEntries([...KEYS].map(([tag, key]) => [key, ratings.get(tag)])),
      extraBoxes: extraBoxes(vehicle, mods, drone, ratings.get('body') ?? 0),
      ...autosofts.of(vehicle),
      ...dispensersOf(vehicle),
      ...mountedGuns(reading, vehicle, autosofts),
    };
    const damage = integer(vehicle, 'physicalcmfilled') ?? 0;
    return [{ name, values, knownAs: [nameOf(vehicle), ...knownAs], guid: text(vehicle, 'guid') || undefined, damage }];
  });
  notes.push(...autosofts.notes());
  return vehicles;
}
