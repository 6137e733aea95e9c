/** What `/crew` needs of an SR3 or SR2 character: magic, a deck, skills and supplies. */
import type { Values } from '../../rules/engine/chase/model.ts';
import { anyOf, noteOn } from '../decisions.ts';
import { highest, type Report, type SheetVehicle, sum, supply } from '../sheet.ts';
import { spellNamed, spellValues } from '../spells.ts';
import { all, integer, type Tree, text } from '../tree.ts';
import { ratingFor } from './skills.ts';

/** Each stat with the generator's names for its skill, and the specializations that cover what is rolled here. */
const SKILLS = {
  computer: ['Computer', 'Decking; Software'],
  electronics: ['Electronics', 'Electronic Warfare'],
  firstAid: ['Biotech', 'First Aid'],
  throwing: ['Throwing Weapons', '*Grenade*'],
  intimidation: ['Intimidation', 'Mental; Verbal'],
  etiquette: ['Etiquette; Etiquette: *', ''],
  con: ['Negotiation', 'Con; Fast*Talk*'],
  survival: ['Wilderness Survival', ''],
} as const;

/** The Build/Repair skills of both editions, by the types of vehicle that they mend. The last is for any other. */
const MECHANICS: readonly (readonly [types: RegExp, skills: string])[] = [
  [anyOf('bike; motorcycle'), 'Bike B/R; Ground vehicles B/R'],
  [anyOf('hovercraft'), 'Hovercraft B/R; Ground vehicles B/R'],
  [anyOf('tracked'), 'Tracks B/R'],
  [anyOf('*boat; yacht'), 'Motorboat B/R; Boats B/R'],
  [anyOf('helicopter; rotorcraft'), 'Rotor Aircraft B/R; Aircraft B/R'],
  [anyOf('*airplane; ultralight; fighter-jet; winged'), 'Fixed Wing Aircraft B/R; Aircraft B/R'],
  [anyOf('lav; vectored-thrust'), 'Vector thrust Aircraft B/R; Aircraft B/R'],
  [anyOf('lta'), 'LTA Aircraft B/R'],
  [anyOf('*'), 'Car B/R; Ground vehicles B/R'],
];

const CASTS = /Magician|Aspected|Shamanist|Sorcerer/i;
const EXPLOSIVE_GRENADE = /^(IPE )?((Off|Def)\w*\.? (AP|HE)|Explosive) Grenade/i;

/** The generator leaves Magic at what it was at creation, whatever Essence is lost or grade is gained. */
function magicOf(file: Tree, { counted, notes }: Report): number {
  const start = integer(file, 'attributes.Magic') ?? 0;
  const essence = Math.floor(Number.parseFloat(text(file, 'attributes.Essence')));
  if (Number.isNaN(essence)) notes.push('Essence could not be read, so no Magic is taken off for implants.');
  const lost = essence < start ? start - essence : 0;
  const gained = (integer(file, 'initiateGrade') ?? 0) + (integer(file, 'magicalAttributeBonuses.Magic') ?? 0);
  const changes = [lost > 0 && `Essence -${lost}`, gained > 0 && `initiation and bonuses +${gained}`].filter(Boolean);
  if (changes.length > 0) counted.push(`Magic ${start}: ${changes.join(', ')}`);
  return Math.max(0, start - lost + gained);
}

/** An adept has Magic too, but casts nothing, and so is given none. */
function magicValues(file: Tree, report: Report): Values {
  if (!CASTS.test(text(file, 'magicalChoice'))) return {};
  const spells = all(file, 'spells').flatMap((spell) => {
    const name = spellNamed(text(spell, 'Name'));
    return name ? { name, force: integer(spell, 'Rating') || undefined } : [];
  });
  const totem = text(file, 'magicalTotem.name');
  const foci = all(file, 'foci').map((focus) => text(focus, 'Name', 'name'));
  report.notes.push(...noteOn('Totem and foci, not counted', [totem, ...foci]));
  return {
    magic: magicOf(file, report),
    spellcasting: ratingFor(file, 'Sorcery', 'Spell*casting'),
    summoning: ratingFor(file, 'Conjuring', 'Summoning'),
    tradition: totem || /shaman/i.test(text(file, 'magicalTradition.name', 'magicalChoice')) ? 'shaman' : 'hermetic',
    ...spellValues(spells),
  };
}

function gearValues(file: Tree): Values {
  const things = ['gear', 'cyberware'].flatMap((path) => all(file, path));
  const named = (pattern: RegExp): Tree[] => things.filter((one) => pattern.test(text(one, 'Name')));
  const best = (ratings: (number | undefined)[]): number | undefined =>
    highest(ratings.map((rating) => rating ?? 0)) || undefined;
  const rated = (pattern: RegExp): number | undefined =>
    best(named(pattern).map((one) => Number(/\d+/.exec(text(one, 'Name'))?.[0] ?? integer(one, 'Rating') ?? 0)));
  const decks = ['decks', 'customDecks'].flatMap((path) => all(file, path));
  return {
    deck: best(decks.map((deck) => integer(deck, 'Persona', 'mpcp'))),
    jammer: rated(/^Jammer/i),
    remoteDeck: rated(/Remote.(Control )?Deck/i),
    medkit: named(/Medkit(?!.*Supplies)/i).length > 0 || undefined,
    grenades: supply(sum(named(EXPLOSIVE_GRENADE).map((one) => integer(one, 'Amount') ?? 1))),
  };
}

/** A seat keeps one Build/Repair skill: that for their first vehicle which is no drone, or else for a car. */
export function crewValues(file: Tree, vehicles: readonly SheetVehicle[], report: Report): Values {
  const own = vehicles.find(({ values }) => !values.drone && !values.pilot);
  const [, mechanic = ''] = MECHANICS.find(([types]) => types.test(`${own?.values.type}`)) ?? [];
  const skills = Object.entries(SKILLS).map(([key, [names, within]]) => [
    key,
    ratingFor(file, names, within) || undefined,
  ]);
  return {
    ...Object.fromEntries(skills),
    mechanic: ratingFor(file, mechanic, '') || undefined,
    ...gearValues(file),
    ...magicValues(file, report),
  };
}

/** The uses of each thing that a vehicle can leave on the road, by the words of a modification or of the row's notes. */
const DISPENSERS: readonly (readonly [key: string, words: RegExp, uses: number])[] = [
  ['smoke', /smoke.projector.*large|large smoke projector/i, 12],
  ['smoke', /smoke.projector/i, 6],
  ['oil', /oil.slick/i, 6],
  ['strips', /(spike|road).strip/i, 6],
];

export function isDispenser(words: string): boolean {
  return DISPENSERS.some(([, pattern]) => pattern.test(words));
}

export function dispensersOf(row: Tree): Values {
  const fittings = [...all(row, 'vehicleMods').map((mod) => text(mod, 'id', 'name')), ...text(row, 'Notes').split(',')];
  const uses: Record<string, number> = {};
  for (const words of fittings) {
    const [key, , amount = 0] = DISPENSERS.find(([, pattern]) => pattern.test(words)) ?? [];
    if (key) uses[key] = (uses[key] ?? 0) + amount;
  }
  return uses;
}
