import type { Viewer } from '../rules/engine/chase/events.ts';
import type { Chase, Person } from '../rules/engine/chase/model.ts';
import type { Move } from '../rules/engine/edition/actions.ts';
import type { Game } from '../rules/engine/edition/edition.ts';
import type { Button } from './message.ts';
import { MOST } from './message.ts';
import type { Names } from './wording/names.ts';

/** A stored chase as one viewer is to be shown it. */
export interface ChaseView extends Game {
  id: string;
  epoch: number;
  viewer: Viewer;
  names: Names;
}

/** Every button and select. These names are in messages that have been posted, so none is ever changed. */
export const CONTROL_NAMES = [
  ...(['join', 'seat', 'save', 'add', 'npc', 'ride', 'rider', 'fair'] as const),
  ...(['next', 'advance', 'terrain', 'hazard', 'reveal', 'end', 'finish'] as const),
  ...(['act', 'secret', 'offer', 'more', 'panel', 'switch', 'answer', 'choose'] as const),
  ...(['withdraw', 'called'] as const),
  ...(['improvise', 'idea'] as const),
  ...(['details', 'rolls', 'draft', 'erase', 'kind', 'encounter'] as const),
] as const;
export type ControlName = (typeof CONTROL_NAMES)[number];

/**
 * A custom id is `name:chase:epoch:ticket:detail`. The ticket names what the control uses up (a turn, a seat's
 * action, a prompt), so it works after a restart and acts once. The epoch changes with every undo.
 */
export interface Control {
  name: ControlName;
  /** A GM has been asked, and does mean to use it for a player. */
  confirmed: boolean;
  chaseId: string;
  epoch: number;
  ticket: string;
  detail: string;
}

export function controlId(
  { id, epoch }: Pick<ChaseView, 'id' | 'epoch'>,
  name: ControlName,
  ticket = '',
  detail = '',
): string {
  return `${name}:${id}:${epoch}:${ticket}:${detail}`;
}

const CONFIRMED = '!';

export function confirmedId({ name, chaseId, epoch, ticket, detail }: Control): string {
  return CONFIRMED + controlId({ id: chaseId, epoch }, name, ticket, detail);
}

/** Whether an id is short enough for Discord, even once it is confirmed. */
export function fitsId({ custom_id }: Button): boolean {
  return custom_id.length + CONFIRMED.length <= MOST.customId;
}

export function parseControlId(customId: string): Control | undefined {
  const confirmed = customId.startsWith(CONFIRMED);
  const [typed, chaseId = '', epoch = '', ticket = '', ...detail] = customId.slice(Number(confirmed)).split(':');
  const name = CONTROL_NAMES.find((known) => known === typed);
  return name && { name, confirmed, chaseId, epoch: Number(epoch), ticket, detail: detail.join(':') };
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
