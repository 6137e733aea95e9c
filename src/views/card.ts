/** A saved driver or vehicle as a character's card: the pools that will be rolled, each with its parts. */
import * as z from 'zod';
import { editionById } from '../rules/editions.ts';
import { statFields } from '../rules/engine/chase/fields.ts';
import type { Skill, Values } from '../rules/engine/chase/model.ts';
import { isDroneEntry, seatWith } from '../rules/engine/chase/one-off.ts';
import { showValue } from '../rules/engine/chase/values.ts';
import type { Pool } from '../rules/engine/edition/edition.ts';
import { magicianShape } from '../rules/magic/stats.ts';
import { boxesOf, isOfUnknownKind, type Saved, type SavedDriver, type SavedVehicle, seatedIn } from '../rules/saved.ts';
import { kebab, signed } from '../rules/words.ts';
import { briefParts, checkPhrase } from './rolls/check.ts';
import type { Style } from './text.ts';

/** The name by which `stats` takes a field of a driver or of a vehicle. */
export function statName(key: string): string {
  return kebab(key).replace(/^driver-/, '');
}

/** "handling 4, top-speed 105", in the order of the edition's stats. Guns have lines of their own. */
export function statsLine(edition: string, values: Values): string {
  const keys = [...statFields(editionById(edition)).keys()];
  const given = keys.filter((key) => values[key] !== undefined && !Array.isArray(values[key]));
  return given.map((key) => `${statName(key)} ${showValue(values[key])}`).join(', ');
}

export function showSkill({ name, rating, specializations }: Skill): string {
  const within = specializations.map((one) => (one.rating === undefined ? one.name : `${one.name} ${one.rating}`));
  return `${name} ${rating}${within.length > 0 ? ` (${within.join(', ')})` : ''}`;
}

export function labelled(label: string, text: string, style: Style): string[] {
  return text === '' ? [] : [`${style.bold(style.text(label))} ${style.text(text)}`];
}

export function heading(one: Saved): string {
  const edition = editionById(one.edition);
  const sort = one.kind === 'driver' ? one.npc && 'NPC' : isDroneEntry(edition, one) && 'drone';
  return `${one.name} (${[edition.label, sort, one.active && 'active'].filter(Boolean).join(', ')})`;
}

export function condition(vehicle: SavedVehicle): string {
  const boxes = boxesOf(editionById(vehicle.edition), vehicle);
  const marks = [vehicle.damage >= boxes && 'wrecked', isOfUnknownKind(vehicle) && 'kind unknown'];
  return [`damage ${vehicle.damage}/${boxes}`, ...marks].filter(Boolean).join(', ');
}

/** A pool is one entry, so that a cut never parts it from its terms. */
function poolLine({ title, about, check }: Pool, style: Style): string {
  const [line] = labelled(title, `${checkPhrase(check)}${about ? `, ${about}` : ''}`, style);
  return `${line}\n${style.small(style.text(briefParts(check)))}`;
}

/** The stats that have a line of their own on a driver's card, under each heading. */
const CREW_STATS = {
  Casting: ['magic', 'spellcasting', 'summoning', 'counterspelling', 'tradition', 'drainBonus'],
  Matrix: [
    'deck',
    'deckAttack',
    'deckSleaze',
    'computer',
    'hacking',
    'cybercombat',
    'electronicWarfare',
    'electronics',
  ],
  Crew: [
    ...['firstAid', 'medkit', 'mechanic', 'throwing', 'grenades', 'jammer', 'remoteDeck'],
    ...['navigation', 'survival', 'leadership', 'intimidation', 'etiquette', 'con'],
  ],
};

/** "Manabolt (+2 dice), Chaos (Force 4)". */
function spellsText(values: Values): string {
  const { spells, learned } = z.object(magicianShape).parse(values);
  const shown = spells?.map((name) => {
    const { dice, force } = learned?.find((one) => one.name === name) ?? {};
    const about = [dice && `${signed(dice)} dice`, force && `Force ${force}`].filter(Boolean).join(', ');
    return about ? `${name} (${about})` : name;
  });
  return shown ? shown.join(', ') || 'none that a chase has rules for' : '';
}

function crewLines(edition: string, values: Values, style: Style): string[] {
  const lines = Object.entries(CREW_STATS).map(([label, keys]) =>
    labelled(label, statsLine(edition, Object.fromEntries(keys.map((key) => [key, values[key]]))), style),
  );
  return lines.toSpliced(1, 0, labelled('Spells', spellsText(values), style)).flat();
}

export function driverLines(driver: SavedDriver, style: Style): string[] {
  const edition = editionById(driver.edition);
  const { values, skills, npc } = driver;
  const { skill: general, ...rest } = values;
  const otherwise = general === undefined ? [] : [`any other vehicle ${general}`];
  const ofCrew = Object.values(CREW_STATS).flat();
  const others = Object.entries(skills ? rest : values).filter(([key]) => !ofCrew.includes(key));
  const stats = statsLine(edition.id, Object.fromEntries(others)) || 'all assumed';
  const { chase, seat } = seatedIn(edition, driver);
  // A driver who was typed in has few stats, and pools of assumed ones would pass for their own.
  const pools = driver.sheet ? edition.display.pools(chase, seat, 'person') : [];
  return [
    style.text(edition.skills.figures(seatWith(edition, values).person).join(' · ')),
    ...labelled('Vehicle skills', skills ? [...skills.map(showSkill), ...otherwise].join(', ') || 'none' : '', style),
    ...crewLines(edition.id, values, style),
    ...pools.map((pool) => poolLine(pool, style)),
    ...(driver.sheet
      ? ['', style.small(style.text(`To change by hand, in stats: ${stats}`))]
      : labelled('Stats', stats, style)),
    ...labelled('Drives', npc ? `${npc.name}: ${statsLine(edition.id, npc.values) || 'all assumed'}` : '', style),
    ...labelled('Passengers', npc?.passengers?.map(({ name }) => name).join(', ') ?? '', style),
  ];
}

const ON_ROAD = { offRoadHandling: 'handling', offRoadSpeed: 'topSpeed', offRoadAccel: 'accel' };

/** Leaves out the off-road ratings that are no different. */
function briefly(values: Values): Values {
  const same = Object.entries(ON_ROAD).filter(([offRoad, onRoad]) => values[offRoad] === values[onRoad]);
  return { ...values, ...Object.fromEntries(same.map(([offRoad]) => [offRoad, undefined])) };
}

/** A vehicle, and what its driver rolls in it. */
export function rideLines(driver: SavedDriver, vehicle: SavedVehicle, style: Style): string[] {
  const edition = editionById(driver.edition);
  const { chase, seat } = seatedIn(edition, driver, vehicle);
  const pools = isOfUnknownKind(vehicle) ? [] : edition.display.pools(chase, seat, 'vehicle');
  const name = `${vehicle.name}${vehicle.active ? ' (active)' : ''}`;
  return [
    ...labelled(name, condition(vehicle), style),
    style.small(style.text(statsLine(edition.id, briefly(vehicle.values)))),
    ...pools.map((pool) => poolLine(pool, style)),
  ];
}
