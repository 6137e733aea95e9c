import { fieldsOf } from '../../rules/engine/chase/fields.ts';
import type { Seat, Values } from '../../rules/engine/chase/model.ts';
import { seatOf } from '../../rules/engine/chase/roster.ts';
import type { Move } from '../../rules/engine/edition/actions.ts';
import { optionsOf, ruleOf } from '../../rules/engine/play/action-rules.ts';
import { requireControl, requireGm } from '../../rules/engine/play/inputs.ts';
import { requireNoPrompt } from '../../rules/engine/play/prompts.ts';
import { type Result, refused } from '../../rules/refusal.ts';
import { choicePanel } from '../../views/call/choices.ts';
import { panel } from '../../views/chase/panel.ts';
import { whosUp } from '../../views/chase/whos-up.ts';
import { parseMove, parseQuery, seatTicket } from '../../views/controls.ts';
import { unpinged } from '../../views/message.ts';
import { attempt } from '../act/attempt.ts';
import { promptFor, seatFor } from '../act/seating.ts';
import { type ChaseContext, callerView, withChase } from '../core/context.ts';
import { play } from '../core/play.ts';
import { privately, type Reply } from '../core/request.ts';
import { parseOptions } from '../options/parse.ts';
import { answersIn, withNumbers } from '../tests/numbers.ts';
import type { Handlers } from './handler.ts';
import { askIfPlayers, type Handler, replacing, stale } from './handler.ts';

type SeatHandler = (context: ChaseContext, seat: Seat, detail: string, value: string) => ReturnType<Handler>;

/** `spends` is for a control that uses up the seat's action or dice. */
export function onSeat(handler: SeatHandler, spends = false): Handler {
  return (context, control, value) => {
    const { epoch, ticket, detail } = control;
    const { chase, stored, actor } = context;
    const person = chase.people.find((one) => seatTicket(chase, one) === ticket);
    if (!person || epoch !== stored.epoch) return stale(context);
    const doubt = spends ? askIfPlayers(context, control, person) : undefined;
    return requireControl(actor, person) ?? doubt ?? handler(context, seatOf(chase, person), detail, value);
  };
}

/** A move from a control is checked as strictly as one that was typed. */
function readMove(context: ChaseContext, text: string): Result<Move> {
  const { action, given } = parseMove(text);
  const rule = ruleOf(context.edition, action);
  const options = refused(rule) ? rule : parseOptions(optionsOf(context.edition, rule), given, context);
  return refused(options) ? options : { action, options };
}

function acting(show: string): Handler {
  return onSeat((context, seat, detail) => {
    const move = readMove(context, detail);
    return refused(move) ? move : attempt(context, { seat, move, show });
  }, true);
}

function showPanel(context: ChaseContext, seat: Seat, picked: string): Result<Reply> {
  const move = picked === '' ? undefined : readMove(context, picked);
  return refused(move) ? move : replacing(privately(panel(callerView(context), seat, move)));
}

const openPanel: SeatHandler = (context, seat) => privately(panel(callerView(context), seat));

/** The More or Answer button that several people share. */
function openOwn(context: ChaseContext, toAnswer: boolean): Result<Reply> {
  const prompt = promptFor(context);
  if (prompt?.kind === 'choose') return privately(choicePanel(callerView(context), prompt, prompt.ask));
  if (prompt) return privately(unpinged(whosUp(callerView(context), [prompt])));
  const seat = (toAnswer ? requireNoPrompt(context) : undefined) ?? seatFor(context, undefined, true);
  return refused(seat) ? seat : privately(panel(callerView(context), seat));
}

/** Where several are awaited, each row has its More. Whichever of them a player presses, it opens their own panel. */
function isAnothers({ chase, actor }: ChaseContext, ticket: string): boolean {
  const person = chase.people.find((one) => seatTicket(chase, one) === ticket);
  const seated = chase.people.some(({ user }) => user === actor.user);
  return seated && person !== undefined && refused(requireControl(actor, person));
}

const flip: SeatHandler = async (context, seat, detail) => {
  const [setting = '', picked = ''] = detail.split('/');
  const switches = [...fieldsOf(context.edition)].flatMap(([key, { cost, schema }]) =>
    cost || key === 'luck' ? [[key, schema]] : [],
  );
  const values = parseOptions(Object.fromEntries(switches), parseQuery(setting), context);
  if (refused(values)) return values;
  const reply = await play(context, { kind: 'orders', seat: seat.person.id, values }, { privateAck: 'Switched.' });
  // The switch has been stored, so a failure to read it back must not be told as a failure of the input.
  const stored = await context.store.chases.byId(context.stored.id).catch(() => undefined);
  const person = stored?.chase.people.find(({ id }) => id === seat.person.id);
  const fresh = stored && person && showPanel(withChase(context, stored), seatOf(stored.chase, person), picked);
  return replacing(reply, fresh && !refused(fresh) ? fresh.response.message : undefined);
};

/** Outside a chase, nothing has said how fast the vehicle goes or what it is, so the GM may be asked. */
const callForTest: Handler = (context, control, value) =>
  onSeat((_, seat, test) => {
    const move = requireGm(context.actor, 'call for that') ?? readMove(context, test);
    if (refused(move)) return move;
    const roll = (numbers?: Values): Promise<Result<Reply>> => attempt(context, { seat, move, called: true, numbers });
    return context.chase.loose
      ? withNumbers(context, control, { game: context, seat, move }, answersIn(value), roll)
      : roll();
  })(context, control, value);

export const SEAT_CONTROLS = {
  act: acting('public'),
  secret: acting('secret'),
  withdraw: onSeat(async (context, { person }) =>
    replacing(await play(context, { kind: 'withdraw', seat: person.id })),
  ),
  offer: callForTest,
  more: (context, control, value) =>
    control.ticket === '' || isAnothers(context, control.ticket)
      ? openOwn(context, control.detail === 'answer')
      : onSeat(openPanel)(context, control, value),
  panel: onSeat((context, seat, _, value) => showPanel(context, seat, value)),
  switch: onSeat(flip),
} satisfies Handlers;
