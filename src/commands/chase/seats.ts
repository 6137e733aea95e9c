import type { Entry, Values } from '../../rules/engine/chase/model.ts';
import { isDroneEntry } from '../../rules/engine/chase/one-off.ts';
import { personOfUser } from '../../rules/engine/chase/roster.ts';
import { targetOption } from '../../rules/engine/edition/define.ts';
import { type Result, refuse, refused } from '../../rules/refusal.ts';
import { chaseCommand } from '../core/command.ts';
import type { ChaseContext } from '../core/context.ts';
import { play } from '../core/play.ts';
import type { Reply } from '../core/request.ts';
import { withStats } from '../options/stats.ts';
import { entryParts, linkedOnce, requireRoadworthy, resolveSeat, type SeatSource } from '../saved/resolve.ts';
import { offeringSave } from '../saved/seat.ts';
import { escortOf, playerSide, type SeatChoice, seatOptions } from './entries.ts';

/** Takes a seat, as the active saved driver and vehicle unless others are named. A second seat is a drone escort. */
export async function joinChase(
  context: ChaseContext,
  choice: SeatChoice,
  given: Values,
  privateAck?: string,
): Promise<Result<Reply>> {
  const { edition, chase, actor } = context;
  const found = await resolveSeat(context, choice);
  if (refused(found)) return found;
  const own = personOfUser(chase, actor.user);
  const { ride, crew }: SeatSource = own ? {} : found.active;
  const source = { ride: found.asked.ride ?? ride, crew: found.asked.crew ?? crew };
  const parts = entryParts(source, given);
  const entry: Entry = {
    ...parts,
    name: choice.name ?? source.ride?.name ?? actor.name,
    side: choice.side ?? playerSide(chase),
    driver: { name: actor.name, ...parts.driver, user: actor.user },
  };
  const escort = own && isDroneEntry(edition, entry) ? escortOf(chase, own.id, entry, choice.side) : undefined;
  const entries = linkedOnce(context, [escort ?? entry]);
  if (refused(entries)) return entries;
  const reply =
    requireRoadworthy(edition, source.ride) ?? (await play(context, { kind: 'enter', entries }, { privateAck }));
  const worthSaving = !own && !(entry.saved && entry.driver.saved);
  return worthSaving && !refused(reply) ? offeringSave(context, reply) : reply;
}

export const join = chaseCommand({
  path: 'chase join',
  summary: 'Take a seat at the wheel',
  options: seatOptions,
  run(context, { name, side, vehicle, driver, stats, ...fields }) {
    const values = withStats(fields, stats);
    return refused(values) ? values : joinChase(context, { name, side, vehicle, driver }, values);
  },
});

export const leave = chaseCommand({
  path: 'chase leave',
  summary: 'Give up the chase, or get off',
  options: () => ({ as: targetOption }),
  run(context, { as }) {
    const seat = as ?? personOfUser(context.chase, context.actor.user)?.id;
    return seat === undefined
      ? refuse('You have no seat in this chase, so there is nothing to leave.')
      : play(context, { kind: 'leave', seat });
  },
});
