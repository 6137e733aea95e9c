import * as z from 'zod';
import { fieldsOf } from '../../rules/engine/chase/fields.ts';
import { FIELD } from '../../rules/engine/chase/kinds.ts';
import type { Seat } from '../../rules/engine/chase/model.ts';
import { showField, showValue } from '../../rules/engine/chase/values.ts';
import type { Game } from '../../rules/engine/edition/edition.ts';
import { kebab } from '../../rules/words.ts';
import type { ChaseView } from '../controls.ts';
import { COLORS, type Message, MOST, notice } from '../message.ts';
import { clip, escapeMarkdown } from '../text.ts';

/** Every field of a seat that has a value. It is for the seat's player and the GMs only. */
export function seatSheet({ edition, chase, viewer }: ChaseView, seat: Seat): Message {
  const embeds = (['vehicle', 'person'] as const).map((of) => {
    const values = [...fieldsOf(edition)].flatMap(([key, field]) => {
      const value = field.of === of ? field.get(seat, chase) : undefined;
      // The board shows a vehicle's place and damage, as far as the viewer may know them.
      if (value === undefined || (field.tracked && of === 'vehicle' && !viewer.gm)) return [];
      return `${kebab(key)} ${showField(chase, field, value)}${seat[of].assumed.includes(key) ? ' (assumed)' : ''}`;
    });
    const title = escapeMarkdown(of === 'vehicle' ? seat.vehicle.name : `Seat: ${seat.person.name}`);
    return {
      title,
      description: clip(escapeMarkdown(values.join(', ')), MOST.embedTotal / 2 - MOST.title),
      color: COLORS.neutral,
    };
  });
  return { embeds };
}

export function ordersSheet({ edition, chase }: Game, seat: Seat): Message {
  const standing = [...fieldsOf(edition)].filter(([key, { order }]) => order || key === FIELD.stance);
  const lines = standing.map(([key, field]) => {
    const unset = field.schema instanceof z.ZodBoolean ? false : field.unset;
    return `${kebab(key)}: ${showValue(field.get(seat, chase) ?? unset)}`;
  });
  return notice([`Standing orders of ${seat.person.name}`, ...lines].join('\n'));
}
