/** Takes a character sheet in among what its owner has saved already. */

import { statFields } from '../../rules/engine/chase/fields.ts';
import type { Skill, Values } from '../../rules/engine/chase/model.ts';
import { freeName } from '../../rules/engine/chase/names.ts';
import { isDroneEntry } from '../../rules/engine/chase/one-off.ts';
import { showValue } from '../../rules/engine/chase/values.ts';
import type { Edition } from '../../rules/engine/edition/edition.ts';
import { LIMITS } from '../../rules/limits.ts';
import { boxesOf, driversAmong, type Saved, type SavedVehicle, vehiclesAmong } from '../../rules/saved.ts';
import { kebab, list, normalizeName } from '../../rules/words.ts';
import type { Sheet, SheetVehicle } from '../../sheets/sheet.ts';
import type { Changes } from '../../state/garage.ts';
import type { Imported } from '../../views/saved.ts';
import { cleanText } from '../options/parse.ts';
import { activated, named, newDriver, newVehicle, wordsFor } from './lookup.ts';
import { HIGHEST_RATING, MOST_SPECIALIZATIONS } from './skills.ts';

function tidy(text: string): string {
  return cleanText(cleanText(text).slice(0, LIMITS.nameLength));
}

function nameFrom(written: string, otherwise: string, notes: string[]): string {
  const name = tidy(written);
  if (name !== cleanText(written))
    notes.push(`${name} is cut to ${LIMITS.nameLength} characters, the most for a name.`);
  return normalizeName(name) === '' ? otherwise : name;
}

/** A value that the rules cannot take is left to be assumed, and the user is told. */
function checked(edition: Edition, values: Values, whose: string, notes: string[]): Values {
  const kept = Object.entries(values).filter(([key, value]) => {
    if (value === undefined) return false;
    const fits = statFields(edition).get(key)?.schema.safeParse(value).success;
    if (!fits) notes.push(`${whose}: ${kebab(key)} ${showValue(value)} is out of range, and is left out.`);
    return fits;
  });
  return Object.fromEntries(kept);
}

function checkedSkills(skills: readonly Skill[], notes: string[]): Skill[] {
  const best = new Map<string, Skill>();
  for (const { name, rating, specializations } of skills) {
    const ratings = [rating, ...specializations.flatMap((one) => one.rating ?? [])];
    if (ratings.some((one) => one < 0 || one > HIGHEST_RATING)) {
      notes.push(`${name} ${rating} is out of range, and is left out.`);
    } else if (rating >= (best.get(name)?.rating ?? 0)) {
      const within = specializations.slice(0, MOST_SPECIALIZATIONS).map((one) => ({ ...one, name: tidy(one.name) }));
      best.set(name, { name, rating, specializations: within });
    }
  }
  return [...best.values()];
}

interface Merging {
  edition: Edition;
  /** The folded name of the character. */
  driver: string;
  notes: string[];
}

/** The garage's damage stands, and so does a type that the user has corrected, unless the sheet has news. */
function mergeVehicle(
  { edition, driver, notes }: Merging,
  read: SheetVehicle,
  key: string,
  old: SavedVehicle,
): SavedVehicle {
  const type = (read.guessed && old.values.type) || read.values.type;
  if (read.guessed && type === read.values.type) {
    notes.push(`${old.name}: type ${type} is a guess. Change it with name and type in /garage add.`);
  }
  const values = checked(edition, { ...read.values, type }, old.name, notes);
  const damage = read.damage === old.source?.damage ? old.damage : read.damage;
  return {
    ...old,
    values,
    knownAs: wordsFor([...read.knownAs.map(tidy), ...old.knownAs]),
    damage: Math.max(0, Math.min(damage, boxesOf(edition, { values }))),
    source: { driver, key, damage: read.damage },
  };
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

/** The driver becomes active, with their first vehicle that is no drone. */
export function mergeSheet(edition: Edition, sheet: Sheet, saved: Saved[]): Imported & Changes & { updated: boolean } {
  const notes: string[] = [];
  const name = nameFrom(sheet.name, 'Runner', notes);
  const old = named(driversAmong(saved, edition), name);
  const merged = mergeVehicles({ edition, driver: normalizeName(name), notes }, sheet, vehiclesAmong(saved, edition));
  const first = merged.find((vehicle) => !isDroneEntry(edition, vehicle));
  const vehicles = merged.map((vehicle) => (first ? { ...vehicle, active: vehicle === first } : vehicle));
  const driver = activated({
    ...(old ?? newDriver(edition, name)),
    values: checked(edition, sheet.values, name, notes),
    skills: checkedSkills(sheet.skills, notes),
    usual: first?.id ?? old?.usual,
  });
  return {
    ...{ driver, vehicles, updated: old !== undefined, notes: [...notes, ...sheet.notes.map(cleanText)] },
    ...{ put: [driver, ...vehicles], activate: first ? [driver, first] : [driver] },
  };
}
