import type { Id } from '../../rules/engine/chase/kinds.ts';
import type { Entry, Values } from '../../rules/engine/chase/model.ts';
import { isDroneEntry } from '../../rules/engine/chase/one-off.ts';
import { namesIn } from '../../rules/engine/chase/roster.ts';
import { range, targetOption } from '../../rules/engine/edition/define.ts';
import { copies, defaultStance, templateEntry } from '../../rules/engine/edition/scenes.ts';
import { isSealed, openPrompts } from '../../rules/engine/play/prompts.ts';
import { LIMITS } from '../../rules/limits.ts';
import { type Result, refuse, refused } from '../../rules/refusal.ts';
import { capital } from '../../rules/words.ts';
import { chaseCommand } from '../core/command.ts';
import type { ChaseContext } from '../core/context.ts';
import { play } from '../core/play.ts';
import { flagOption, stanceOption } from '../options/common.ts';
import { cueOption } from '../options/cue.ts';
import { inChaseOr, oneOf, reserveNames } from '../options/kinds.ts';
import { withStats } from '../options/stats.ts';
import { entryParts, linkedOnce, requireRoadworthy, resolveSeat } from '../saved/resolve.ts';
import { escortOf, playerSide, type SeatChoice, seatOptions } from './entries.ts';

interface NpcChoice extends SeatChoice {
  template?: string | undefined;
  owner?: Id | undefined;
}

/** An NPC opposes the players unless told otherwise, and its stance follows its side. */
export async function npcEntry(context: ChaseContext, choice: NpcChoice, given: Values): Promise<Result<Entry>> {
  const { edition, chase } = context;
  const found = await resolveSeat(context, choice);
  if (refused(found)) return found;
  const { ride, crew, type } = found.asked;
  const barred = requireRoadworthy(edition, ride);
  if (refused(barred)) return barred;
  const side = choice.side ?? (playerSide(chase) === 'fleeing' ? 'pursuing' : 'fleeing');
  const parts = entryParts(found.asked, given);
  const template = choice.template === undefined ? undefined : edition.data.templates[choice.template];
  // A vehicle or a saved driver that is named takes the place of the template's own.
  const replaced = { ...(ride && { vehicle: '' }), ...(crew?.saved && { driver: '' }) };
  const base = template && templateEntry(edition, { ...template, ...replaced }, side, parts.values);
  const namesake = ride?.saved ? ride : (base ?? ride);
  const name = choice.name ?? namesake?.name ?? crew?.name ?? 'NPC';
  const values = base?.values ?? parts.values;
  // A driver is called by their type, and not after their car. One of no type, or on foot, has no second name.
  const hasCar = values.type !== 'pedestrian' && (base ?? ride ?? choice.name) !== undefined;
  const byType = hasCar ? (base?.driver.name ?? (type && capital(type))) : undefined;
  const entry = { ...base, ...parts, driver: { ...parts.driver, name: crew?.name ?? byType }, name, side, values };
  if (choice.owner !== undefined) return escortOf(chase, choice.owner, entry, choice.side);
  return { ...entry, values: { stance: defaultStance(chase.mode, side), ...entry.values } };
}

const templateOption = oneOf('template', (context) => Object.keys(context.edition.data.templates));

export const add = chaseCommand({
  path: 'chase add',
  summary: 'Add NPC vehicles (GM)',
  options: (edition) => ({
    template: templateOption,
    ...seatOptions(edition),
    count: range(1, LIMITS.vehicles),
    stance: stanceOption,
    reserve: flagOption,
    cue: cueOption,
    owner: targetOption,
  }),
  async run(context, { name, side, vehicle, driver, template, owner, stats, count = 1, reserve, cue, ...fields }) {
    if (cue !== undefined && reserve === false) return refuse('Only a reserve has a cue. Leave reserve or cue out.');
    const values = withStats(fields, stats);
    if (refused(values)) return values;
    const entry = await npcEntry(context, { name, side, vehicle, driver, template, owner }, values);
    if (refused(entry)) return entry;
    if (owner !== undefined && !isDroneEntry(context.edition, entry))
      return refuse('Only a drone can have an owner. Pick a drone in vehicle.');
    const entries = linkedOnce(context, copies({ ...entry, cue }, count));
    return refused(entries)
      ? entries
      : play(context, { kind: 'enter', entries, reserve: reserve ?? cue !== undefined });
  },
});

export const remove = chaseCommand({
  path: 'chase remove',
  summary: 'Take a vehicle or person out (GM)',
  options: () => ({ vehicle: inChaseOr(reserveNames) }),
  required: ['vehicle'],
  run(context, { vehicle: name }) {
    const target = namesIn(context.chase).get(name);
    return play(context, target === undefined ? { kind: 'discard', name } : { kind: 'remove', target });
  },
});

export const reveal = chaseCommand({
  path: 'chase reveal',
  summary: 'Bring in the reserve, or reveal sealed choices (GM)',
  options: () => ({ vehicle: oneOf('reserve NPC', (context) => reserveNames(context)) }),
  run(context, { vehicle: name }) {
    // The reserve comes first: nobody who has yet to declare loses their say to it.
    const forcing = name === undefined && context.chase.reserve.length === 0 && openPrompts(context).some(isSealed);
    return play(context, forcing ? { kind: 'skip' } : { kind: 'reveal', name });
  },
});
