import type { Viewer } from '../rules/engine/chase/events.ts';
import type { Chase, Person } from '../rules/engine/chase/model.ts';
import type { Game, Move } from '../rules/engine/edition/edition.ts';

/** A stored chase as one viewer is to be shown it. */
export interface ChaseView extends Game {
  id: string;
  epoch: number;
  viewer: Viewer;
}

/**
 * A custom id is `name:chase:epoch:ticket:detail`. The ticket names what the control uses up (a turn, a seat's
 * action, a prompt), so it works after a restart and acts once. The epoch changes with every undo.
 */
export interface Control {
  name: string;
  chaseId: string;
  epoch: number;
  ticket: string;
  detail: string;
}

export function controlId(
  { id, epoch }: Pick<ChaseView, 'id' | 'epoch'>,
  name: string,
  ticket = '',
  detail = '',
): string {
  return `${name}:${id}:${epoch}:${ticket}:${detail}`;
}

export function parseControlId(customId: string): Control {
  const [name = '', chaseId = '', epoch = '', ticket = '', ...detail] = customId.split(':');
  return { name, chaseId, epoch: Number(epoch), ticket, detail: detail.join(':') };
}

export function turnTicket({ turn, phase }: Chase): string {
  return `${turn}${phase === 'acting' ? '' : phase.charAt(0)}`;
}

export function seatTicket({ turn }: Chase, { id, moves }: Person): string {
  return `${id}.${turn}.${moves}`;
}

/** Options as a query string, such as `to=120&pool=3`. */
export function makeQuery(options: Move['options'] = {}): string {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return new URLSearchParams(given.map(([key, value]): [string, string] => [key, String(value)])).toString();
}

export function parseQuery(query: string): Record<string, string | number> {
  const pairs = [...new URLSearchParams(query)];
  return Object.fromEntries(pairs.map(([key, value]) => [key, /^-?\d{1,9}$/.test(value) ? Number(value) : value]));
}

export function makeMove({ action, options }: Move): string {
  return `${action}?${makeQuery(options)}`;
}

export function parseMove(text: string): { action: string; given: Record<string, string | number> } {
  const [action = '', query = ''] = text.split('?');
  return { action, given: parseQuery(query) };
}
