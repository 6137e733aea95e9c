import { turnTicket } from '../../views/controls.ts';
import { endChase, nextTurn } from '../chase/turns.ts';
import { play } from '../core/play.ts';
import { type Handler, stale, usingUp } from './handler.ts';

const onTurn = (handler: Handler): Handler => usingUp(({ chase }) => turnTicket(chase), handler);

export const TURN_CONTROLS: Record<string, Handler> = {
  next: onTurn((desk) => nextTurn(desk, undefined, false)),
  advance: onTurn((desk, { detail }) => nextTurn(desk, desk.edition.terrain.safeParse(detail).data, true)),
  terrain: onTurn((desk, _, value) => {
    const terrain = desk.edition.terrain.safeParse(value).data;
    return terrain === undefined ? stale(desk) : play(desk, { kind: 'next-terrain', terrain });
  }),
  end: (desk) => endChase(desk, false),
  finish: usingUp(
    () => '',
    (desk) => endChase(desk, true),
  ),
};
