import { turnTicket } from '../../views/controls.ts';
import { HAZARD_CHOICES } from '../chase/road.ts';
import { endChase, nextTurn } from '../chase/turns.ts';
import { play } from '../core/play.ts';
import type { Handlers } from './handler.ts';
import { type Handler, stale, usingUp } from './handler.ts';

const onTurn = (handler: Handler): Handler => usingUp(({ chase }) => turnTicket(chase), handler);

export const TURN_CONTROLS = {
  next: onTurn((context) => nextTurn(context, undefined, false)),
  advance: onTurn((context, { detail }) => nextTurn(context, context.edition.terrain.safeParse(detail).data, true)),
  terrain: onTurn((context, _, value) => {
    const terrain = context.edition.terrain.safeParse(value).data;
    return terrain === undefined ? stale(context) : play(context, { kind: 'next-terrain', terrain });
  }),
  hazard: onTurn((context, _, value) => {
    const hazard = HAZARD_CHOICES.find((choice) => choice === value);
    return hazard === undefined ? stale(context) : play(context, { kind: 'hazard', hazard });
  }),
  reveal: onTurn((context) => play(context, { kind: 'reveal' })),
  end: (context) => endChase(context, false),
  finish: usingUp(
    () => '',
    (context) => endChase(context, true),
  ),
} satisfies Handlers;
