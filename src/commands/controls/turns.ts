import { turnTicket } from '../../views/controls.ts';
import { endChase, nextTurn } from '../chase/turns.ts';
import { play } from '../play.ts';
import { type Handler, stale, usingUp } from './handler.ts';

const onTurn = (handler: Handler): Handler => usingUp(({ chase }) => turnTicket(chase), handler);

export const TURN_CONTROLS: Record<string, Handler> = {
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
};
