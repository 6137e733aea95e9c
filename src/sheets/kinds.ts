/** What kind of vehicle a sheet means. No format records it for every vehicle, so it is told from what is there. */

import { normalizeName } from '../rules/matching.ts';
import type { VehicleType as Sr2Type } from '../rules/sr2/data/tables.ts';
import type { Chassis } from '../rules/sr3/data/tables.ts';
import type { VehicleType as Sr5Type } from '../rules/sr5/data/tables.ts';
import { keysOf } from '../rules/words.ts';

interface Row {
  sr5: Sr5Type;
  /** An edition that has no type for the kind leaves it to the player. */
  sr3?: Chassis;
  sr2?: Sr2Type;
  /** The specializations and skills that go by the kind, where its type does not settle them. */
  knownAs?: readonly string[];
}

/** Each kind's type in each edition. The nearest types are our reading. */
const KINDS = {
  car: { sr5: 'car', sr3: 'car', sr2: 'car' },
  bike: { sr5: 'bike', sr3: 'motorcycle', sr2: 'bike' },
  'sports car': { sr5: 'car', sr3: 'sports-car', sr2: 'car' },
  van: { sr5: 'truck', sr3: 'van', sr2: 'car' },
  'heavy truck': { sr5: 'truck', sr3: 'heavy-truck', sr2: 'car' },
  'tractor-trailer': { sr5: 'truck', sr3: 'tractor-trailer', sr2: 'car' },
  tracked: { sr5: 'car', sr3: 'tracked', sr2: 'car', knownAs: ['Tracked'] },
  hovercraft: { sr5: 'truck', sr3: 'hovercraft', sr2: 'hovercraft', knownAs: ['Hovercraft'] },
  walker: { sr5: 'walker', sr3: 'tracked', knownAs: ['Walkers'] },
  helicopter: { sr5: 'aircraft', sr3: 'helicopter', sr2: 'rotorcraft', knownAs: ['Rotary Wing'] },
  airplane: { sr5: 'aircraft', sr3: 'small-airplane', sr2: 'winged', knownAs: ['Fixed-Wing'] },
  'large airplane': { sr5: 'aircraft', sr3: 'large-airplane', sr2: 'winged', knownAs: ['Fixed-Wing'] },
  'fighter jet': { sr5: 'aircraft', sr3: 'fighter-jet', sr2: 'winged', knownAs: ['Fixed-Wing'] },
  ultralight: { sr5: 'aircraft', sr3: 'ultralight', sr2: 'winged', knownAs: ['Fixed-Wing'] },
  'vectored thrust': { sr5: 'aircraft', sr3: 'lav', sr2: 'vectored-thrust', knownAs: ['Vectored Thrust'] },
  airship: { sr5: 'aircraft', sr3: 'lta', knownAs: ['Lighter-Than-Air'] },
  'other aircraft': { sr5: 'aircraft' },
  motorboat: { sr5: 'boat', sr3: 'motorboat', sr2: 'motorboat', knownAs: ['Motorboat'] },
  'racing boat': { sr5: 'boat', sr3: 'racing-boat', sr2: 'motorboat', knownAs: ['Motorboat'] },
  yacht: { sr5: 'boat', sr3: 'yacht', sr2: 'motorboat', knownAs: ['Motorboat'] },
  sailboat: { sr5: 'boat', sr3: 'yacht', sr2: 'motorboat', knownAs: ['Sailboat', 'Sail'] },
  ship: { sr5: 'boat', sr3: 'yacht', sr2: 'motorboat', knownAs: ['Ship'] },
  submarine: { sr5: 'boat', sr3: 'yacht', knownAs: ['Submarine'] },
  suborbital: { sr5: 'aerospace', sr3: 'suborbital', knownAs: ['Suborbital'] },
  semiballistic: { sr5: 'aerospace', sr3: 'semiballistic', knownAs: ['Semiballistic'] },
  exotic: { sr5: 'exotic' },
} as const satisfies Record<string, Row>;
export type Kind = keyof typeof KINDS;

/** A kind as an edition keeps it. Without a type, the player has to be asked. */
export interface Typed {
  type: string | undefined;
  knownAs: readonly string[];
}

export function typeOf(kind: Kind | undefined, edition: string): Typed {
  const row: Row | undefined = kind && KINDS[kind];
  const types: Record<string, string | undefined> = { sr5: row?.sr5, sr3: row?.sr3, sr2: row?.sr2 };
  const type = types[edition];
  return { type, knownAs: (type && row?.knownAs) || [] };
}

/** The kinds that a player is offered: the first of those that come to the same in this edition. */
export function kindsIn(edition: string): Kind[] {
  const kinds = keysOf(KINDS).filter((kind) => typeOf(kind, edition).type !== undefined);
  const meanings = kinds.map((kind) => JSON.stringify(typeOf(kind, edition)));
  return kinds.filter((_, at) => meanings.indexOf(meanings[at] ?? '') === at);
}

/** Words for each kind, separated by commas. The first row with a word that is in a text decides. */
export type KindWords = readonly (readonly [Kind, string])[];

export function kindFinder(table: KindWords): (text: string) => Kind | undefined {
  const rows = table.map(([kind, words]): [Kind, RegExp] => {
    const patterns = words.split(',').map((word) => word.trim().replace(/[- ]/g, '[- ]?'));
    return [kind, new RegExp(`\\b(${patterns.join('|')})\\b`, 'i')];
  });
  return (text) => rows.find(([, pattern]) => pattern.test(text))?.[0];
}

/** What plain words say, in a vehicle's name, its notes or the name of its propulsion. */
export const kindInWords = kindFinder([
  ['semiballistic', 'semiballistic'],
  ['suborbital', 'suborbital, hsct'],
  ['hovercraft', 'hovercraft, hovertruck, acv, skimmer'],
  ['submarine', 'submarine, sub, minisub'],
  ['airship', 'airship, zeppelin, zep, blimp, lta'],
  ['helicopter', 'helicopter, autogyro, rotor, roto, rotorcraft, tilt rotor, tilt wing, quadcopter'],
  ['vectored thrust', 'vectored thrust, thunderbird, t-bird'],
  ['ultralight', 'ultralight'],
  ['airplane', 'airplane, plane, fixed wing'],
  ['sailboat', 'sailboat'],
  ['yacht', 'yacht'],
  ['ship', 'ship, frigate, supercarrier, liner, merchantman, freighter'],
  ['racing boat', 'hydrofoil, racing boat'],
  ['motorboat', 'boat, motorboat, speedboat, skiff, water scooter'],
  ['tracked', 'tracked, treads, tank'],
  ['walker', 'walker, biped, quadruped'],
  ['bike', 'bike, motorcycle, scooter, trike'],
  ['van', 'van, limousine, rv, camper, minibus'],
  ['sports car', 'sports car'],
  ['car', 'car, sedan, subcompact, wheeled'],
]);

const SHORTEST_NAME = 4;

/** The kind that goes with the skill whose specialization names this vehicle, as `Bike (Rapier)` does. */
export function kindBySkill(name: string, namings: readonly { kind: Kind; names: string }[]): Kind | undefined {
  return namings.find(({ names }) => {
    const wanted = normalizeName(names);
    return wanted.length >= SHORTEST_NAME && normalizeName(name).includes(wanted);
  })?.kind;
}
