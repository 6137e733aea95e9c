/** Saving a seat of the chase: the Save button, and `/driver save as:`. */

import { statFields } from '../../rules/engine/chase/fields.ts';
import type { Id } from '../../rules/engine/chase/kinds.ts';
import { FIELD } from '../../rules/engine/chase/kinds.ts';
import type { Chase, Seat, Values } from '../../rules/engine/chase/model.ts';
import { freeName, goesByType } from '../../rules/engine/chase/names.ts';
import { withoutOverrides } from '../../rules/engine/chase/overrides.ts';
import { findVehicle, occupantsOf, personOfUser, seatById } from '../../rules/engine/chase/roster.ts';
import type { Edition } from '../../rules/engine/edition/edition.ts';
import { requireGm } from '../../rules/engine/play/inputs.ts';
import { type Result, refuse, refused } from '../../rules/refusal.ts';
import { driversAmong, type Saved, vehiclesAmong } from '../../rules/saved.ts';
import { kebab, list } from '../../rules/words.ts';
import { controlId } from '../../views/controls.ts';
import { button, buttonRow, MOST } from '../../views/message.ts';
import { savedMessage } from '../../views/saved.ts';
import type { ChaseContext } from '../core/context.ts';
import { play } from '../core/play.ts';
import { privately, type Reply } from '../core/request.ts';
import { activated, newDriver, newVehicle, type Revision, typedAs } from './lookup.ts';
import { withOwnVehicle } from './owners.ts';

/** A test outside a chase cannot do without these, so they are saved even where they were assumed. */
const NEEDED: readonly string[] = [FIELD.skill, FIELD.handling];

function statsOf(edition: Edition, chase: Chase, seat: Seat, of: 'vehicle' | 'person'): Values {
  const { person } = seat;
  const fitted = person.skills ? edition.skills.keys : [];
  const kept = [...statFields(edition)].filter(([key, field]) => {
    const needed = NEEDED.includes(key) && !(of === 'person' && person.autopilot);
    return field.of === of && !fitted.includes(key) && (needed || !seat[of].assumed.includes(key));
  });
  return Object.fromEntries(kept.map(([key, { get }]) => [key, get(seat, chase)]));
}

function names(things: readonly Saved[]): string[] {
  return things.map(({ name }) => name);
}

function keepNpc(
  { edition }: ChaseContext,
  chase: Chase,
  seat: Seat,
  saved: Saved[],
  name: string | undefined,
): Revision {
  const { person, vehicle } = seat;
  const drivers = driversAmong(saved, edition);
  const npcs = drivers.filter(({ npc }) => npc);
  const old = name === undefined ? npcs.find(({ id }) => id === person.saved) : typedAs(npcs, name);
  const passengers = occupantsOf(chase, vehicle)
    .filter((one) => one !== person && one.user === undefined)
    .map((one) => {
      const values = statsOf(edition, chase, { person: one, vehicle }, 'person');
      return { name: one.name, skills: one.skills, values };
    });
  const values = statsOf(edition, chase, seat, 'vehicle');
  const own = goesByType({ edition, chase }, person) ? vehicle.name : person.name;
  const base = old ?? newDriver(edition, freeName(name ?? own, names(drivers)));
  const vehicleName = vehicle.name === own ? base.name : vehicle.name;
  const npc = { name: vehicleName, values, knownAs: vehicle.knownAs ?? [], passengers };
  const put = [{ ...base, values: statsOf(edition, chase, seat, 'person'), skills: person.skills, npc }];
  return { put, said: `Saved. Bring ${base.name} into any chase with Add NPC, or with vehicle in /chase add.` };
}

