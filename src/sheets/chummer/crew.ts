/** The skills and the supplies of a crew: all that `/crew` needs, but for magic and the deck. */
import type { Values } from '../../rules/engine/chase/model.ts';
import { type SheetVehicle, sum, supply } from '../sheet.ts';
import { all, integer, type Tree } from '../tree.ts';
import { carriedBy, implantsOf, inUse, nameOf } from './items.ts';
import type { Reading } from './reading.ts';
import { CREW_SKILLS, type SkillName } from './skills.ts';
import { EXPLOSIVE_GRENADE } from './tables.ts';

const MEDKIT = /^(?!Critter).*Medkit(?!.*Supplies)/i;
const DISPENSERS = { smoke: /^Smoke Projector/i, oil: /^Oil Slick/i, strips: /^Road Strip Ejector/i };
/** The book has this for oil and for strips. For smoke it is our ruling. */
const DISPENSER_USES = 6;

const MECHANICS: Readonly<Record<string, SkillName>> = {
  boat: 'Nautical Mechanic',
  aircraft: 'Aeronautics Mechanic',
  aerospace: 'Aeronautics Mechanic',
};

/** A seat keeps one Mechanic skill: that for their first vehicle which is no drone, or else for a car. */
export function crewValues({ character, skillOf, notes }: Reading, vehicles: readonly SheetVehicle[]): Values {
  const own = vehicles.find(({ values }) => !values.drone);
  const gear = carriedBy(character);
  const grenades = gear.filter((one) => EXPLOSIVE_GRENADE.test(nameOf(one)));
  if (grenades.some((one) => !nameOf(one).includes('High Explosive'))) {
    notes.push('Every explosive grenade is thrown as a high-explosive one.');
  }
  return {
    ...Object.fromEntries(Object.entries(CREW_SKILLS).map(([key, name]) => [key, skillOf(name).rating || undefined])),
    mechanic: skillOf(MECHANICS[`${own?.values.type}`] ?? 'Automotive Mechanic').rating || undefined,
    medkit: [...gear, ...implantsOf(character)].some((one) => MEDKIT.test(nameOf(one))) || undefined,
    grenades: supply(sum(grenades.map((one) => integer(one, 'qty') ?? 1))),
  };
}

/** What a vehicle can leave on the road. */
export function dispensersOf(vehicle: Tree): Values {
  const names = all(vehicle, 'mods.mod').filter(inUse).map(nameOf);
  const uses = (pattern: RegExp): number => DISPENSER_USES * names.filter((name) => pattern.test(name)).length;
  return Object.fromEntries(Object.entries(DISPENSERS).map(([key, pattern]) => [key, supply(uses(pattern))]));
}
