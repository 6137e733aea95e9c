/** `/chase leg` and `/chase hazard`. */

import * as z from 'zod';
import type { Dice } from '../../rules/dice/dice.ts';
import { GRADES, type Grade } from '../../rules/engine/chase/effects.ts';
import { nameSchema, setChaseField } from '../../rules/engine/chase/fields.ts';
import type { Values } from '../../rules/engine/chase/model.ts';
import { range } from '../../rules/engine/edition/define.ts';
import type { Game } from '../../rules/engine/edition/edition.ts';
import { requireGm } from '../../rules/engine/play/inputs.ts';
import { formOf } from '../../rules/engine/road/facing.ts';
import type { HazardKey, Price, Setting } from '../../rules/engine/road/hazards.ts';
import { HAZARD_KEYS, HAZARDS, hazardsOf, PRICES, SETTINGS } from '../../rules/engine/road/hazards.ts';
import { layRoute } from '../../rules/engine/road/journey.ts';
import { drawRoute, pick, waysOf } from '../../rules/engine/road/legs.ts';
import type { Hazard, Leg } from '../../rules/engine/road/route.ts';
import { ENVIRONMENTS, MEDIA, ROUTE_TERRAINS } from '../../rules/engine/road/route.ts';
import { LIMITS } from '../../rules/limits.ts';
import { matchName } from '../../rules/matching.ts';
import { type Result, refuse, refused } from '../../rules/refusal.ts';
import { routeMessage } from '../../views/chase/road.ts';
import { chaseCommand } from '../core/command.ts';
import type { ChaseContext } from '../core/context.ts';
import { play } from '../core/play.ts';
import { privately } from '../core/request.ts';
import { flagOption } from '../options/common.ts';
import { option } from '../options/kinds.ts';
import { targetsOf, targetsOption } from '../options/targets.ts';

export const HAZARD_CHOICES = ['random', 'none', ...HAZARD_KEYS] as const;
type HazardChoice = (typeof HAZARD_CHOICES)[number];

/** A hazard goes by any of its names: "cables" is dense traffic. */
const CHOICE_BY_NAME = new Map<string, HazardChoice>([
  ...HAZARD_CHOICES.map((choice) => [choice, choice] as const),
  ...HAZARD_KEYS.flatMap((key) => MEDIA.map((medium) => [formOf(key, medium)[0].toLowerCase(), key] as const)),
]);
const NAMES = [...CHOICE_BY_NAME.keys()];

function readKind(text: string): Result<HazardChoice> {
  const name = matchName(text, NAMES, 'hazard');
  return refused(name) ? name : (CHOICE_BY_NAME.get(name) ?? 'none');
}

const kindOption = option({ about: 'a hazard, from the list', read: readKind, suggest: () => NAMES });
const legHazardOption = option<string>({
  about: 'a hazard from the list, or with grade or price a name for your own',
  read: (text) =>
    nameSchema.safeParse(text).data ?? refuse(`A hazard's name has at most ${LIMITS.nameLength} characters.`),
  suggest: () => NAMES,
});
const MADE_UP = { grade: z.enum(GRADES), price: z.enum(PRICES) };

interface MadeUp {
  name?: string | undefined;
  grade?: Grade | undefined;
  price?: Price | undefined;
}

function madeUp({ actor }: ChaseContext, { name, grade = 'average', price = 'scrape' }: MadeUp): Hazard {
  return { name, author: actor.user, grade, price };
}

export const hazard = chaseCommand({
  path: 'chase hazard',
  summary: 'Put a hazard in the next turn (GM)',
  options: () => ({ kind: kindOption, name: nameSchema, ...MADE_UP, vehicle: targetsOption }),
  run(context, { kind, vehicle, ...own }) {
    const targets = requireGm(context.actor, 'place hazards') ?? (vehicle && targetsOf(context.chase, vehicle));
    if (refused(targets)) return targets;
    const isOwn = Object.keys(own).length > 0;
    if (kind && isOwn) return refuse('Give either kind, or name, grade and price for a hazard of your own.');
    if (kind === 'none' && vehicle) return refuse('kind:none clears the road for everybody. Leave vehicle out.');
    const wanted = isOwn ? madeUp(context, own) : (kind ?? 'random');
    return play(context, { kind: 'hazard', hazard: wanted, targets: (vehicle !== 'all' && targets) || undefined });
  },
});

interface LegOptions extends MadeUp, Partial<Pick<Leg, 'setting' | 'environment' | 'turns'>> {
  terrain?: string | undefined;
  hazard?: string | undefined;
}

/** Unless it is given, a leg lies where its hazard belongs, or else where the route was. */
function settingFor({ chase: { road } }: ChaseContext, key: HazardKey | undefined): Leg['setting'] {
  const last = road?.route.flatMap(waysOf).at(-1) ?? road?.leg;
  return (key && HAZARDS[key].setting) ?? last?.setting ?? 'downtown';
}

function legOf(context: ChaseContext, { hazard: typed, grade, price, terrain, ...given }: LegOptions): Result<Leg> {
  const isOwn = grade !== undefined || price !== undefined;
  const choice = isOwn || typed === undefined ? 'none' : readKind(typed);
  if (refused(choice)) return choice;
  const key = choice === 'none' || choice === 'random' ? undefined : choice;
  const setting = given.setting ?? settingFor(context, key);
  const listed = choice === 'random' ? pick(context.dice(), hazardsOf(setting)) : key;
  return {
    ...given,
    author: context.actor.user,
    setting,
    terrain: ROUTE_TERRAINS.find((one) => one === terrain),
    hazard: isOwn ? madeUp(context, { name: typed, grade, price }) : listed,
  };
}

const placeOption = range(1, LIMITS.legs);

export const leg = chaseCommand({
  path: 'chase leg',
  summary: 'Add a leg to the route, or see it (GM)',
  options: (edition) => ({
    name: nameSchema,
    setting: z.enum(SETTINGS),
    terrain: edition.terrain,
    ...(edition.chaseFields.environment && { environment: z.enum(ENVIRONMENTS) }),
    turns: range(1, LIMITS.legTurns),
    hazard: legHazardOption,
    ...MADE_UP,
    fork: flagOption,
    at: placeOption,
    remove: placeOption,
  }),
  run(context, options) {
    const barred = requireGm(context.actor, 'see or change the route');
    if (refused(barred)) return barred;
    const { remove, at, fork, ...wanted } = options;
    const amount = Object.keys(options).length;
    if (amount === 0) return privately(routeMessage(context));
    if (remove !== undefined && amount > 1) return refuse('Give remove by itself.');
    const made = legOf(context, wanted);
    if (refused(made)) return made;
    const change = remove === undefined ? { leg: made, at, fork } : { remove };
    return play(context, { kind: 'route', change }, { privateAck: 'Done.', respond: routeMessage });
  },
});

export const settingOption = z.enum([...SETTINGS, 'none']);

/** Draws a new lobby's route. A terrain or an environment that the GM has `given` holds for the first leg. */
export function drawRoad(game: Game, setting: Setting, given: Values, dice: Dice): void {
  layRoute(game, drawRoute(setting, dice), setting);
  for (const key of ['terrain', 'environment']) if (given[key] !== undefined) setChaseField(game, key, given[key]);
}