/** What the seat was made from is brought up to date. Nothing else is overwritten. */
function keepOwn(
  { edition }: ChaseContext,
  chase: Chase,
  seat: Seat,
  saved: Saved[],
  name: string | undefined,
): Revision {
  const { person, vehicle } = seat;
  const drivers = driversAmong(saved, edition).filter(({ npc, id }) => !npc || id !== person.saved);
  const vehicles = vehiclesAmong(saved, edition);
  const oldVehicle = vehicles.find(({ id }) => id === vehicle.saved);
  // Taking the wheel of a vehicle from someone else's garage does not make it one's own.
  const drives = (vehicle.driver === person.id || !person.aboard) && oldVehicle?.id === vehicle.saved;
  const ride = activated({
    ...(oldVehicle ?? {
      ...newVehicle(edition, freeName(vehicle.name, names(vehicles))),
      knownAs: vehicle.knownAs ?? [],
    }),
    values: statsOf(edition, chase, seat, 'vehicle'),
  });
  const oldDriver = name === undefined ? drivers.find(({ id }) => id === person.saved) : typedAs(drivers, name);
  const taken = names(driversAmong(saved, edition));
  const base = oldDriver ?? newDriver(edition, freeName(name ?? person.name, taken));
  const driver = activated({
    ...base,
    values: { ...base.values, ...statsOf(edition, chase, seat, 'person') },
    skills: base.skills ?? person.skills,
    usual: drives ? ride.id : base.usual,
  });
  const put = drives ? [driver, ride] : [driver];
  const assumed = NEEDED.filter((key) => [...person.assumed, ...(drives ? vehicle.assumed : [])].includes(key));
  const caution = assumed.length > 0 ? ` Check ${list(assumed.map(kebab))}, which nobody had given.` : '';
  const said = `Saved for your next chase.${caution} Change the numbers with /driver save and /garage add.`;
  return withOwnVehicle(saved, { put, shown: put, activate: put, said });
}

/** Saves the caller's own seat, or for a GM an NPC's. Another player's is theirs alone to save. */
export async function saveSeat(context: ChaseContext, seatId: Id | undefined, name?: string): Promise<Result<Reply>> {
  const { store, actor, request } = context;
  const id = seatId ?? personOfUser(context.chase, actor.user)?.id;
  if (id === undefined) return refuse('You have no seat in this chase to save. Take one with /chase join.');
  const { chase } = withoutOverrides(context);
  const { person, vehicle } = seatById(chase, id);
  const own = person.user === actor.user;
  if (!own && person.user !== undefined) return refuse(`${person.name} is a player's seat, which only they can save.`);
  if (own && person.autopilot) return refuse(`${person.name} drives itself. Keep a drone with /garage add.`);
  const barred = own ? undefined : requireGm(actor, 'save an NPC');
  if (refused(barred)) return barred;
  const seat = { person, vehicle: findVehicle(chase, person.vehicle) ?? vehicle };
  const kept = await store.garage.change(request, (saved) =>
    (own ? keepOwn : keepNpc)(context, chase, seat, saved, name),
  );
  if (refused(kept)) return kept;
  const { put = [], shown = put, said } = kept;
  if (own) await linkSeat(context, seat, shown);
  return privately(savedMessage(said, shown));
}

/** The garage is written first. If this then fails, the seat is saved but not tied to it, and Save can be pressed again. */
async function linkSeat(
  context: ChaseContext,
  { person, vehicle }: Seat,
  [driver, ride]: readonly Saved[],
): Promise<void> {
  if (driver?.id === person.saved && (!ride || ride.id === vehicle.saved)) return;
  await play(context, { kind: 'link', seat: person.id, driver: driver?.id, vehicle: ride?.id });
}

/** Adds Save to the response to taking a seat. */
export function offeringSave(context: ChaseContext, reply: Reply): Reply {
  const { message, boardOf } = reply.response;
  const rows = message.components ?? [];
  if (boardOf || rows.length >= MOST.rows) return reply;
  const components = [...rows, ...buttonRow([button('Save', controlId(context.stored, 'save'))])];
  return { ...reply, response: { ...reply.response, message: { ...message, components } } };
}
