import { z } from 'zod';
import { copies, defaultStance, firstOrder, templateEntry } from '../../rules/engine/casting.ts';
import { range, targetOption } from '../../rules/engine/define.ts';
import type { Edition } from '../../rules/engine/edition.ts';
import { fieldOf, nameSchema } from '../../rules/engine/fields.ts';
import { isDroneEntry } from '../../rules/engine/loose.ts';
import { type Chase, type Entry, type Id, type Side, STANCES, type Values } from '../../rules/engine/model.ts';
import { isSealed, openPrompts } from '../../rules/engine/prompts.ts';
import { namesIn, personOfUser, seatById } from '../../rules/engine/roster.ts';
import { LIMITS } from '../../rules/limits.ts';
import { type Result, refuse, refused } from '../../rules/refusal.ts';
import { chaseCommand } from '../command.ts';
import type { Table } from '../desk.ts';
import { fieldOptions, flagOption, sideOption } from '../options/common.ts';
import { oneOf } from '../options/kinds.ts';
import { statsOption, withStats } from '../options/stats.ts';
import { play } from '../play.ts';
import type { Reply } from '../request.ts';
import {
  type Cast,
  castFor,
  checkRoadworthy,
  driverOption,
  entryParts,
  linkedOnce,
  vehicleOption,
} from '../saved/casting.ts';
import { offeringSave } from '../saved/seat.ts';

export interface SeatChoice {
  name?: string | undefined;
  side?: Side | undefined;
  vehicle?: string | undefined;
  driver?: string | undefined;
}

function playerSide({ playerSide }: Chase): Side {
  return playerSide ?? 'fleeing';
}

/** Takes a seat, as the active saved driver and vehicle unless others are named. A second seat is a drone escort. */
export async function joinChase(
  table: Table,
  choice: SeatChoice,
  given: Values,
  aside?: string,
): Promise<Result<Reply>> {
  const { edition, chase, actor } = table;
  const found = await castFor(table, choice);
  if (refused(found)) return found;
  const own = personOfUser(chase, actor.user);
  const { ride, crew }: Cast = own ? {} : found.active;
  const cast = { ride: found.asked.ride ?? ride, crew: found.asked.crew ?? crew };
  const parts = entryParts(cast, given);
  const entry: Entry = {
    ...parts,
    name: choice.name ?? cast.ride?.name ?? actor.name,
    side: choice.side ?? playerSide(chase),
    driver: { name: actor.name, ...parts.driver, user: actor.user },
  };
  const escort = own && isDroneEntry(edition, entry) ? escortOf(chase, own.id, entry, choice.side) : undefined;
  const entries = linkedOnce(chase, [escort ?? entry]);
  const reply = checkRoadworthy(edition, cast.ride) ?? (await play(table, { kind: 'enter', entries }, { aside }));
  return refused(reply) || own || (entry.saved && entry.driver.saved) ? reply : offeringSave(table, reply);
}

/** A drone keeps to its owner's side and, unless told otherwise, drives itself as they would. */
function escortOf(chase: Chase, ownerSeat: Id, entry: Entry, wanted: Side | undefined): Entry {
  const { person, vehicle } = seatById(chase, ownerSeat);
  const side = wanted ?? vehicle.side;
  return {
    ...entry,
    side,
    owner: person.id,
    driver: {},
    values: { stance: firstOrder(chase, { side }), ...entry.values },
  };
}

function seatOptions(edition: Edition) {
  const common = { vehicle: vehicleOption, name: nameSchema, side: sideOption, driver: driverOption };
  return { ...common, ...fieldOptions(edition, edition.seatOptions), stats: statsOption() };
}

export const join = chaseCommand({
  path: 'chase join',
  summary: 'Take a seat at the wheel',
  options: seatOptions,
  run(table, { name, side, vehicle, driver, stats, ...fields }) {
    const values = withStats(fields, stats);
    return refused(values) ? values : joinChase(table, { name, side, vehicle, driver }, values);
  },
});

export interface NpcChoice extends SeatChoice {
  template?: string | undefined;
  owner?: Id | undefined;
}

