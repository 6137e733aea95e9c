import { fieldsOf, showField } from '../rules/engine/fields.ts';
import type { Seat } from '../rules/engine/model.ts';
import { kebab } from '../rules/words.ts';
import type { Showing } from './controls.ts';
import { COLORS, type Message, MOST } from './message.ts';
import { clip, plain } from './text.ts';

/** Every field of a seat that has a value. It is for the seat's player and the GMs only. */
export function seatSheet({ edition, chase, viewer }: Showing, seat: Seat): Message {
  const embeds = (['vehicle', 'person'] as const).map((of) => {
    const values = [...fieldsOf(edition)].flatMap(([key, field]) => {
      const value = field.of === of ? field.get(seat, chase) : undefined;
      // The board shows a vehicle's place and damage, as far as the viewer may know them.
      if (value === undefined || (field.tracked && of === 'vehicle' && !viewer.gm)) return [];
      return `${kebab(key)} ${showField(chase, field, value)}${seat[of].assumed.includes(key) ? ' (assumed)' : ''}`;
    });
    const title = plain(of === 'vehicle' ? seat.vehicle.name : `Seat: ${seat.person.name}`);
    return {
      title,
      description: clip(plain(values.join(', ')), MOST.embedTotal / 2 - MOST.title),
      color: COLORS.neutral,
    };
  });
  return { embeds };
}
