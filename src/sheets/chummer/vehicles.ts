import type { Values } from '../../rules/engine/chase/model.ts';
import { STOCK } from '../../rules/sr5/data/stock.ts';
import type { VehicleType } from '../../rules/sr5/data/tables.ts';
import { normalizeName } from '../../rules/words.ts';
import { highest, type SheetVehicle, stockNamed } from '../sheet.ts';
import { all, allNested, integer, isTrue, type Tree, text, wholeNumber } from '../tree.ts';
import { categoryOf, consoleOf, gearOf, nameOf } from './character.ts';
import { gunValues, readGuns } from './guns.ts';

/** The type of each category, and the specialization that covers it where the type does not say. Our reading. */
const CATEGORIES = new Map<string, [VehicleType, string?]>([
  ['Bikes', ['bike']],
  ['Cars', ['car']],
  ['Trucks', ['truck']],
  ['Hovercraft', ['truck', 'Hovercraft']],
  ['Municipal/Construction', ['truck']],
  ['Corpsec/Police/Military', ['truck']],
  ['Boats', ['boat']],
  ['Submarines', ['boat', 'Submarine']],
  ['Fixed-Wing Aircraft', ['aircraft', 'Fixed-Wing']],
  ['Rotorcraft', ['aircraft', 'Rotary Wing']],
  ['VTOL/VSTOL', ['aircraft', 'Vectored Thrust']],
  ['LTAV', ['aircraft', 'Lighter-Than-Air']],
  ['Drones: Missile', ['aircraft']],
  ['Drones: Anthro', ['walker', 'Biped']],
]);

/** Ratings by Chummer's own tag. */
export type Ratings = Map<string, number>;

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

const AUTOSOFTS = ['maneuvering', 'evasion', 'targeting', 'clearsight', 'stealth'];

/** Its own autosofts, and those that the console shares, unless they are for another model. */
function autosofts(vehicle: Tree, shared: readonly Tree[]): Values {
  const model = normalizeName(nameOf(vehicle));
  const fits = (soft: Tree): boolean => {
    const wanted = normalizeName(text(soft, 'extra_english', 'extra'));
    return !nameOf(soft).includes('[Model]') || wanted === 'all' || model.includes(wanted);
  };
  const softs = [...gearOf(vehicle), ...shared.filter(fits)].filter((one) => categoryOf(one) === 'Autosofts');
  const rating = (kind: string): number =>
    highest(softs.map((soft) => (normalizeName(nameOf(soft)).includes(kind) && integer(soft, 'rating')) || 0));
  return Object.fromEntries(AUTOSOFTS.map((kind) => [kind, rating(kind) || undefined]));
}

const WEAPON_PATHS = ['weaponmounts.weaponmount.weapons.weapon', 'mods.mod.weapons.weapon', 'weapons.weapon'];

function mountedGun(vehicle: Tree, name: string, notes: string[]): Values {
  const weapons = WEAPON_PATHS.flatMap((path) => all(vehicle, path));
  const [gun] = readGuns(weapons);
  const others = weapons.map((weapon) => text(weapon, 'name')).filter((weapon) => weapon !== gun?.name);
  if (others.length > 0) notes.push(`${name} mounts one gun at most. Left out: ${others.slice(0, 5).join(', ')}.`);
  return gun ? gunValues('mount', gun) : {};
}

/** `modify` applies what the format has not counted in yet. */
export function readVehicles(
  character: Tree,
  notes: string[],
  modify?: (ratings: Ratings, vehicle: Tree, notes: string[]) => void,
): SheetVehicle[] {
  const shared = allNested(consoleOf(character), 'children.gear', 'children.gear');
  return all(character, 'vehicles.vehicle').flatMap((vehicle) => {
    const name = text(vehicle, 'vehiclename', 'name') || 'Vehicle';
    const ratings = baseRatings(vehicle);
    const missing = [...KEYS.keys()].filter((tag) => !ratings.has(tag) && !tag.startsWith('offroad'));
    if (missing.length > 0) {
      notes.push(`${name} is left out: its ${missing.join(', ')} could not be read.`);
      return [];
    }
    modify?.(ratings, vehicle, notes);
    const category = categoryOf(vehicle);
    const [stockName, stock] = stockNamed(STOCK, nameOf(vehicle)) ?? [];
    const [listed, specialization] = CATEGORIES.get(category) ?? [];
    const type = listed ?? stock?.type;
    const values = {
      type: type ?? 'car',
      drone: category.includes('Drone') || isTrue(vehicle, 'isdrone') || undefined,
      ...Object.fromEntries([...KEYS].map(([tag, key]) => [key, ratings.get(tag)])),
      ...autosofts(vehicle, shared),
      ...mountedGun(vehicle, name, notes),
    };
    return {
      name,
      values,
      knownAs: [nameOf(vehicle), stockName ?? [], specialization ?? []].flat(),
      guid: text(vehicle, 'guid') || undefined,
      damage: integer(vehicle, 'physicalcmfilled') ?? 0,
      guessed: type === undefined,
    };
  });
}
