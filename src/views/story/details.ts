/** The Details button, which opens every roll behind a message. */

import { ComponentType } from 'discord-api-types/v10';
import { type ChaseView, type Control, controlId, parseControlId } from '../controls.ts';
import { type Button, button, buttonRow, customIds, joined, type Message, MOST, type Row } from '../message.ts';

/** Its ticket is the id of an input. With `last` it stands for all the inputs up to that one. */
export function detailsButton(view: Pick<ChaseView, 'id' | 'epoch'>, input: string, last = ''): Button {
  return button('Details', controlId(view, 'details', input, last));
}

function hasRoom({ components }: Row): boolean {
  return components.length < MOST.buttons && components.every(({ type }) => type === ComponentType.Button);
}

/** The buttons get a last row of their own or, where there is none to spare, the gaps in the others. */
export function withButtons(message: Message, buttons: readonly Button[]): Message {
  const rows = (message.components ?? []).map((row) => ({ ...row, components: [...row.components] }));
  if (rows.length < MOST.rows) return { ...message, components: [...rows, ...buttonRow(buttons)] };
  for (const one of buttons) rows.findLast(hasRoom)?.components.push(one);
  return { ...message, components: rows };
}

function detailsControl(customId: string): Control | undefined {
  const control = parseControlId(customId);
  return control?.name === 'details' ? control : undefined;
}

function withoutDetails(message: Message): Message {
  const rows = (message.components ?? []).map((row) => ({
    ...row,
    components: row.components.filter((one) => !('custom_id' in one && detailsControl(one.custom_id))),
  }));
  return { ...message, components: rows.filter(({ components }) => components.length > 0) };
}

/** One message for the results of several inputs, with one Details button for each chase among them. */
export function joinedResults(...results: Message[]): Message {
  const ids = results.flatMap(({ components = [] }) => components.flatMap(customIds));
  const firsts = new Map<string, string>();
  const buttons = new Map<string, Button>();
  for (const { chaseId: id, epoch, ticket } of ids.flatMap((customId) => detailsControl(customId) ?? [])) {
    const first = firsts.get(id) ?? ticket;
    firsts.set(id, first);
    buttons.set(id, detailsButton({ id, epoch }, first, ticket));
  }
  return withButtons(joined(...results.map(withoutDetails)), [...buttons.values()]);
}
