import { fieldsOf } from '../../rules/engine/chase/fields.ts';
import type { Seat } from '../../rules/engine/chase/model.ts';
import { seatOf } from '../../rules/engine/chase/roster.ts';
import type { Move } from '../../rules/engine/edition/edition.ts';
import { optionsOf, ruleOf } from '../../rules/engine/play/action-rules.ts';
import { checkControl, checkGm } from '../../rules/engine/play/inputs.ts';
import { type Result, refused } from '../../rules/refusal.ts';
import { panel } from '../../views/chase/panel.ts';
import { choicePanel } from '../../views/chase/prompts.ts';
import { call } from '../../views/chase/whos-up.ts';
import { parseMove, parseQuery, seatTicket } from '../../views/controls.ts';
import { unpinged } from '../../views/message.ts';
import { attempt } from '../act/attempt.ts';
import { promptFor, seatFor } from '../act/seating.ts';
import { type ChaseDesk, shownToCaller, withChase } from '../core/context.ts';
import { play } from '../core/play.ts';
import { privately, type Reply } from '../core/request.ts';
import { parseOptions } from '../options/parse.ts';
import { type Handler, replacing, stale } from './handler.ts';

type SeatHandler = (desk: ChaseDesk, seat: Seat, detail: string, value: string) => ReturnType<Handler>;

function onSeat(handler: SeatHandler): Handler {
  return (desk, { epoch, ticket, detail }, value) => {
    const { chase, stored, actor } = desk;
    const person = chase.people.find((one) => seatTicket(chase, one) === ticket);
    if (!person || epoch !== stored.epoch) return stale(desk);
    return checkControl(actor, person) ?? handler(desk, seatOf(chase, person), detail, value);
  };
}

/** A move from a control is checked as strictly as one that was typed. */
function readMove(desk: ChaseDesk, text: string): Result<Move> {
  const { action, given } = parseMove(text);
  const rule = ruleOf(desk.edition, action);
  const options = refused(rule) ? rule : parseOptions(optionsOf(desk.edition, rule), given, desk);
  return refused(options) ? options : { action, options };
}

function acting(show: string): Handler {
  return onSeat((desk, seat, detail) => {
    const move = readMove(desk, detail);
    return refused(move) ? move : attempt(desk, { seat, move, show });
  });
}

function showPanel(desk: ChaseDesk, seat: Seat, picked: string): Result<Reply> {
  const move = picked === '' ? undefined : readMove(desk, picked);
  return refused(move) ? move : replacing(privately(panel(shownToCaller(desk), seat, move)));
}

const openPanel: SeatHandler = (desk, seat) => privately(panel(shownToCaller(desk), seat));

/** The More or Answer button that several people share. */
function openOwn(desk: ChaseDesk): Result<Reply> {
  const prompt = promptFor(desk);
  if (prompt?.kind === 'choose') return privately(choicePanel(shownToCaller(desk), prompt, prompt.ask));
  if (prompt) return privately(unpinged(call(shownToCaller(desk), [prompt])));
  const seat = seatFor(desk, undefined);
  return refused(seat) ? seat : privately(panel(shownToCaller(desk), seat));
}

const flip: SeatHandler = async (desk, seat, detail) => {
  const [setting = '', picked = ''] = detail.split('/');
  const switches = [...fieldsOf(desk.edition)].flatMap(([key, { cost, schema }]) => (cost ? [[key, schema]] : []));
  const values = parseOptions(Object.fromEntries(switches), parseQuery(setting), desk);
  if (refused(values)) return values;
  const reply = await play(desk, { kind: 'orders', seat: seat.person.id, values }, { aside: 'Switched.' });
  // The switch has been stored, so a failure to read it back must not be told as a failure of the input.
  const stored = await desk.store.chases.byId(desk.stored.id).catch(() => undefined);
  const person = stored?.chase.people.find(({ id }) => id === seat.person.id);
  const fresh = stored && person && showPanel(withChase(desk, stored), seatOf(stored.chase, person), picked);
  return replacing(reply, fresh && !refused(fresh) ? fresh.response.message : undefined);
};

const callForTest: SeatHandler = (desk, seat, test) => {
  const move = checkGm(desk.actor, 'call for that') ?? readMove(desk, test);
  return refused(move) ? move : attempt(desk, { seat, move });
};

export const SEAT_CONTROLS: Record<string, Handler> = {
  act: acting('public'),
  secret: acting('secret'),
  offer: onSeat(callForTest),
  more: (desk, control, value) => (control.ticket === '' ? openOwn(desk) : onSeat(openPanel)(desk, control, value)),
  panel: onSeat((desk, seat, _, value) => showPanel(desk, seat, value)),
  switch: onSeat(flip),
};
