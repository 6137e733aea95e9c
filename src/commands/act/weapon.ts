/** The `weapon` option of an action: one of the seat's own guns by name, or a class of weapon. */
import type * as z from 'zod';
import type { Values } from '../../rules/engine/chase/model.ts';
import type { Shape } from '../../rules/engine/edition/actions.ts';
import { targetOption } from '../../rules/engine/edition/define.ts';
import { namesMeant, onlyOne, wordsSpelled } from '../../rules/matching.ts';
import { refuse, refused } from '../../rules/refusal.ts';
import { list } from '../../rules/words.ts';
import { wordsOf } from '../core/autocomplete.ts';
import { withChase } from '../core/context.ts';
import { type OptionContext, option } from '../options/kinds.ts';
import { readValue } from '../options/parse.ts';
import { seatFor } from './seating.ts';

/** Only a seat's own player and the GMs are told its guns. */
function gunsOfSeat(context: OptionContext): string[] {
  const { stored, given, actor } = context;
  const as = given.as === undefined ? undefined : readValue(targetOption, given.as, 'as', context);
  if (!stored || refused(as)) return [];
  const seat = seatFor(withChase(context, stored), typeof as === 'number' ? as : undefined);
  if (refused(seat) || (!actor.gm && seat.person.user !== actor.user)) return [];
  return stored.edition.seats.guns(stored.chase, seat);
}

/** It reads to the rule's own options: `gun`, a place among the seat's guns, or `weapon`, a class. */
function weaponOption(classes: z.ZodType): z.ZodType<Values> {
  return option<Values>({
    about: `one of your guns, or ${list(wordsOf(classes), 'or')}`,
    read(text, context, name) {
      const guns = gunsOfSeat(context);
      const meant = wordsSpelled(text, wordsOf(classes)).length > 0 ? [] : namesMeant(text, guns);
      if (meant.length > 0) {
        const gun = onlyOne(meant, text, guns, name);
        return refused(gun) ? gun : { gun: guns.indexOf(gun) };
      }
      const weapon = readValue(classes, text, name, context);
      if (!refused(weapon)) return { weapon };
      return guns.length > 0 ? refuse(`${weapon.reason} This seat has: ${list(guns)}.`) : weapon;
    },
    suggest: (_, context) => [...gunsOfSeat(context), ...wordsOf(classes)],
  });
}

/** A rule's options as they are typed, where one `weapon` stands for both of its own. */
export function withNamedGuns({ gun, ...options }: Shape): Shape {
  return gun && options.weapon ? { ...options, weapon: weaponOption(options.weapon) } : options;
}

/** Typed options as the rule takes them. */
export function withGunChosen(options: Values): Values {
  const { weapon, ...rest } = options;
  return typeof weapon === 'object' ? { ...rest, ...weapon } : options;
}
