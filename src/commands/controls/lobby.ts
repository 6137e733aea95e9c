import * as z from 'zod';
import { personOfUser } from '../../rules/engine/chase/roster.ts';
import { requireGm } from '../../rules/engine/play/inputs.ts';
import { type Result, refuse, refused } from '../../rules/refusal.ts';
import { addPanel, type JoinChoice, joinPanel } from '../../views/chase/lobby.ts';
import { parseQuery } from '../../views/controls.ts';
import { joined, type Message } from '../../views/message.ts';
import { npcEntry } from '../chase/npcs.ts';
import { joinChase } from '../chase/seats.ts';
import { type ChaseContext, callerView } from '../core/context.ts';
import { play } from '../core/play.ts';
import { privately, type Reply } from '../core/request.ts';
import { archetypeOption, stockOption } from '../options/common.ts';
import { parseOptions } from '../options/parse.ts';
import { npcsAmong } from '../saved/resolve.ts';
import { saveSeat } from '../saved/seat.ts';
import type { Handlers } from './handler.ts';
import { type Handler, redrawn, replacing, stale } from './handler.ts';

/** Asks for the vehicle or the driver that is neither picked nor saved, and seats them once both are known. */
async function seatOrAsk(context: ChaseContext, choice: JoinChoice, privateAck?: string): Promise<Result<Reply>> {
  const kinds = (await context.store.garage.active(context.request, context.edition.id)).map(({ kind }) => kind);
  const known = (choice.vehicle || kinds.includes('vehicle')) && (choice.driver || kinds.includes('driver'));
  return known ? joinChase(context, choice, {}, privateAck) : privately(joinPanel(callerView(context), choice, kinds));
}

const takeSeat: Handler = async (context, { ticket, detail }, value) => {
  const picked = parseOptions(
    { vehicle: stockOption, driver: archetypeOption },
    { ...parseQuery(detail), [ticket]: value },
    context,
  );
  if (refused(picked)) return picked;
  const choice = z.object({ vehicle: z.string().optional(), driver: z.string().optional() }).parse(picked);
  const reply = await seatOrAsk(context, choice, 'You are in.');
  return refused(reply)
    ? redrawn(reply, joinPanel(callerView(context), { ...choice, [ticket]: undefined }, []))
    : replacing(reply);
};

async function npcPanel(context: ChaseContext): Promise<Message> {
  return addPanel(callerView(context), npcsAmong(await context.store.garage.all(context.request), context.edition));
}

const addNpc: Handler = async (context, { ticket }, value) => {
  if (ticket === '' && !Object.hasOwn(context.edition.data.templates, value)) return stale(context);
  const entry = await npcEntry(context, ticket === '' ? { template: value } : { driver: value }, {});
  const again = await npcPanel(context);
  const reply = refused(entry)
    ? entry
    : await play(context, { kind: 'enter', entries: [entry] }, { privateAck: 'Added.' });
  return refused(reply) ? redrawn(reply, again) : replacing(reply, joined(again, reply.response.message));
};

export const LOBBY_CONTROLS = {
  join(context) {
    const own = personOfUser(context.chase, context.actor.user);
    return own
      ? refuse(`You are already in this chase as ${own.name}. Use /chase leave to change seats.`)
      : seatOrAsk(context, {});
  },
  seat: takeSeat,
  save: (context) => saveSeat(context, undefined),
  add: async (context) => requireGm(context.actor, 'add NPCs') ?? privately(await npcPanel(context)),
  npc: addNpc,
} satisfies Handlers;
