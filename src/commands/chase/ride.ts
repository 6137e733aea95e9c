/** Taking a passenger's seat, by `/chase ride` or by the Ride button. */

import { fieldOf, nameSchema } from '../../rules/engine/chase/fields.ts';
import type { Crew, Orders } from '../../rules/engine/chase/model.ts';
import { targetOption } from '../../rules/engine/edition/define.ts';
import type { Actor } from '../../rules/engine/play/inputs.ts';
import { refused } from '../../rules/refusal.ts';
import { chaseCommand } from '../core/command.ts';
import { play } from '../core/play.ts';
import { fieldOptions, flagOption } from '../options/common.ts';
import { statsOption, withStats } from '../options/stats.ts';
import { driverOption, resolveSeat } from '../saved/resolve.ts';

/** The caller as this character. Unless that has a name, they go by their own. They are not pinged with nothing to tap. */
export function playedBy({ user, name }: Actor, crew: Crew = { values: {} }): Crew {
  return { ...crew, name: crew.name ?? name, user, values: { idle: 'skip' satisfies Orders['idle'], ...crew.values } };
}

export const ride = chaseCommand({
  path: 'chase ride',
  summary: 'Ride along as a passenger',
  options: (edition) => ({
    vehicle: targetOption,
    name: nameSchema,
    driver: driverOption,
    ...fieldOptions(
      edition,
      edition.seatOptions.filter((key) => fieldOf(edition, key).of === 'person'),
    ),
    stats: statsOption('person'),
    npc: flagOption,
  }),
  required: ['vehicle'],
  async run(context, { vehicle, name, driver, stats, npc, ...fields }) {
    const given = withStats(fields, stats);
    if (refused(given)) return given;
    const found = await resolveSeat(context, { driver });
    if (refused(found)) return found;
    const crew = found.asked.crew ?? (npc ? undefined : found.active.crew);
    const rider = { ...crew, name: name ?? crew?.name, values: { ...crew?.values, ...given } };
    return play(context, { kind: 'ride', vehicle, crew: npc ? rider : playedBy(context.actor, rider) });
  },
});
