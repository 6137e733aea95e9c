/** Checks a scene that came from outside against its edition, and says at which key it is at fault. */

import * as z from 'zod';
import { seededDice } from '../../dice/dice.ts';
import { LIMITS } from '../../limits.ts';
import { matchWord, wordsSpelled } from '../../matching.ts';
import { type Result, refuse, refused } from '../../refusal.ts';
import { quote } from '../../words.ts';
import { chaseFieldsOf, fieldOf, fieldsOf } from '../chase/fields.ts';
import { FIELD } from '../chase/kinds.ts';
import type { Skill, Values } from '../chase/model.ts';
import { isDroneEntry } from '../chase/one-off.ts';
import { namesIn } from '../chase/roster.ts';
import { isTarget, range } from '../edition/define.ts';
import type { Edition } from '../edition/edition.ts';
import { rulesFor } from '../edition/rulesets.ts';
import { entriesOf } from '../edition/scenes.ts';
import { openLobby } from '../opposition/lobby.ts';
import type { Reserve, Scene } from '../opposition/scene.ts';
import { applyInPlace } from '../play/apply.ts';
import type { Run } from '../play/run.ts';
import { waysOf } from '../road/legs.ts';
import type { Hazard } from '../road/route.ts';
import { faultAt, type Path, parsedAt } from './faults.ts';

const NOBODY = { user: '', name: '', gm: true, mayEnterDice: false };

type Schemas = ReadonlyMap<string, z.ZodType>;

/** These are bounded only as they are typed, so their own schemas take any number. */
const BOUNDED: Readonly<Record<string, z.ZodType>> = {
  finish: z.discriminatedUnion(
    'unit',
    [
      z.object({ unit: z.literal('turns'), amount: range(1, LIMITS.turns) }),
      z.object({ unit: z.literal('meters'), amount: range(1, LIMITS.meters) }),
    ],
    'Give it as { "unit": "turns", "amount": 5 }, or with the unit "meters"',
  ),
  patience: z.object(
    { seconds: range(LIMITS.patienceSeconds.least, LIMITS.patienceSeconds.most) },
    'Give it as { "seconds": 3600 }',
  ),
};

/**
 * Checks each value, and rewrites them in place. `top-speed`, as commands have it, becomes `topSpeed`. One field can
 * change another as it is set, so they are put in the edition's order, and their order in the file means nothing.
 */
function checkValues(values: Values | undefined, schemas: Schemas, path: Path, what = 'field'): Result<void> {
  if (!values) return;
  const keys = [...schemas.keys()];
  const checked = new Map<string, unknown>();
  for (const [written, given] of Object.entries(values)) {
    const key = schemas.has(written) ? written : matchWord(written, keys, what);
    if (refused(key)) return faultAt([...path, written], withoutList(key.reason));
    if (checked.has(key)) return faultAt([...path, written], 'It is given twice.');
    const value = parsedAt(schemas.get(key) ?? z.never(), given, [...path, written]);
    if (refused(value)) return value;
    checked.set(key, value);
    delete values[written];
  }
  for (const key of keys) if (checked.has(key)) values[key] = checked.get(key);
}

/** A file has no list to pick from. */
function withoutList(reason: string): string {
  return reason.replace(/ Pick one from the list.*/, '');
}

/** Checks a list or an object, whose words are rewritten in place. */
function checkAt(schema: z.ZodType, given: object | undefined, path: Path): Result<void> {
  const checked = parsedAt(schema, given, path);
  return refused(checked) ? checked : undefined;
}

function seatSchemas(edition: Edition, passenger: boolean): Schemas {
  const fields = [...fieldsOf(edition)].filter(
    ([, { of, perTurn, schema }]) => !perTurn && !isTarget(schema) && (!passenger || of === 'person'),
  );
  return new Map(fields.map(([key, { schema }]) => [key, schema]));
}

function checkSkills(edition: Edition, skills: Skill[] | undefined, path: Path): Result<void> {
  const rating = fieldOf(edition, FIELD.skill).schema;
  const specializations = z.array(z.object({ name: z.string(), rating: rating.optional() }));
  return checkAt(z.array(z.object({ name: z.string(), rating, specializations })).optional(), skills, path);
}

function firstFault<T>(items: readonly T[] | undefined, check: (item: T, index: number) => Result<void>): Result<void> {
  for (const [index, item] of items?.entries() ?? []) {
    const fault = check(item, index);
    if (refused(fault)) return fault;
  }
}

