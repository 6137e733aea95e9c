import type { Values } from '../../rules/engine/chase/model.ts';
import { freeName } from '../../rules/engine/chase/names.ts';
import { isDroneEntry } from '../../rules/engine/chase/one-off.ts';
import type { Edition } from '../../rules/engine/edition/edition.ts';
import { normalizeName } from '../../rules/matching.ts';
import {
  boxesOf,
  driversAmong,
  type Saved,
  type SavedDriver,
  type SavedVehicle,
  vehiclesAmong,
} from '../../rules/saved.ts';
import { list } from '../../rules/words.ts';
import type { Sheet, SheetVehicle } from '../../sheets/sheet.ts';
import type { Changes } from '../../state/garage.ts';
import type { Imported, News } from '../../views/import.ts';
import { cleanText } from '../options/parse.ts';
import { checked, checkedSkills, nameFrom, tidy } from './checked.ts';
import { activated, named, newDriver, newVehicle, wordsFor } from './lookup.ts';
import { reviseSkills, reviseValues, sharedWith } from './revise.ts';
import { idleSpecializations } from './specializations.ts';

interface Merging extends News {
  edition: Edition;
  /** The folded name of the character. */
  driver: string;
  notes: string[];
}

/** What an import by 0.1.0 gave a vehicle was not kept. It made a car of whatever it could not tell. */
function lastRead({ source, values }: SavedVehicle, read: Values): Values {
  return source?.values ?? { ...sharedWith(read, values), type: 'car' };
}

/** The garage's damage stands, unless the sheet has news. */
function mergeVehicle(merging: Merging, read: SheetVehicle, key: string, old: SavedVehicle): SavedVehicle {
  const { edition, driver, notes } = merging;
  const fresh = checked(edition, read.values, old.name, notes);
  const values = old.source ? reviseValues(merging, old.name, lastRead(old, fresh), old.values, fresh) : fresh;
  const filled = read.damage === old.source?.damage ? old.damage : read.damage;
  const damage = Math.max(0, Math.min(filled, boxesOf(edition, { values })));
  if (!old.source) merging.changed.push(`${old.name} is new`);
  else if (damage !== old.damage) merging.changed.push(`${old.name}: damage ${old.damage} → ${damage}`);
  const words = values.type === fresh.type ? read.knownAs : read.knownAs.slice(0, 1);
  const knownAs = wordsFor([...words.map(tidy), ...old.knownAs]);
  return { ...old, values, knownAs, damage, source: { driver, key, damage: read.damage, values: fresh } };
}

/** A vehicle is the one imported before if it has the same id on the sheet, or failing that the same name. */
function mergeVehicles(merging: Merging, sheet: Sheet, garage: readonly SavedVehicle[]): SavedVehicle[] {
  const { edition, driver, notes } = merging;
  const unmatched = new Set(garage.filter(({ source }) => source?.driver === driver));
  const take = (fits: (key: string) => boolean): SavedVehicle | undefined => {
    const found = [...unmatched].find(({ source }) => fits(source?.key ?? ''));
    if (found) unmatched.delete(found);
    return found;
  };
  const seen: string[] = [];
  const rows = sheet.vehicles.map((read) => {
    const name = nameFrom(read.name, 'Vehicle', notes);
    seen.push(freeName(name, seen));
    const id = read.guid && `${tidy(read.guid)}|`;
    return {
      read,
      name,
      id,
      tail: `|${normalizeName(seen.at(-1) ?? '')}`,
      old: id ? take((key) => key.startsWith(id)) : undefined,
    };
  });
  const taken = garage.map(({ name }) => name);
  const vehicles = rows.map(({ read, name, id = '', tail, old = take((key) => key.endsWith(tail)) }) => {
    const renamed = old && !old.source?.key.endsWith(tail) && !normalizeName(old.name).startsWith(normalizeName(name));
    const base = old && !renamed ? old : { ...(old ?? newVehicle(edition, name)), name: freeName(name, taken) };
    taken.push(base.name);
    return mergeVehicle(merging, read, `${id}${tail}`, base);
  });
  const gone = [...unmatched].map(({ name }) => name);
  if (gone.length > 0) notes.push(`No longer on the sheet, but kept until /garage delete: ${list(gone)}.`);
  return vehicles;
}

function mergeDriver(merging: Merging, sheet: Sheet, name: string, old: SavedDriver | undefined): SavedDriver {
  const { edition, notes } = merging;
  const fresh = { values: checked(edition, sheet.values, name, notes), skills: checkedSkills(sheet.skills, notes) };
  if (!old) return { ...newDriver(edition, name), ...fresh, sheet: fresh };
  const own = old.skills ?? [];
  // With no earlier sheet to compare with, only what this one lacks is taken to be the player's own.
  const last = old.sheet ?? {
    values: sharedWith(fresh.values, old.values),
    skills: own.filter((skill) => named(fresh.skills, skill.name)),
  };
  const values = reviseValues(merging, name, last.values, old.values, fresh.values);
  return { ...old, values, skills: reviseSkills(merging, name, last.skills, own, fresh.skills), sheet: fresh };
}

/** The driver becomes active, with the vehicle that they had or else their first that is no drone. */
export function mergeSheet(edition: Edition, sheet: Sheet, saved: Saved[]): Imported & Changes {
  const notes: string[] = [];
  const name = nameFrom(sheet.name, 'Runner', notes);
  const old = named(driversAmong(saved, edition), name);
  const merging: Merging = { edition, driver: normalizeName(name), notes, changed: [], kept: [] };
  const own = mergeDriver(merging, sheet, name, old);
  const garage = vehiclesAmong(saved, edition);
  const merged = mergeVehicles(merging, sheet, garage);
  const usual =
    [...merged, ...garage].find(({ id }) => id === old?.usual) ??
    merged.find((vehicle) => !isDroneEntry(edition, vehicle));
  const vehicles = merged.map((vehicle) => (usual ? { ...vehicle, active: vehicle === usual } : vehicle));
  const driver = activated({ ...own, usual: usual?.id });
  if (!driver.skills?.length && driver.values.skill === undefined) {
    notes.push(`${name} has no vehicle skill, and defaults at the wheel.`);
  }
  notes.push(...idleSpecializations(edition, driver, merged), ...sheet.notes.map(cleanText));
  return {
    ...{ driver, vehicles, notes: [...new Set(notes)], counted: sheet.counted.map(cleanText) },
    news: old && { changed: merging.changed, kept: merging.kept },
    ...{ put: [driver, ...vehicles], activate: usual ? [driver, usual] : [driver] },
  };
}
