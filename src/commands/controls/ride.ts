import type { Vehicle } from '../../rules/engine/chase/model.ts';
import { driverOf, findVehicle, isIn } from '../../rules/engine/chase/roster.ts';
import { requireUnseated } from '../../rules/engine/common/arrivals.ts';
import type { Game } from '../../rules/engine/edition/edition.ts';
import { refuse, refused } from '../../rules/refusal.ts';
import { driversAmong } from '../../rules/saved.ts';
import { NAMED, riderPanel, vehiclePanel } from '../../views/chase/ride.ts';
import type { Message } from '../../views/message.ts';
import { playerSide } from '../chase/entries.ts';
import { playedBy } from '../chase/ride.ts';
import { type ChaseContext, callerView } from '../core/context.ts';
import { play } from '../core/play.ts';
import { privately } from '../core/request.ts';
import { resolveSeat } from '../saved/resolve.ts';
import { type Handler, type Handlers, redrawn, replacing } from './handler.ts';

const NO_VEHICLE = refuse(
  'There is no vehicle of the team to ride in yet. Wait for a driver, or press Join to be one.',
);
const GONE = refuse('That vehicle is no longer in the chase. Press Ride again.');

/** The players' vehicles that have seats, and those of NPCs on their side, such as a hired driver. */
function teamVehicles({ edition, chase }: Game): Vehicle[] {
  const isTeams = (vehicle: Vehicle): boolean =>
    driverOf(chase, vehicle).user !== undefined || (chase.mode !== 'race' && vehicle.side === playerSide(chase));
  const hasSeats = (vehicle: Vehicle): boolean =>
    !edition.seats.isDrone(vehicle) && vehicle.stats.type !== 'pedestrian';
  return chase.vehicles.filter((vehicle) => isIn(vehicle) && hasSeats(vehicle) && isTeams(vehicle));
}

async function askWho(context: ChaseContext, vehicle: Vehicle): Promise<Message> {
  const saved = driversAmong(await context.store.garage.all(context.request), context.edition);
  return riderPanel(
    callerView(context),
    vehicle,
    saved.filter(({ npc }) => !npc),
  );
}

/** The button, and the select of vehicles that it opens where there is a choice. */
const pickVehicle: Handler = async (context, _, picked) => {
  const vehicles = requireUnseated(context, context.actor.user) ?? teamVehicles(context);
  if (refused(vehicles)) return vehicles;
  if (picked !== '') {
    const vehicle = vehicles.find(({ id }) => `${id}` === picked);
    return vehicle ? replacing(privately(await askWho(context, vehicle))) : GONE;
  }
  const [first, second] = vehicles;
  if (!first) return NO_VEHICLE;
  return privately(second ? vehiclePanel(callerView(context), vehicles) : await askWho(context, first));
};

const takeSeat: Handler = async (context, { ticket }, picked) => {
  const vehicle = findVehicle(context.chase, Number(ticket));
  if (!vehicle || !isIn(vehicle)) return GONE;
  const driver = picked.startsWith(NAMED) ? picked.slice(NAMED.length) : undefined;
  const found = await resolveSeat(context, { driver });
  const reply = refused(found)
    ? found
    : await play(
        context,
        { kind: 'ride', vehicle: vehicle.id, crew: playedBy(context.actor, found.asked.crew) },
        { privateAck: 'You are in.' },
      );
  return refused(reply) ? redrawn(reply, await askWho(context, vehicle)) : replacing(reply);
};

export const RIDE_CONTROLS = { ride: pickVehicle, rider: takeSeat } satisfies Handlers;
