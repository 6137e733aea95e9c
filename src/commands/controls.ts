import { z } from 'zod';
import { optionsOf, ruleOf } from '../rules/engine/action-rules.ts';
import type { Move } from '../rules/engine/edition.ts';
import { project } from '../rules/engine/events.ts';
import { fieldsOf } from '../rules/engine/fields.ts';
import { checkControl, checkGm } from '../rules/engine/inputs.ts';
import type { Seat } from '../rules/engine/model.ts';
import { openPrompts } from '../rules/engine/prompts.ts';
import { poolOption } from '../rules/engine/rolls.ts';
import { personOfUser, seatOf } from '../rules/engine/roster.ts';
import { type Result, refuse, refused } from '../rules/refusal.ts';
import { call } from '../views/call.ts';
import { type Control, parseMove, parseQuery, seatTicket, turnTicket } from '../views/controls.ts';
import { tell } from '../views/events.ts';
import { addPanel, type JoinChoice, joinPanel } from '../views/lobby.ts';
import { isEmpty, joined, type Message, notice } from '../views/message.ts';
import { panel } from '../views/panel.ts';
import { choicePanel } from '../views/prompts.ts';
import { answer, attempt } from './attempt.ts';
import { joinChase, npcEntry } from './chase/seats.ts';
import { endChase, nextTurn } from './chase/turns.ts';
import { callerViewer, shownToCaller, type Table, tableOf } from './desk.ts';
import { archetypeOption, stockOption } from './options/common.ts';
import { parseOptions } from './options/parse.ts';
import { play } from './play.ts';
import { privately, type Reply } from './request.ts';
import { npcsAmong } from './saved/casting.ts';
import { saveSeat } from './saved/seat.ts';
import { promptFor, seatFor } from './seating.ts';

/** `value` is what was picked in a select. */
type Handler = (table: Table, control: Control, value: string) => Promise<Result<Reply>> | Result<Reply>;

/** A button whose moment has passed does nothing, and shows how things stand now. */
function stale(table: Table): Reply {
  const now = { ...call(shownToCaller(table)), pings: [] };
  return privately(joined({ content: 'That button is out of date, so nothing was done. As things stand:' }, now));
}

function inPlace(message: Message): Reply {
  return { ...privately(message), replaces: true };
}

function replacing(reply: Result<Reply>, message?: Message): Result<Reply> {
  return refused(reply)
    ? reply
    : { ...reply, replaces: true, response: { ...reply.response, message: message ?? reply.response.message } };
}

/** For a control that an undo makes stale, and that uses up the ticket given here. */
function usingUp(ticketNow: (table: Table) => string, handler: Handler): Handler {
  return (table, control, value) =>
    control.epoch === table.stored.epoch && control.ticket === ticketNow(table)
      ? handler(table, control, value)
      : stale(table);
}

const onTurn = (handler: Handler): Handler => usingUp(({ chase }) => turnTicket(chase), handler);

type SeatHandler = (table: Table, seat: Seat, detail: string, value: string) => ReturnType<Handler>;

function onSeat(handler: SeatHandler): Handler {
  return (table, { epoch, ticket, detail }, value) => {
    const { chase, stored, actor } = table;
    const person = chase.people.find((one) => seatTicket(chase, one) === ticket);
    if (!person || epoch !== stored.epoch) return stale(table);
    return checkControl(actor, person) ?? handler(table, seatOf(chase, person), detail, value);
  };
}

/** A move from a control is checked as strictly as one that was typed. */
function readMove(table: Table, text: string): Result<Move> {
  const { action, given } = parseMove(text);
  const rule = ruleOf(table.edition, action);
  const options = refused(rule) ? rule : parseOptions(optionsOf(table.edition, rule), given, table);
  return refused(options) ? options : { action, options };
}

function acting(show: string): Handler {
  return onSeat((table, seat, detail) => {
    const move = readMove(table, detail);
    return refused(move) ? move : attempt(table, seat, move, { show });
  });
}

function showPanel(table: Table, seat: Seat, picked: string): Result<Reply> {
  const move = picked === '' ? undefined : readMove(table, picked);
  return refused(move) ? move : inPlace(panel(shownToCaller(table), seat, move));
}

const openPanel: SeatHandler = (table, seat) => privately(panel(shownToCaller(table), seat));

