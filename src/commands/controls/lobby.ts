import { z } from 'zod';
import { personOfUser } from '../../rules/engine/chase/roster.ts';
import { checkGm } from '../../rules/engine/play/inputs.ts';
import { type Result, refuse, refused } from '../../rules/refusal.ts';
import { addPanel, type JoinChoice, joinPanel } from '../../views/chase/lobby.ts';
import { parseQuery } from '../../views/controls.ts';
import { joined, type Message } from '../../views/message.ts';
import { npcEntry } from '../chase/npcs.ts';
import { joinChase } from '../chase/seats.ts';
import { type ChaseDesk, shownToCaller } from '../core/context.ts';
import { play } from '../core/play.ts';
import { privately, type Reply } from '../core/request.ts';
import { archetypeOption, stockOption } from '../options/common.ts';
import { parseOptions } from '../options/parse.ts';
import { npcsAmong } from '../saved/resolve.ts';
import { saveSeat } from '../saved/seat.ts';
import { type Handler, replacing, stale } from './handler.ts';

/** Asks for the vehicle or the driver that is neither picked nor saved, and seats them once both are known. */
async function seatOrAsk(desk: ChaseDesk, choice: JoinChoice, aside?: string): Promise<Result<Reply>> {
  const kinds = (await desk.store.garage.active(desk.request, desk.edition.id)).map(({ kind }) => kind);
  const known = (choice.vehicle || kinds.includes('vehicle')) && (choice.driver || kinds.includes('driver'));
  return known ? joinChase(desk, choice, {}, aside) : privately(joinPanel(shownToCaller(desk), choice, kinds));
}

const takeSeat: Handler = async (desk, { ticket, detail }, value) => {
  const picked = parseOptions(
    { vehicle: stockOption, driver: archetypeOption },
    { ...parseQuery(detail), [ticket]: value },
    desk,
  );
  if (refused(picked)) return picked;
  const choice = z.object({ vehicle: z.string().optional(), driver: z.string().optional() }).parse(picked);
  return replacing(await seatOrAsk(desk, choice, 'You are in.'));
};

async function npcPanel(desk: ChaseDesk): Promise<Message> {
  return addPanel(shownToCaller(desk), npcsAmong(await desk.store.garage.all(desk.request), desk.edition));
}

const addNpc: Handler = async (desk, { ticket }, value) => {
  if (ticket === '' && !Object.hasOwn(desk.edition.templates, value)) return stale(desk);
  const entry = await npcEntry(desk, ticket === '' ? { template: value } : { driver: value }, {});
  if (refused(entry)) return entry;
  const again = await npcPanel(desk);
  const reply = await play(desk, { kind: 'enter', entries: [entry] }, { aside: 'Added.' });
  return refused(reply) ? reply : replacing(reply, joined(again, reply.response.message));
};

export const LOBBY_CONTROLS: Record<string, Handler> = {
  join(desk) {
    const own = personOfUser(desk.chase, desk.actor.user);
    return own
      ? refuse(`You are already in this chase as ${own.name}. Use /chase leave to change seats.`)
      : seatOrAsk(desk, {});
  },
  seat: takeSeat,
  save: (desk) => saveSeat(desk, undefined),
  add: async (desk) => checkGm(desk.actor, 'add NPCs') ?? privately(await npcPanel(desk)),
  npc: addNpc,
};
