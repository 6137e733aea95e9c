import { z } from 'zod';
import { copies, defaultStance, firstOrder, templateEntry } from '../../rules/engine/casting.ts';
import { range, targetOption } from '../../rules/engine/define.ts';
import type { Edition } from '../../rules/engine/edition.ts';
import { fieldOf, nameSchema } from '../../rules/engine/fields.ts';
import { isDroneEntry } from '../../rules/engine/loose.ts';
import { type Chase, type Entry, type Id, type Side, STANCES, type Values } from '../../rules/engine/model.ts';
import { openPrompts } from '../../rules/engine/prompts.ts';
import { namesIn, personOfUser, seatById } from '../../rules/engine/roster.ts';
import { LIMITS } from '../../rules/limits.ts';
import { type Result, refuse, refused } from '../../rules/refusal.ts';
import { isSealed } from '../../views/prompts.ts';
import { chaseCommand } from '../command.ts';
import type { Table } from '../desk.ts';
import { archetypeOption, fieldOptions, flagOption, sideOption, stockOption } from '../options/common.ts';
import { oneOf } from '../options/kinds.ts';
import { statsOption, withStats } from '../options/stats.ts';
import { play } from '../play.ts';
import type { Reply } from '../request.ts';

export interface SeatChoice {
  name?: string | undefined;
  side?: Side | undefined;
  vehicle?: string | undefined;
  driver?: string | undefined;
}

function readyMade(edition: Edition, { vehicle, driver }: SeatChoice): Values {
  return { ...(vehicle && edition.stock[vehicle]), ...(driver && edition.archetypes[driver]) };
}

function playerSide({ playerSide }: Chase): Side {
  return playerSide ?? 'fleeing';
}

/** Takes a seat. For someone who has one, a drone becomes their escort. */
export function joinChase(table: Table, choice: SeatChoice, given: Values, aside?: string): Promise<Result<Reply>> {
  const { edition, chase, actor } = table;
  const values = { ...readyMade(edition, choice), ...given };
  const own = personOfUser(chase, actor.user);
  const name = choice.name ?? choice.vehicle ?? actor.name;
  const entry: Entry = {
    name,
    side: choice.side ?? playerSide(chase),
    values,
    driver: { name: actor.name, user: actor.user },
  };
  const escort = own && isDroneEntry(edition, entry) ? escortOf(chase, own.id, entry, choice.side) : undefined;
  return play(table, { kind: 'enter', entries: [escort ?? entry] }, { aside });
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
  const common = { vehicle: stockOption, name: nameSchema, side: sideOption, driver: archetypeOption };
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
export function npcEntry({ edition, chase }: Table, choice: NpcChoice, given: Values): Entry {
  const side = choice.side ?? (playerSide(chase) === 'fleeing' ? 'pursuing' : 'fleeing');
  const values = { ...readyMade(edition, choice), ...given };
  const template = choice.template === undefined ? undefined : edition.templates[choice.template];
  const base = template
    ? templateEntry(edition, template, side, values)
    : { name: choice.vehicle ?? 'NPC', side, values, driver: {} };
  const entry = { ...base, name: choice.name ?? base.name };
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
  run(table, { name, side, vehicle, driver, template, owner, stats, count = 1, reserve, ...fields }) {
    const values = withStats(fields, stats);
    if (refused(values)) return values;
    const entry = npcEntry(table, { name, side, vehicle, driver, template, owner }, values);
    if (owner !== undefined && !isDroneEntry(table.edition, entry))
      return refuse('Only a drone can have an owner. Pick a drone in vehicle.');
    return play(table, { kind: 'enter', entries: copies(entry, count), reserve });
  },
});

export const ride = chaseCommand({
  path: 'chase ride',
  summary: 'Ride along as a passenger',
  options: (edition) => ({
    vehicle: targetOption,
    name: nameSchema,
    driver: archetypeOption,
    ...fieldOptions(
      edition,
      edition.seatOptions.filter((key) => fieldOf(edition, key).of === 'person'),
    ),
    stats: statsOption('person'),
    npc: flagOption,
  }),
  required: ['vehicle'],
  run(table, { vehicle, name, driver, stats, npc, ...fields }) {
    const { edition, actor } = table;
    const given = withStats(fields, stats);
    if (refused(given)) return given;
    const values = { ...readyMade(edition, { driver }), ...given };
    return play(table, {
      kind: 'ride',
      vehicle,
      crew: npc ? { name, values } : { name: name ?? actor.name, user: actor.user, values },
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
