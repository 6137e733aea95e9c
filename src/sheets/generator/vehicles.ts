import type { Skill, Values } from '../../rules/engine/chase/model.ts';
import { STOCK as SR2_STOCK } from '../../rules/sr2/data/stock.ts';
import { STOCK as SR3_STOCK } from '../../rules/sr3/data/stock.ts';
import { count } from '../../rules/words.ts';
import { typeOf } from '../kinds.ts';
import { type SheetVehicle, stockNamed } from '../sheet.ts';
import { all, type Tree, text } from '../tree.ts';
import { dispensersOf } from './crew.ts';
import { applyMods, type Ratings, readRatings, safetyOf } from './ratings.ts';
import { kindOf } from './vehicle-kinds.ts';

/** The figures are those of Rigger 2, with one Speed. It cruises at a third of that, which is our reading. */
function sr2Values(ratings: Ratings, drone: boolean): Values {
  const { handling, offRoadHandling, topSpeed, body, armor, signature, pilot, autonav } = ratings;
  const speeds = { speed: Math.floor(topSpeed / 3), topSpeed };
  const control = { autopilot: pilot || autonav, drone: drone || undefined };
  return { handling, offRoadHandling, ...speeds, body, armor, signature, ...control };
}

/** In SR3 it is the Pilot rating that makes a drone, so a drone must have one and a crewed vehicle must not. */
function sr3Values(ratings: Ratings, drone: boolean, name: string, notes: string[]): Values {
  if (drone && ratings.pilot === 0) notes.push(`${name} has no Pilot rating, and counts as Pilot 1.`);
  if (!drone && ratings.pilot > 0) notes.push(`${name}: Pilot ${ratings.pilot} is left out, as it is no drone.`);
  return { ...ratings, pilot: drone ? Math.max(1, ratings.pilot) : 0 };
}

export function readVehicles(
  file: Tree,
  edition: 'sr3' | 'sr2',
  skills: readonly Skill[],
  notes: string[],
): SheetVehicle[] {
  const read = (row: Tree, drone: boolean): SheetVehicle[] => {
    const name = text(row, 'name') || 'Vehicle';
    const ratings = readRatings(row, name, notes);
    if (!ratings) return [];
    const told = typeOf(kindOf(row, ratings, drone, skills), edition);
    applyMods(ratings, row, name, edition, notes);
    const [stockName, stock] = stockNamed<{ type: string }>(edition === 'sr2' ? SR2_STOCK : SR3_STOCK, name) ?? [];
    const type = stock?.type ?? told.type;
    const values =
      edition === 'sr2' ? sr2Values(ratings, drone) : { ...sr3Values(ratings, drone, name, notes), ...safetyOf(row) };
    const knownAs = [name, stockName ?? [], type === told.type ? told.knownAs : []].flat();
    return [{ name, values: { type, ...values, ...dispensersOf(row) }, knownAs, damage: 0 }];
  };
  const designs = all(file, 'customVehicles').length;
  if (designs > 0) {
    notes.push(`Left out: ${count(designs, 'custom design')}, for which the file has no ratings. Use /garage add.`);
  }
  return [
    ...all(file, 'vehicles').flatMap((row) => read(row, false)),
    ...all(file, 'drones').flatMap((row) => read(row, true)),
  ];
}