/** An NPC opposes the players unless told otherwise, and its stance follows its side. */
export async function npcEntry(table: Table, choice: NpcChoice, given: Values): Promise<Result<Entry>> {
  const { edition, chase } = table;
  const found = await castFor(table, choice);
  if (refused(found)) return found;
  const { ride, crew } = found.asked;
  const barred = checkRoadworthy(edition, ride);
  if (refused(barred)) return barred;
  const side = choice.side ?? (playerSide(chase) === 'fleeing' ? 'pursuing' : 'fleeing');
  const parts = entryParts(found.asked, given);
  const template = choice.template === undefined ? undefined : edition.templates[choice.template];
  // A vehicle or a saved driver that is named takes the place of the template's own.
  const replaced = { ...(ride && { vehicle: '' }), ...(crew?.saved && { driver: '' }) };
  const base = template && templateEntry(edition, { ...template, ...replaced }, side, parts.values);
  const name = choice.name ?? (ride?.saved ? ride : (base ?? ride))?.name ?? crew?.name ?? 'NPC';
  const entry = { ...base, ...parts, name, side, values: base?.values ?? parts.values };
  if (choice.owner !== undefined) return escortOf(chase, choice.owner, entry, choice.side);
  return { ...entry, values: { stance: defaultStance(chase.mode, side), ...entry.values } };
}

const templateOption = oneOf('template', ({ desk }) => Object.keys(desk.edition.templates));
const stanceOption = z.enum(STANCES);

export const add = chaseCommand({
  path: 'chase add',
  summary: 'Add NPC vehicles (GM)',
  options: (edition) => ({
    template: templateOption,
    ...seatOptions(edition),
    count: range(1, LIMITS.vehicles),
    stance: stanceOption,
    reserve: flagOption,
    owner: targetOption,
  }),
  async run(table, { name, side, vehicle, driver, template, owner, stats, count = 1, reserve, ...fields }) {
    const values = withStats(fields, stats);
    if (refused(values)) return values;
    const entry = await npcEntry(table, { name, side, vehicle, driver, template, owner }, values);
    if (refused(entry)) return entry;
    if (owner !== undefined && !isDroneEntry(table.edition, entry))
      return refuse('Only a drone can have an owner. Pick a drone in vehicle.');
    return play(table, { kind: 'enter', entries: linkedOnce(table.chase, copies(entry, count)), reserve });
  },
});

export const ride = chaseCommand({
  path: 'chase ride',
  summary: 'Ride along as a passenger',
  options: (edition) => ({
    vehicle: targetOption,
    name: nameSchema,
    driver: driverOption,
    ...fieldOptions(
      edition,
      edition.seatOptions.filter((key) => fieldOf(edition, key).of === 'person'),
    ),
    stats: statsOption('person'),
    npc: flagOption,
  }),
  required: ['vehicle'],
  async run(table, { vehicle, name, driver, stats, npc, ...fields }) {
    const { actor } = table;
    const given = withStats(fields, stats);
    if (refused(given)) return given;
    const found = await castFor(table, { driver });
    if (refused(found)) return found;
    const crew = found.asked.crew ?? (npc ? undefined : found.active.crew);
    const rider = { ...crew, name: name ?? crew?.name, values: { ...crew?.values, ...given } };
    return play(table, {
      kind: 'ride',
      vehicle,
      crew: npc ? rider : { ...rider, name: rider.name ?? actor.name, user: actor.user },
    });
  },
});

export const leave = chaseCommand({
  path: 'chase leave',
  summary: 'Give up the chase, or get off',
  options: () => ({ as: targetOption }),
  run(table, { as }) {
    const seat = as ?? personOfUser(table.chase, table.actor.user)?.id;
    return seat === undefined
      ? refuse('You have no seat in this chase, so there is nothing to leave.')
      : play(table, { kind: 'leave', seat });
  },
});

/** Only a GM is shown the reserve. */
function reserveNames({ stored, actor }: Pick<Table, 'actor'> & { stored: Table['stored'] | undefined }): string[] {
  return actor.gm && stored ? stored.chase.reserve.map(({ name }) => name) : [];
}

export const remove = chaseCommand({
  path: 'chase remove',
  summary: 'Take a vehicle or person out (GM)',
  options: () => ({
    vehicle: oneOf('name', ({ desk }) => [
      ...(desk.stored ? namesIn(desk.stored.chase).keys() : []),
      ...reserveNames(desk),
    ]),
  }),
  required: ['vehicle'],
  run(table, { vehicle: name }) {
    const target = namesIn(table.chase).get(name);
    return play(table, target === undefined ? { kind: 'discard', name } : { kind: 'remove', target });
  },
});

export const reveal = chaseCommand({
  path: 'chase reveal',
  summary: 'Bring in the reserve, or reveal sealed choices (GM)',
  options: () => ({ vehicle: oneOf('reserve NPC', ({ desk }) => reserveNames(desk)) }),
  run(table, { vehicle: name }) {
    const forcing = name === undefined && openPrompts(table).some(isSealed);
    return play(table, forcing ? { kind: 'skip' } : { kind: 'reveal', name });
  },
});
