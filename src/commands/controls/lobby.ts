import { z } from 'zod';
import { checkGm } from '../../rules/engine/inputs.ts';
import { personOfUser } from '../../rules/engine/roster.ts';
import { type Result, refuse, refused } from '../../rules/refusal.ts';
import { parseQuery } from '../../views/controls.ts';
import { addPanel, type JoinChoice, joinPanel } from '../../views/lobby.ts';
import { joined, type Message } from '../../views/message.ts';
import { npcEntry } from '../chase/npcs.ts';
import { joinChase } from '../chase/seats.ts';
import { shownToCaller, type Table } from '../desk.ts';
import { archetypeOption, stockOption } from '../options/common.ts';
import { parseOptions } from '../options/parse.ts';
import { play } from '../play.ts';
import { privately, type Reply } from '../request.ts';
import { npcsAmong } from '../saved/casting.ts';
import { saveSeat } from '../saved/seat.ts';
import { type Handler, replacing, stale } from './handler.ts';

/** Asks for the vehicle or the driver that is neither picked nor saved, and seats them once both are known. */
async function seatOrAsk(table: Table, choice: JoinChoice, aside?: string): Promise<Result<Reply>> {
  const kinds = (await table.store.garage.active(table.request, table.edition.id)).map(({ kind }) => kind);
  const known = (choice.vehicle || kinds.includes('vehicle')) && (choice.driver || kinds.includes('driver'));
  return known ? joinChase(table, choice, {}, aside) : privately(joinPanel(shownToCaller(table), choice, kinds));
}

const takeSeat: Handler = async (table, { ticket, detail }, value) => {
  const picked = parseOptions(
    { vehicle: stockOption, driver: archetypeOption },
    { ...parseQuery(detail), [ticket]: value },
    table,
  );
  if (refused(picked)) return picked;
  const choice = z.object({ vehicle: z.string().optional(), driver: z.string().optional() }).parse(picked);
  return replacing(await seatOrAsk(table, choice, 'You are in.'));
};

async function npcPanel(table: Table): Promise<Message> {
  return addPanel(shownToCaller(table), npcsAmong(await table.store.garage.all(table.request), table.edition));
}

const addNpc: Handler = async (table, { ticket }, value) => {
  if (ticket === '' && !Object.hasOwn(table.edition.templates, value)) return stale(table);
  const entry = await npcEntry(table, ticket === '' ? { template: value } : { driver: value }, {});
  if (refused(entry)) return entry;
  const again = await npcPanel(table);
  const reply = await play(table, { kind: 'enter', entries: [entry] }, { aside: 'Added.' });
  return refused(reply) ? reply : replacing(reply, joined(again, reply.response.message));
};

export const LOBBY_CONTROLS: Record<string, Handler> = {
  join(table) {
    const own = personOfUser(table.chase, table.actor.user);
    return own
      ? refuse(`You are already in this chase as ${own.name}. Use /chase leave to change seats.`)
      : seatOrAsk(table, {});
  },
  seat: takeSeat,
  save: (table) => saveSeat(table, undefined),
  add: async (table) => checkGm(table.actor, 'add NPCs') ?? privately(await npcPanel(table)),
  npc: addNpc,
};