function checkUnit(edition: Edition, unit: Reserve, path: Path): Result<void> {
  const { template, values, skills, passengers } = unit;
  const templates = Object.keys(edition.data.templates);
  if (template !== undefined) [unit.template] = wordsSpelled(template, templates);
  if (template !== undefined && unit.template === undefined)
    return faultAt([...path, 'template'], `Unknown template ${quote(template)}. Choose from: ${templates.join(', ')}.`);
  return (
    checkValues(values, seatSchemas(edition, false), [...path, 'values']) ??
    checkSkills(edition, skills, [...path, 'skills']) ??
    firstFault(
      passengers,
      (one, index) =>
        checkValues(one.values, seatSchemas(edition, true), [...path, 'passengers', index, 'values']) ??
        checkSkills(edition, one.skills, [...path, 'passengers', index, 'skills']),
    )
  );
}

function checkHazard(hazard: Hazard | undefined, path: Path): Result<void> {
  if (typeof hazard === 'object' && hazard.barrier)
    return faultAt([...path, 'hazard', 'barrier'], 'Only a spell makes one. Give price instead.');
}

function checkKeys(edition: Edition, scene: Scene): Result<void> {
  const ofChase = new Map([...chaseFieldsOf(edition)].map(([key, { schema }]) => [key, BOUNDED[key] ?? schema]));
  const rules = Object.entries(edition.data.rulesetKeys);
  const ofRules = new Map(rules.map(([key, { values }]) => [key, z.enum(Object.keys(values))]));
  const aiming = [...fieldsOf(edition)].flatMap(([key, { schema }]) => (isTarget(schema) ? key : []));
  const aims = z.enum(aiming, aiming.length > 0 ? undefined : `No field of ${edition.label} names a seat`);
  return (
    checkValues(scene.values, ofChase, ['values']) ??
    checkValues(scene.firstLeg, ofChase, ['firstLeg']) ??
    checkValues(scene.rules, ofRules, ['rules'], 'rule') ??
    firstFault(scene.cast, (unit, index) => checkUnit(edition, unit, ['cast', index])) ??
    firstFault(scene.reserves, (unit, index) => checkUnit(edition, unit, ['reserves', index])) ??
    firstFault(scene.route, (stage, at) =>
      firstFault(waysOf(stage), (leg) => checkHazard(leg.hazard, ['route', at])),
    ) ??
    firstFault(scene.hazards, ({ hazard }, index) => checkHazard(hazard, ['hazards', index])) ??
    checkAt(z.array(z.looseObject({ field: aims })).optional(), scene.targets, ['targets'])
  );
}

/** Opens the lobby with one unit more at a time, so that a refusal of the rules can name its unit. */
function tryOpening(edition: Edition, scene: Scene): Result<void> {
  const open = (part: Scene): ReturnType<typeof openLobby> =>
    openLobby(edition, NOBODY, { rules: rulesFor(edition), scene: part }, seededDice(''));
  const { name, about, goal, players, values, firstLeg, rules, route, cast, reserves } = scene;
  const bare = { name, about, goal, players, values, firstLeg, rules, route, cast: [], reserves: [] };
  const empty = open(bare);
  if (refused(empty)) return faultAt(['values'], empty.reason);
  const run = { edition, chase: empty.chase, dice: seededDice(''), events: [] };
  for (const [key, units] of Object.entries({ cast, reserves })) {
    for (const [index, unit] of units.entries()) {
      const fault = tryEntering(run, unit, key === 'reserves');
      if (refused(fault)) return faultAt([key, index], fault.reason);
    }
  }
  const whole = open(scene);
  return refused(whole) ? whole : undefined;
}

function tryEntering(run: Run, unit: Reserve, reserve: boolean): Result<void> {
  const { edition, chase } = run;
  if (unit.owner !== undefined) unit.owner = wordsSpelled(unit.owner, [...namesIn(chase).keys()])[0] ?? unit.owner;
  const entries = entriesOf(run, unit);
  const isDrone = entries.every((entry) => isDroneEntry(edition, entry));
  if (unit.owner !== undefined && !namesIn(chase).has(unit.owner))
    return refuse(`Its owner ${quote(unit.owner)} must come before it in cast.`);
  if (unit.owner !== undefined && !isDrone) return refuse('Only a drone can have an owner.');
  return applyInPlace(run, NOBODY, { kind: 'enter', entries, reserve });
}

/** A scene that passes can be opened. Its values are rewritten in place. */
export function checkScene(edition: Edition, scene: Scene): Result<void> {
  return checkKeys(edition, scene) ?? tryOpening(edition, scene);
}
