/** What a player's vehicle and an NPC's have in common as they enter. */
import type * as z from 'zod';
import { nameSchema } from '../../rules/engine/chase/fields.ts';
import type { Id, Side } from '../../rules/engine/chase/kinds.ts';
import type { Chase, Entry, Values } from '../../rules/engine/chase/model.ts';
import { seatById } from '../../rules/engine/chase/roster.ts';
import type { Edition } from '../../rules/engine/edition/edition.ts';
import { defaultStance } from '../../rules/engine/edition/scenes.ts';
import { fieldOptions, sideOption } from '../options/common.ts';
import { statsOption } from '../options/stats.ts';
import { driverOption, vehicleOption } from '../saved/resolve.ts';

export interface SeatChoice {
  name?: string | undefined;
  side?: Side | undefined;
  vehicle?: string | undefined;
  driver?: string | undefined;
}

export function playerSide({ playerSide }: Chase): Side {
  return playerSide ?? 'fleeing';
}

/** A drone keeps to its owner's side and, unless told otherwise, stays beside them and fires at what it can. */
export function escortOf(chase: Chase, ownerSeat: Id, entry: Entry, wanted: Side | undefined): Entry {
  const { person, vehicle } = seatById(chase, ownerSeat);
  const side = wanted ?? vehicle.side;
  return {
    ...entry,
    side,
    owner: person.id,
    driver: {},
    values: { stance: defaultStance(chase.mode, side), ...entry.values },
  };
}

const SEAT_OPTIONS = { vehicle: vehicleOption, name: nameSchema, side: sideOption, driver: driverOption };

/** The options of `/chase join` and `/chase add`. */
export function seatOptions(edition: Edition): typeof SEAT_OPTIONS & { stats: z.ZodType<Values> } {
  return { ...SEAT_OPTIONS, ...fieldOptions(edition, edition.seatOptions), stats: statsOption() };
}
