import type { Values } from '../../rules/engine/chase/model.ts';
import { STOCK as SR2_STOCK } from '../../rules/sr2/data/stock.ts';
import type { VehicleType } from '../../rules/sr2/data/tables.ts';
import { STOCK } from '../../rules/sr3/data/stock.ts';
import type { Chassis } from '../../rules/sr3/data/tables.ts';
import { count } from '../../rules/words.ts';
import { type SheetVehicle, stockNamed } from '../sheet.ts';
import { all, type Tree, text } from '../tree.ts';
import { applyMods, type Ratings, readRatings } from './ratings.ts';

/** The file has no class, so a vehicle that is not stock is told by its saddle or its stall speed. */
function guessClass(row: Tree, { stallSpeed }: Ratings): Chassis {
  if (/m$/.test(text(row, 'Seating'))) return 'motorcycle';
  return stallSpeed === undefined ? 'car' : 'small-airplane';
}

const SR2_TYPES: Partial<Record<Chassis, VehicleType>> = {
  motorcycle: 'bike',
  hovercraft: 'hovercraft',
  motorboat: 'motorboat',
  helicopter: 'rotorcraft',
  'small-airplane': 'winged',
  lav: 'vectored-thrust',
};

/** The figures are those of Rigger 2, with one Speed. It cruises at a third of that, which is our reading. */
function sr2Values(ratings: Ratings, type: VehicleType, drone: boolean): Values {
  const { handling, offRoadHandling, topSpeed, body, armor, signature, pilot, autonav } = ratings;
  const speeds = { speed: Math.floor(topSpeed / 3), topSpeed };
  const control = { autopilot: pilot || autonav, drone: drone || undefined };
  return { type, handling, offRoadHandling, ...speeds, body, armor, signature, ...control };
}

/** In SR3 it is the Pilot rating that makes a drone, so a drone must have one and a crewed vehicle must not. */
function sr3Values(ratings: Ratings, type: Chassis, drone: boolean, name: string, notes: string[]): Values {
  if (drone && ratings.pilot === 0) notes.push(`${name} has no Pilot rating, and counts as Pilot 1.`);
  if (!drone && ratings.pilot > 0) notes.push(`${name}: Pilot ${ratings.pilot} is left out, as it is no drone.`);
  return { type, ...ratings, pilot: drone ? Math.max(1, ratings.pilot) : 0 };
}

function readVehicle(row: Tree, edition: 'sr3' | 'sr2', drone: boolean, notes: string[]): SheetVehicle[] {
  const name = text(row, 'name') || 'Vehicle';
  const ratings = readRatings(row, name, notes);
  if (!ratings) return [];
  applyMods(ratings, row, name, notes);
  const [stockName, stock] = stockNamed(STOCK, name) ?? [];
  const chassis = stock?.type ?? guessClass(row, ratings);
  const sr2Type = edition === 'sr2' ? stockNamed(SR2_STOCK, name)?.[1].type : undefined;
  const values =
    edition === 'sr2'
      ? sr2Values(ratings, sr2Type ?? SR2_TYPES[chassis] ?? 'car', drone)
      : sr3Values(ratings, chassis, drone, name, notes);
  return [{ name, values, knownAs: [name, stockName ?? []].flat(), damage: 0, guessed: !stock && !sr2Type }];
}

export function readVehicles(file: Tree, edition: 'sr3' | 'sr2', notes: string[]): SheetVehicle[] {
  const designs = all(file, 'customVehicles').length;
  if (designs > 0) {
    notes.push(`Left out: ${count(designs, 'custom design')}, for which the file has no ratings. Use /garage add.`);
  }
  return [
    ...all(file, 'vehicles').flatMap((row) => readVehicle(row, edition, false, notes)),
    ...all(file, 'drones').flatMap((row) => readVehicle(row, edition, true, notes)),
  ];
}
