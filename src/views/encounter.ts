/** Saved encounters, which only their owner is ever shown. */

import { editionById } from '../rules/editions.ts';
import { chaseFieldsOf } from '../rules/engine/chase/fields.ts';
import type { Vehicle } from '../rules/engine/chase/model.ts';
import { driverOf, findPerson, occupantsOf, seatName } from '../rules/engine/chase/roster.ts';
import { showValue } from '../rules/engine/chase/values.ts';
import type { Game } from '../rules/engine/edition/edition.ts';
import { rulesetName, rulesFor } from '../rules/engine/edition/rulesets.ts';
import type { Scene } from '../rules/engine/opposition/scene.ts';
import { LIMITS } from '../rules/limits.ts';
import { count, kebab, list } from '../rules/words.ts';
import { listReserve } from './chase/reserve.ts';
import { routeMessage } from './chase/road.ts';
import { type Attachment, COLORS, type Message, MOST, notice } from './message.ts';
import { clip, escapeMarkdown, fitLines } from './text.ts';

/** What is left of a message beside the longest route. */
const ROOM = { cast: 1000, reserve: 400, chase: 350, story: 650 };

/** "3 NPC vehicles, 1 in reserve, 4 legs". */
export function summaryOf({ cast, reserves, route = [] }: Scene): string {
  const [seated = 0, waiting = 0] = [cast, reserves].map((units) =>
    units.reduce((sum, one) => sum + (one.count ?? 1), 0),
  );
  const parts = [
    count(seated, 'NPC vehicle'),
    waiting && `${waiting} in reserve`,
    route.length && count(route.length, 'leg'),
  ];
  return parts.filter(Boolean).join(', ');
}

export function encounterList(all: readonly { name: string; edition: string; summary: string }[]): Message {
  if (all.length === 0) return notice('You have no encounter yet. Build a lobby, and keep it with /encounter save.');
  const lines = all.map(
    ({ name, edition, summary }) => `**${escapeMarkdown(name)}** · ${editionById(edition).label} · ${summary}`,
  );
  const description = fitLines(lines, MOST.description);
  const footer = { text: 'Play one in any channel with /chase start scene:' };
  const title = `Encounters: ${all.length} of ${LIMITS.savedEncounters}`;
  return { embeds: [{ title, description, color: COLORS.neutral, footer }] };
}

function castLine({ chase }: Game, vehicle: Vehicle): string {
  const person = driverOf(chase, vehicle);
  const owner = findPerson(chase, vehicle.owner);
  const riders = occupantsOf(chase, vehicle).flatMap((one) => (one === person ? [] : one.name));
  const parts = [
    vehicle.side,
    `stance ${person.stance}`,
    owner && `drone of ${owner.name}`,
    riders.length > 0 && `with ${list(riders)}`,
  ];
  return `**${escapeMarkdown(seatName({ person, vehicle }))}**: ${escapeMarkdown(parts.filter(Boolean).join(', '))}`;
}

/** The ruleset, and each key that departs from it. */
function rulesLine({ edition, chase: { rules } }: Game): string {
  const name = rulesetName(edition, rules);
  const preset = rulesFor(
    edition,
    edition.data.rulesets.find((one) => name.startsWith(one)),
  );
  const house = Object.entries(rules).flatMap(([key, value]) => (preset[key] === value ? [] : `${key} ${value}`));
  return `Rules: ${name}${house.length > 0 ? ` (${house.join(', ')})` : ''}.`;
}

/** The `lobby` is the one that the scene opens. */
export function encounterSheet(scene: Scene, lobby: Game): Message {
  const { edition, chase } = lobby;
  const fields = [...chaseFieldsOf(edition)].flatMap(([key, { get }]) =>
    get(chase) === undefined ? [] : `${kebab(key)} ${showValue(get(chase))}`,
  );
  const story = [scene.about, scene.goal, scene.twist && `Only you know: ${scene.twist}`].filter(Boolean).join('\n');
  const plain = (text: string, most: number): string => clip(escapeMarkdown(text), most);
  const lines = [
    plain(story, ROOM.story),
    plain(`${edition.label}, players ${scene.players}, ${fields.join(', ')}. ${rulesLine(lobby)}`, ROOM.chase),
    fitLines(
      chase.vehicles.map((vehicle) => castLine(lobby, vehicle)),
      ROOM.cast,
    ),
    chase.reserve.length > 0 && plain(`In reserve: ${listReserve(chase)}.`, ROOM.reserve),
  ];
  const [route] = (chase.road && routeMessage(lobby).embeds) ?? [];
  const title = plain(scene.name, MOST.optionText - 20);
  const sheet = { title, description: lines.filter(Boolean).join('\n'), color: COLORS.neutral };
  return { embeds: route ? [sheet, { ...route, footer: undefined }] : [sheet] };
}

/** A file's name has plain letters and digits alone. */
export function encounterAttachment({ name, file }: { name: string; file: string }): Attachment {
  const words = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g) ?? ['encounter'];
  return { name: `${words.join('-')}.json`, data: file };
}
