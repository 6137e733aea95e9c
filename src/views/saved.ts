import type { APIEmbed } from 'discord-api-types/v10';
import { editionById } from '../rules/editions.ts';
import { statFields } from '../rules/engine/chase/fields.ts';
import type { Skill, Values } from '../rules/engine/chase/model.ts';
import { seatWith } from '../rules/engine/chase/one-off.ts';
import { showValue } from '../rules/engine/chase/values.ts';
import type { Edition } from '../rules/engine/edition/edition.ts';
import { boxesOf, type Model, type Saved, type SavedDriver, type SavedVehicle } from '../rules/saved.ts';
import { capital, count, kebab } from '../rules/words.ts';
import { COLORS, type Message, MOST } from './message.ts';
import { escapeMarkdown, fitLines } from './text.ts';

/** Three embeds of this much, with their titles, stay within one message. */
const ROOM = { driver: 1500, vehicles: 2200, notes: 1500 };

/** "handling 4, top-speed 105", in the order of the edition's stats and by the names that `stats` takes. */
function stats(edition: Edition, values: Values): string {
  const given = [...statFields(edition).keys()].filter((key) => values[key] !== undefined);
  return given.map((key) => `${kebab(key).replace(/^driver-/, '')} ${showValue(values[key])}`).join(', ');
}

function showSkill({ name, rating, specializations }: Skill): string {
  const within = specializations.map((one) => (one.rating === undefined ? one.name : `${one.name} ${one.rating}`));
  return `${name} ${rating}${within.length > 0 ? ` (${within.join(', ')})` : ''}`;
}

function labelled(label: string, text: string): string[] {
  return text === '' ? [] : [`**${escapeMarkdown(label)}** ${escapeMarkdown(text)}`];
}

function embed(title: string, lines: readonly string[], room: number, color: number = COLORS.neutral): APIEmbed {
  return { title: escapeMarkdown(title), description: fitLines(lines, room) || undefined, color };
}

function heading({ name, edition, active }: Saved, ...marks: string[]): string {
  return `${name} (${[editionById(edition).label, ...marks, ...(active ? ['active'] : [])].join(', ')})`;
}

function driverEmbed(driver: SavedDriver): APIEmbed {
  const edition = editionById(driver.edition);
  const { values, skills, npc } = driver;
  const { skill: general, ...rest } = values;
  const otherwise = general === undefined ? [] : [`any other vehicle ${general}`];
  const lines = [
    ...labelled('Vehicle skills', skills ? [...skills.map(showSkill), ...otherwise].join(', ') || 'none' : ''),
    ...labelled('Stats', stats(edition, skills ? rest : values) || 'all assumed'),
    ...labelled('So', edition.skills.figures(seatWith(edition, values).person).join(', ')),
    ...labelled('Drives', npc ? `${npc.name}: ${stats(edition, npc.values) || 'all assumed'}` : ''),
    ...labelled('Passengers', npc?.passengers?.map(({ name }) => name).join(', ') ?? ''),
  ];
  return embed(heading(driver, ...(npc ? ['NPC'] : [])), lines, ROOM.driver);
}

function condition(vehicle: SavedVehicle): string {
  const boxes = boxesOf(editionById(vehicle.edition), vehicle);
  return `damage ${vehicle.damage}/${boxes}${vehicle.damage >= boxes ? ', wrecked' : ''}`;
}

function kindMarks(edition: Edition, { values }: Model): string[] {
  return edition.seats.isDrone(seatWith(edition, values).vehicle) ? ['drone'] : [];
}

function vehicleEmbed(vehicle: SavedVehicle): APIEmbed {
  const edition = editionById(vehicle.edition);
  const lines = [
    escapeMarkdown(capital(condition(vehicle))),
    ...labelled('Stats', stats(edition, vehicle.values)),
    ...labelled('Known as', vehicle.knownAs.filter((word) => word !== vehicle.name).join(', ')),
  ];
  return embed(heading(vehicle, ...kindMarks(edition, vehicle)), lines, ROOM.vehicles);
}

/** A sentence on what was done, above the things that it was done to. */
export function savedMessage(said: string, saved: readonly Saved[]): Message {
  const embeds = saved.map((one) => (one.kind === 'driver' ? driverEmbed(one) : vehicleEmbed(one)));
  return { content: escapeMarkdown(said), embeds };
}

function line(one: Saved): string {
  if (one.kind === 'driver') return heading(one, ...(one.npc ? ['NPC'] : []));
  return `${heading(one, ...kindMarks(editionById(one.edition), one))}: ${condition(one)}`;
}

/** A list that is too long for a message comes whole as a file. */
export function savedList(title: string, saved: readonly Saved[]): Message {
  const lines = saved.map(line);
  const marked = lines.map(escapeMarkdown);
  const fits = marked.join('\n').length <= MOST.description;
  return {
    embeds: [embed(`${title}: ${saved.length}`, marked, MOST.description)],
    files: fits ? [] : [{ name: 'list.txt', data: `${lines.join('\n')}\n` }],
  };
}

export interface Imported {
  driver: SavedDriver;
  vehicles: readonly SavedVehicle[];
  notes: readonly string[];
}

/** What was read and what was not. Where the message cannot hold it all, a file does. */
export function importMessage(said: string, { driver, vehicles, notes }: Imported): Message {
  const edition = editionById(driver.edition);
  const rows = vehicles.map((one) => ({
    name: `${one.name}${one.active ? ' (active)' : ''}`,
    text: `${stats(edition, one.values)}, ${condition(one)}`,
  }));
  const whole = rows.flatMap(({ name, text }) => labelled(name, text));
  const marked = notes.map((note) => `- ${escapeMarkdown(note)}`);
  const fits = { vehicles: whole.join('\n').length <= ROOM.vehicles, notes: marked.join('\n').length <= ROOM.notes };
  const listed = fits.vehicles ? whole : rows.map(({ name }) => escapeMarkdown(name));
  const file = [...rows.map(({ name, text }) => `${name}: ${text}`), '', ...notes].join('\n');
  return {
    content: escapeMarkdown(said),
    embeds: [
      driverEmbed(driver),
      embed(vehicles.length === 0 ? 'No vehicles' : count(vehicles.length, 'vehicle'), listed, ROOM.vehicles),
      ...(notes.length > 0 ? [embed('Check these', marked, ROOM.notes, COLORS.waiting)] : []),
    ],
    files: fits.vehicles && fits.notes ? [] : [{ name: 'import.txt', data: `${file}\n` }],
  };
}
