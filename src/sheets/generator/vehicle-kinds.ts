/** The file gives no vehicle a class. The models here, and what follows from a row's figures, are our reading. */
import type { Skill } from '../../rules/engine/chase/model.ts';
import { type Kind, kindBySkill, kindFinder, kindInWords } from '../kinds.ts';
import { type Tree, text } from '../tree.ts';
import type { Ratings } from './ratings.ts';

const kindOfModel = kindFinder([
  ['tractor-trailer', 'Trailblazer, Bergen'],
  ['hovercraft', 'Microskimmer, Beachcraft, Mostrans, Vodianoi, Red Ranger, G12A, G14'],
  ['submarine', 'Delphin, Electronaut, Anago, Locker'],
  ['ship', 'Class Corvette'],
  ['yacht', 'Harland, Dolphin II'],
  ['sailboat', 'Marlin'],
  ['racing boat', 'Cigarette'],
  ['motorboat', 'Nightrunner, Seacop, Tiburon, Biohm, Blohm, Riverine, Otter, Swordsman, Watersport'],
  ['fighter jet', 'Halcon, EFA, Boeing Eagle'],
  ['large airplane', 'Skytruck, C-260'],
  ['ultralight', 'Nightglider, Aerospace Avenger'],
  ['airplane', 'Firebird, Retrans Unit, Sundowner, Spotter, Liebre, Wandjina, Cessna, Mistral, J-239, Cloud Nine'],
  ['vectored thrust', 'Banshee, Harpy, Lobo, Tendai, Nizhinyi, Redball, Ares Guardian, Dalmatian, Wolfhound'],
  ['airship', 'Skyswimmer, Goodyear, Luftschiffbau, Condor'],
  [
    'helicopter',
    `Aguilar, Eurocopter, Sperber, Greifswald Argus, Northrup, Ares Dragon, Airstar, TR-55, TR-55C, TR-55E, TR-55T, Osprey, Air Unit,
    Boeing Commuter, Plutocrat, Dorocilo, Tsumukari, WK-2, Strato-9, Prospero, Surv. Drone VTOL`,
  ],
  ['walker', 'Arachnoid, Kanmushi, MK-Guyver, SynthCat'],
  [
    'tracked',
    'Devil Rat, Leopard, Snowbear, Kodiak, Doberman, Snooper, Salamander, GCR-23C, Hedgehog, Brouillard, DLK',
  ],
  ['bike', 'Blitzen, Electroglide, Papoose, White Eagle, Offroader, Pinto'],
  ['sports car', 'Avus, Atalante, Camaro, Slipstream, Westwind, Open-Wheel, 3220, 3220ZX, Isdera, Dynamit'],
  ['car', 'Steel Lynx, Ferret, Bloodhound, Gopher, Nomad, MPUV, Brumby, Land Rover, Vogelhund'],
]);

/** By the names of both editions' skills. */
const BY_SKILL: Readonly<Record<string, Kind>> = {
  Bike: 'bike',
  Car: 'car',
  Hovercraft: 'hovercraft',
  Tracks: 'tracked',
  Walkers: 'walker',
  Motorboat: 'motorboat',
  Sailboat: 'sailboat',
  Ship: 'ship',
  Submarine: 'submarine',
  'Fixed-Wing Aircraft': 'airplane',
  Winged: 'airplane',
  'LTA Aircraft': 'airship',
  'Rotor Aircraft': 'helicopter',
  Rotorcraft: 'helicopter',
  'Vector Thrust Aircraft': 'vectored thrust',
  'Vectored Thrust': 'vectored thrust',
};

/** Only a ground vehicle has two Handlings, and then its Body tells its size. A drone may as well roll as crawl. */
function kindByFigures(row: Tree, { stallSpeed, body }: Ratings, drone: boolean): Kind | undefined {
  if (/\dm$/.test(text(row, 'Seating'))) return 'bike';
  if (stallSpeed !== undefined) return 'airplane';
  if (drone || !text(row, 'Handling').includes('/')) return undefined;
  if (body <= 3) return 'car';
  return body === 4 ? 'van' : 'heavy truck';
}

/** Notes list equipment too, such as a rack for rotor drones, so only their first words and a template are read. */
function kindInNotes(row: Tree): Kind | undefined {
  const notes = text(row, 'Notes');
  const [opening = ''] = notes.split(/[,.;(]/);
  return (
    kindInWords(/Template: (.*)/.exec(notes)?.[1] ?? '') ?? (/\d/.test(opening) ? undefined : kindInWords(opening))
  );
}

/** From its name, its notes, a skill that names it, or its figures. */
export function kindOf(row: Tree, ratings: Ratings, drone: boolean, skills: readonly Skill[]): Kind | undefined {
  const name = text(row, 'name');
  const namings = skills.flatMap(({ name: skill, specializations }) => {
    const kind = BY_SKILL[skill];
    return kind ? specializations.map((one) => ({ kind, names: one.name })) : [];
  });
  const told = kindOfModel(name) ?? kindInWords(name) ?? kindInNotes(row);
  const [bySkill, byFigures] = [kindBySkill(name, namings), kindByFigures(row, ratings, drone)];
  // Car is the skill for vans and trucks too, which the figures tell apart.
  return told ?? (bySkill === 'car' ? (byFigures ?? bySkill) : (bySkill ?? byFigures));
}
