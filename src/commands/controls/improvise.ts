import { IMPROVISE_OPTIONS } from '../../rules/engine/crew/improvise.ts';
import { refuse, refused } from '../../rules/refusal.ts';
import { improviseForm } from '../../views/chase/improvise.ts';
import { attempt } from '../act/attempt.ts';
import { callerView } from '../core/context.ts';
import { opening } from '../core/request.ts';
import { cleanText, parseOptions } from '../options/parse.ts';
import type { Handlers } from './handler.ts';
import { onSeat } from './seat.ts';

export const IMPROVISE_CONTROLS = {
  improvise: onSeat((context, seat) => opening(improviseForm(callerView(context), seat))),
  /** The form, filled in. A refusal gives the words back, since the form has closed. */
  idea: onSeat(async (context, seat, _, answers) => {
    const { target, ...typed } = Object.fromEntries(new URLSearchParams(answers));
    const options = parseOptions(IMPROVISE_OPTIONS, { ...typed, ...(target && { target: Number(target) }) }, context);
    const reply = refused(options) ? options : await attempt(context, { seat, move: { action: 'improvise', options } });
    return refused(reply) && typed.note ? refuse(`${reply.reason} You wrote: ${cleanText(typed.note)}`) : reply;
  }),
} satisfies Handlers;
