import { optionsOf, ruleOf } from '../../rules/engine/action-rules.ts';
import type { Move } from '../../rules/engine/edition.ts';
import { fieldsOf } from '../../rules/engine/fields.ts';
import { checkControl, checkGm } from '../../rules/engine/inputs.ts';
import type { Seat } from '../../rules/engine/model.ts';
import { seatOf } from '../../rules/engine/roster.ts';
import { type Result, refused } from '../../rules/refusal.ts';
import { call } from '../../views/call.ts';
import { parseMove, parseQuery, seatTicket } from '../../views/controls.ts';
import { unpinged } from '../../views/message.ts';
import { panel } from '../../views/panel.ts';
import { choicePanel } from '../../views/prompts.ts';
import { attempt } from '../attempt.ts';
import { shownToCaller, type Table, tableOf } from '../desk.ts';
import { parseOptions } from '../options/parse.ts';
import { play } from '../play.ts';
import { privately, type Reply } from '../request.ts';
import { promptFor, seatFor } from '../seating.ts';
import { type Handler, replacing, stale } from './handler.ts';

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
    return refused(move) ? move : attempt(table, { seat, move, show });
  });
}

function showPanel(table: Table, seat: Seat, picked: string): Result<Reply> {
  const move = picked === '' ? undefined : readMove(table, picked);
  return refused(move) ? move : replacing(privately(panel(shownToCaller(table), seat, move)));
}

const openPanel: SeatHandler = (table, seat) => privately(panel(shownToCaller(table), seat));

/** The More or Answer button that several people share. */
function openOwn(table: Table): Result<Reply> {
  const prompt = promptFor(table);
  if (prompt?.kind === 'choose') return privately(choicePanel(shownToCaller(table), prompt, prompt.ask));
  if (prompt) return privately(unpinged(call(shownToCaller(table), [prompt])));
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

const callForTest: SeatHandler = (table, seat, test) => {
  const move = checkGm(table.actor, 'call for that') ?? readMove(table, test);
  return refused(move) ? move : attempt(table, { seat, move });
};

export const SEAT_CONTROLS: Record<string, Handler> = {
  act: acting('public'),
  secret: acting('secret'),
  offer: onSeat(callForTest),
  more: (table, control, value) => (control.ticket === '' ? openOwn(table) : onSeat(openPanel)(table, control, value)),
  panel: onSeat((table, seat, _, value) => showPanel(table, seat, value)),
  switch: onSeat(flip),
};
