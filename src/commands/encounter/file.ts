/** An encounter as a file, which is also how it is stored: a scene, with its edition and the version of its format. */

import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import * as z from 'zod';
import { editionById } from '../../rules/editions.ts';
import type { Edition } from '../../rules/engine/edition/edition.ts';
import { checkScene } from '../../rules/engine/encounter/check.ts';
import { parsedAt } from '../../rules/engine/encounter/faults.ts';
import { type Scene, sceneSchema } from '../../rules/engine/opposition/scene.ts';
import { PLACE_NAMES, waysOf } from '../../rules/engine/road/legs.ts';
import { LIMITS } from '../../rules/limits.ts';
import { type Result, refuse, refused } from '../../rules/refusal.ts';
import { editionOption } from '../options/common.ts';
import { cleanText } from '../options/parse.ts';

export interface Encounter {
  edition: Edition;
  scene: Scene;
}

/** A new key of a scene is optional, and needs no new format. Any other change raises this, and reads the old too. */
const FORMAT = 1;

const { about, goal, players, values, cast, reserves } = sceneSchema.shape;
const fileSchema = sceneSchema.extend({
  format: z.literal(FORMAT),
  edition: editionOption,
  about: about.default(''),
  goal: goal.default(''),
  players: players.default('fleeing'),
  values: values.default(() => ({})),
  cast,
  reserves: reserves.default(() => []),
});
const versionSchema = z.object({ format: z.number() });

export const MOST_BYTES = LIMITS.encounterKiB * 1024;
const UNREADABLE = '\ufffd';
const WAY = 'Attach a file from /encounter export.';

/** Stands for the id of whoever typed a leg or a hazard. */
const AUTHOR = 'GM';

/** The scene with this user as the author of all that has one. */
function authoredBy(scene: Scene, user: string): Scene {
  return JSON.parse(JSON.stringify(scene), (key, value) => (key === 'author' ? user : value));
}

/**
 * The scene as this user plays it. They are the author of each leg and hazard that has a name of somebody's own, so that
 * it goes with their erasure. A file that was written by hand does not say which those are.
 */
export function sceneFor({ edition, scene }: Encounter, user: string): Scene {
  const ready = Object.values(edition.data.scenes).flatMap(({ route = [] }) => route.flatMap(waysOf));
  const ours = [undefined, ...PLACE_NAMES, ...ready.map(({ name }) => name)];
  const played = authoredBy(scene, user);
  const legs = played.route?.flatMap(waysOf) ?? [];
  for (const leg of legs) if (!ours.includes(leg.name)) leg.author = user;
  for (const { hazard } of [...legs, ...(played.hazards ?? [])]) if (typeof hazard === 'object') hazard.author = user;
  return played;
}

/** It holds nobody's id. */
export function makeFile({ edition, scene }: Encounter): string {
  const text = JSON.stringify({ format: FORMAT, edition: edition.id, ...authoredBy(scene, AUTHOR) }, undefined, 2);
  return `${text.replaceAll(UNREADABLE, '\\ufffd')}\n`;
}

const linesOf = (text: string): string[] => text.split(/\r\n?|\n/);

/** Whether the start of a text is at fault already, and not merely unfinished. */
function isPastMending(start: string): boolean {
  try {
    JSON.parse(start);
    return false;
  } catch (error) {
    const position = /position (\d+)/.exec(String(error))?.[1];
    return position ? Number(position) < start.length : String(error).includes('Unexpected token');
  }
}

/** `JSON.parse` gives no place for some faults, such as a comma before a bracket, so the line is found by halving. */
function syntaxFault(text: string): Result<never> {
  const lines = linesOf(text);
  let [sound, faulty] = [0, lines.length + 1];
  while (faulty - sound > 1) {
    const middle = Math.floor((sound + faulty) / 2);
    if (isPastMending(`${lines.slice(0, middle).join('\n')}\n`)) faulty = middle;
    else sound = middle;
  }
  if (faulty > lines.length)
    return refuse(`The file is cut short at line ${linesOf(text.trimEnd()).length}: a closing bracket is missing.`);
  return refuse(
    `Line ${faulty} is not valid JSON. Check the commas, quotes and brackets there and in the line before.`,
  );
}

function parseJson(text: string): Result<unknown> {
  if (text.trim() === '') return refuse(`The file is empty. ${WAY}`);
  const garbled = text.indexOf(UNREADABLE);
  if (garbled >= 0) {
    const line = linesOf(text.slice(0, garbled)).length;
    return refuse(`Line ${line} has a letter that is not UTF-8. Save the file as UTF-8 and attach that.`);
  }
  if (text.includes('\0')) return refuse('The file is not UTF-8 text. Save it as UTF-8 and attach that.');
  try {
    return JSON.parse(text, (_, value) => (typeof value === 'string' ? cleanText(value) : value));
  } catch (error) {
    return error instanceof SyntaxError ? syntaxFault(text) : refuse(`The file is nested too deeply. ${WAY}`);
  }
}

/** Reads the form of a file. Whether its edition can play it is left to `readFile`. */
export function parseFile(text: string): Result<Encounter> {
  const json = parseJson(text);
  if (refused(json)) return json;
  const version = versionSchema.safeParse(json).data?.format;
  if (version === undefined) return refuse(`The file is no encounter: it has no number at the key format. ${WAY}`);
  if (version > FORMAT)
    return refuse(`The file has format ${version}, from a newer release of Wheelman. This one reads format ${FORMAT}.`);
  const file = parsedAt(fileSchema, json);
  if (refused(file)) return file;
  const { format: _, edition, ...scene } = file;
  return { edition: editionById(edition), scene };
}

/** Reads a file, and makes sure that it can be played. */
export function readFile(bytes: Uint8Array): Result<Encounter> {
  // This is the Encoding Standard's decode: UTF-8, unless a byte order mark says UTF-16.
  const encounter = parseFile(legacyHookDecode(bytes, 'utf-8'));
  return refused(encounter) ? encounter : (checkScene(encounter.edition, encounter.scene) ?? encounter);
}