/** The More or Answer button that several people share. */
function openOwn(table: Table): Result<Reply> {
  const prompt = promptFor(table, undefined, true);
  if (prompt?.kind === 'choose') return privately(choicePanel(shownToCaller(table), prompt, prompt.ask));
  if (prompt) return privately({ ...call(shownToCaller(table), [prompt]), pings: [] });
  const seat = seatFor(table, undefined);
  return refused(seat) ? seat : privately(panel(shownToCaller(table), seat));
}

const flip: SeatHandler = async (table, seat, detail) => {
  const [setting = '', picked = ''] = detail.split('/');
  const switches = [...fieldsOf(table.edition)].flatMap(([key, { cost, schema }]) => (cost ? [[key, schema]] : []));
  const values = parseOptions(Object.fromEntries(switches), parseQuery(setting), table);
  if (refused(values)) return values;
  const reply = await play(table, { kind: 'orders', seat: seat.person.id, values }, { aside: 'Switched.' });
  const stored = await table.store.chases.byId(table.stored.id);
  const person = stored?.chase.people.find(({ id }) => id === seat.person.id);
  const fresh = stored && person && showPanel(tableOf(table, stored), seatOf(stored.chase, person), picked);
  return replacing(reply, fresh && !refused(fresh) ? fresh.response.message : undefined);
};

const ANSWER_OPTIONS = { pool: poolOption, choice: z.string().max(64) };

const answerButton: Handler = (table, { epoch, ticket, detail }) => {
  const prompt = openPrompts(table).find(({ id }) => id === ticket);
  if (!prompt || epoch !== table.stored.epoch) return stale(table);
  const options = parseOptions(ANSWER_OPTIONS, parseQuery(detail), table);
  return refused(options) ? options : answer(table, prompt, options);
};

/** The buttons of a choice are shared, and each click answers for the clicker, with their usual pool dice. */
const choose = usingUp(
  ({ chase }) => `${chase.queue[0]?.id}`,
  (table, { detail: choice }) => {
    const prompt = promptFor(table, undefined, false);
    if (prompt?.kind !== 'choose')
      return refuse('No choice is waiting for you. A GM can answer for a player with /act answer and as.');
    const { repeat, pool } = prompt.ask;
    if (choice === '')
      return repeat ? answer(table, prompt, { ...repeat }) : refuse('You have no earlier choice to repeat. Pick one.');
    return answer(table, prompt, { choice, pool: Math.min(pool?.max ?? 0, repeat?.pool ?? pool?.suggested ?? 0) });
  },
);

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

function details(table: Table, entries: readonly { events: Parameters<typeof project>[0] }[], routine: boolean): Reply {
  const events = project(
    entries.flatMap((entry) => entry.events),
    callerViewer(table),
  );
  const told = tell(
    events.filter(({ weight }) => (weight === 'routine') === routine),
    { detailed: true },
  );
  return privately(isEmpty(told) ? notice('There are no rolls to show for that.') : told);
}

/** These only read the log, so they work after the chase has ended. */
export const LOOKS: Readonly<Record<string, Handler>> = {
  async details(table, { ticket }) {
    const entry = await table.store.log.entry(ticket);
    return details(table, entry?.chaseId === table.stored.id ? [entry] : [], false);
  },
  async rolls(table, { ticket }) {
    const entries = await table.store.log.of(table.stored.id, Number.parseInt(ticket, 10) % 1e9 || 0);
    return details(
      table,
      entries.filter(({ undone }) => !undone),
      true,
    );
  },
};

/** What each button and select of a running chase does, by the name in its custom id. */
export const CONTROLS: Readonly<Record<string, Handler>> = {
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
  next: onTurn((table) => nextTurn(table, undefined, false)),
  advance: onTurn((table, { detail }) => nextTurn(table, table.edition.terrain.safeParse(detail).data, true)),
  terrain: onTurn((table, _, value) => {
    const terrain = table.edition.terrain.safeParse(value).data;
    return terrain === undefined ? stale(table) : play(table, { kind: 'next-terrain', terrain });
  }),
  end: (table) => endChase(table, false),
  finish: usingUp(
    () => '',
    (table) => endChase(table, true),
  ),
  act: acting('public'),
  secret: acting('secret'),
  offer: onSeat((table, seat, test) => {
    const move = readMove(table, test);
    return checkGm(table.actor, 'call for that') ?? (refused(move) ? move : attempt(table, seat, move, {}));
  }),
  more: (table, control, value) => (control.ticket === '' ? openOwn(table) : onSeat(openPanel)(table, control, value)),
  panel: onSeat((table, seat, _, value) => showPanel(table, seat, value)),
  switch: onSeat(flip),
  answer: answerButton,
  choose,
};
