/** Chummer's category settles what most vehicles are, but gives only the size of a drone. Our reading throughout. */
import type { Skill } from '../../rules/engine/chase/model.ts';
import { STOCK } from '../../rules/sr5/data/stock.ts';
import { type Kind, kindBySkill, kindFinder, kindInWords, type Typed, typeOf } from '../kinds.ts';
import { stockNamed } from '../sheet.ts';
import { all, type Tree } from '../tree.ts';
import { categoryOf, nameOf } from './items.ts';

const CATEGORIES = new Map<string, Kind>([
  ['Bikes', 'bike'],
  ['Cars', 'car'],
  ['Trucks', 'van'],
  ['Hovercraft', 'hovercraft'],
  ['Boats', 'motorboat'],
  ['Submarines', 'submarine'],
  ['Fixed-Wing Aircraft', 'airplane'],
  ['Rotorcraft', 'helicopter'],
  ['VTOL/VSTOL', 'vectored thrust'],
  ['LTAV', 'airship'],
  ['Drones: Missile', 'other aircraft'],
  ['Drones: Anthro', 'walker'],
]);

/** These hold ground craft of every kind. One that nothing says more about is a truck. */
const MIXED = ['Municipal/Construction', 'Corpsec/Police/Military'];

const kindOfModel = kindFinder([
  ['helicopter', 'Bumblebee, Dragonfly, LEBD-2, Malakim, Pelican'],
  ['airplane', 'Kull, Sundowner, Avenging Angel'],
  ['airship', 'Condor, GTS Tower'],
  ['other aircraft', 'Noizquito, Flying Eye, Ocular Drone, Horizon CU, Pigeon, Dove, Wolfhound, Dustoff, Soars'],
  ['hovercraft', 'Microskimmer, Mostrans, Beachcraft'],
  ['submarine', 'Goldfish, Guppy, Krake, Neptune'],
  ['walker', 'Kanmushi, Shamus, Cheetah, Ares Mule'],
  ['tracked', 'Matilda, Paladin, Medicart, Kodiak, Krokodil, Deimos, Phobos, Eris, Tankette'],
  ['bike', 'Blitzkrieg'],
  ['car', 'Interceptor, Patrol Cruiser, Gerbil, Ferret, Proletarian, Wheelie, Steed, Knight Errant P5'],
]);

const BY_SKILL: Readonly<Record<string, Kind>> = {
  'Pilot Ground Craft': 'car',
  'Pilot Aircraft': 'other aircraft',
  'Pilot Watercraft': 'motorboat',
  'Pilot Walker': 'walker',
  'Pilot Exotic Vehicle': 'exotic',
};

const LEGS: Readonly<Record<string, RegExp>> = {
  Biped: /Anthro/,
  Quadruped: /Shamus|Cheetah|Mule/,
  Multiped: /Kanmushi/,
};

function kindOf(vehicle: Tree, skills: readonly Skill[]): Kind | undefined {
  const [name, category] = [nameOf(vehicle), categoryOf(vehicle)];
  const namings = skills.flatMap(({ name: skill, specializations }) => {
    const kind = BY_SKILL[skill];
    return kind ? specializations.map((one) => ({ kind, names: one.name })) : [];
  });
  const bySkill = kindBySkill(name, namings);
  if (bySkill === 'exotic') return bySkill;
  const mods = all(vehicle, 'mods.mod').map(nameOf);
  const byMod = mods.includes('Tracked Propulsion') ? 'tracked' : undefined;
  const byLegs = mods.some((mod) => mod.endsWith('Drone Leg')) ? 'walker' : undefined;
  const told = byMod ?? CATEGORIES.get(category) ?? kindOfModel(name) ?? kindInWords(name) ?? byLegs;
  return told ?? (MIXED.includes(category) ? 'van' : bySkill);
}

/** From its category, its name, its propulsion, or a skill that names it. A stock drone is what the stock list says. */
export function typeOfVehicle(vehicle: Tree, skills: readonly Skill[]): Typed {
  const kind = kindOf(vehicle, skills);
  const [stockName, stock] = stockNamed(STOCK, nameOf(vehicle)) ?? [];
  const read = typeOf(kind, 'sr5');
  const type = kind === 'exotic' || CATEGORIES.has(categoryOf(vehicle)) ? read.type : (stock?.type ?? read.type);
  const legs = Object.keys(LEGS).filter((word) => LEGS[word]?.test(`${categoryOf(vehicle)} ${nameOf(vehicle)}`));
  const words = type === read.type ? read.knownAs : [];
  return { type, knownAs: [stockName ?? [], type === 'walker' ? legs : words].flat() };
}
