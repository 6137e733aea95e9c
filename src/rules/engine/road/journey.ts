/** Driving the route: laying it, entering each leg as a turn opens, and choosing at a fork. */

import { klona } from 'klona/json';
import type { Dice } from '../../dice/dice.ts';
import { hidersAudience } from '../chase/audience.ts';
import { setTerrain } from '../chase/fields.ts';
import type { Id } from '../chase/kinds.ts';
import type { Chase, Vehicle } from '../chase/model.ts';
import { driverOf, opponentsOf } from '../chase/roster.ts';
import type { ChooseAsk } from '../edition/asks.ts';
import type { Game } from '../edition/edition.ts';
import { place } from './ahead.ts';
import { approachOf, unplaced } from './approach.ts';
import { formOf, keepAloft, leadMedium, leadOf, roadOf, rowOf } from './facing.ts';
import type { Setting } from './hazards.ts';
import { HAZARD_KEYS } from './hazards.ts';
import { bestWay } from './judgment.ts';
import { drawRoute, goingOf, hazardTurn, legName, turnsOf, waysOf } from './legs.ts';
import type { RoadRule } from './meeting.ts';
import type { Hazard, Leg, Road, RoadFact, RoadStep, Route } from './route.ts';

function takeGoing(game: Game, leg: Leg, keepTerrain: boolean): void {
  const { edition, chase } = game;
  const { terrain, environment } = goingOf(leg);
  if (!keepTerrain) setTerrain(chase, edition.road.terrains[terrain]);
  edition.chaseFields.environment?.set(chase, environment);
  for (const vehicle of chase.vehicles) keepAloft(game, vehicle);
}

/** A lobby takes on the terrain of its first leg at once, so that what the GM sets after that holds. */
export function previewFirstLeg(game: Game): Leg | undefined {
  const [first] = game.chase.road?.route ?? [];
  if (!first || 'fork' in first) return undefined;
  takeGoing(game, first, false);
  return first;
}

export function legFact({ terrain }: Chase, { name, author, setting }: Leg, chooser?: Id): RoadFact {
  return { kind: 'leg-entered', name, author, setting, terrain, chooser };
}

/** Gives a lobby its route. With a setting, more legs are drawn from that whenever the route runs out. */
export function layRoute(game: Game, route: Route, setting?: Setting): void {
  Object.assign(roadOf(game.chase), { route: klona(route), setting });
  previewFirstLeg(game);
}

/** Whether the leg that is being driven has a hazard for the opening of this turn. */
function hasHazardIn({ leg }: Road, turn: number): boolean {
  return leg?.hazard !== undefined && hazardTurn(leg, leg.until - turnsOf(leg) + 1) === turn;
}

function meetings({ ahead }: Road, now: number): RoadStep[] {
  return ahead.flatMap(({ id, turn }): RoadStep | [] => (turn <= now ? { kind: 'meet-hazard', placed: id } : []));
}

/** The steps that open a turn on a road. The edition's own opening waits for the leg, which may wait for a choice. */
export function openOnRoad(chase: Chase, dice: Dice, keepTerrain: boolean): RoadStep[] {
  const road = roadOf(chase);
  const [first] = road.route;
  const previewed = chase.turn === 1 && first !== undefined && !('fork' in first);
  const chosen = keepTerrain ? 'terrain' : undefined;
  const keeps = previewed ? 'all' : chosen;
  // The table is shown the next leg, so one more than this turn needs is kept ready.
  if (road.setting && road.route.length < 2) road.route.push(...drawRoute(road.setting, dice));
  const legIsOver = chase.turn > (road.leg?.until ?? 0) && road.route.length > 0;
  if (!legIsOver) return [{ kind: 'open-turn' }];
  // A one-turn leg ends with its hazard, which is met on that leg's terrain and before any fork.
  const last = hasHazardIn(road, chase.turn) ? meetings(road, chase.turn) : [];
  return [...last, { kind: 'next-leg', keeps }, { kind: 'open-turn' }];
}

/** A quarry on the water or in the air meets a hazard of its own element in place of one that has no form there. */
function hazardOn(game: Game, { hazard, author }: Leg): Hazard | undefined {
  const medium = leadMedium(game);
  if (typeof hazard !== 'string' || author !== undefined || rowOf(hazard)[medium]) return hazard;
  const fitting = HAZARD_KEYS.filter((key) => rowOf(key)[medium]);
  const alike = fitting.filter((key) => rowOf(key).grade === rowOf(hazard).grade);
  const choices = alike.length > 0 ? alike : fitting;
  return choices[HAZARD_KEYS.indexOf(hazard) % choices.length];
}

/** The steps of ground that a vehicle can expect to gain on its opponents by this leg's hazard. */
function edgeOn(game: Game, leg: Leg, lead: Vehicle): number {
  const hazard = hazardOn(game, leg);
  const expected = (vehicle: Vehicle): number => {
    const approach = hazard && approachOf(game, unplaced(hazard), vehicle);
    return approach ? bestWay(game, approach).steps : 0;
  };
  const rivals = opponentsOf(game.chase, lead).map(expected);
  return expected(lead) - (rivals.length > 0 ? Math.max(...rivals) : 0);
}

/** On a button, a long name gives way to what the leg offers. */
const NAME_ROOM = 30;

function offerOf(game: Game, leg: Leg): string {
  const hazard = hazardOn(game, leg);
  const terrain = game.edition.road.terrains[goingOf(leg).terrain];
  const ahead = hazard ? `${formOf(hazard, leadMedium(game))[0]}, ${rowOf(hazard).grade}` : 'no hazard';
  return `${legName(leg).slice(0, NAME_ROOM).toWellFormed()} (${terrain} terrain; ${ahead})`;
}

function forkAsk(game: Game, ways: readonly Leg[], lead: Vehicle): ChooseAsk {
  const edges = ways.map((leg) => edgeOn(game, leg, lead));
  const person = driverOf(game.chase, lead);
  return {
    kind: 'choose',
    who: person,
    standing: game.edition.crew.isDown({ person, vehicle: lead }),
    title: 'The road forks! Pick your way',
    options: ways.map((leg, index) => ({ id: `${index + 1}`, label: offerOf(game, leg) })),
    fallback: { choice: `${edges.indexOf(Math.max(...edges)) + 1}`, pool: 0 },
  };
}

export const nextLegStep: RoadRule<'next-leg'> = {
  asks(chase, _, edition) {
    const game = { edition, chase };
    const [stage] = chase.road?.route ?? [];
    const lead = stage && 'fork' in stage ? leadOf(game) : undefined;
    return stage && lead ? [forkAsk(game, waysOf(stage), lead)] : [];
  },
  resolve({ edition, chase, step, choices: [chosen], say }) {
    const game = { edition, chase };
    const road = roadOf(chase);
    const stage = road.route.shift();
    const leg = stage && waysOf(stage)[Number(chosen?.choice ?? 1) - 1];
    if (!leg) return [];
    road.leg = { ...leg, until: chase.turn + turnsOf(leg) - 1 };
    if (step.keeps !== 'all') takeGoing(game, leg, step.keeps === 'terrain');
    const lead = chosen && leadOf(game);
    const chooser = lead && !hidersAudience(game, lead) ? lead.id : undefined;
    say(legFact(chase, leg, chooser));
    return [];
  },
};

export const openTurnStep: RoadRule<'open-turn'> = {
  resolve({ edition, chase }) {
    const game = { edition, chase };
    const road = roadOf(chase);
    const { leg, ahead } = road;
    for (const vehicle of chase.vehicles) keepAloft(game, vehicle);
    const isDue = leg && hasHazardIn(road, chase.turn + 1);
    // One that the GM has placed while a fork was being chosen takes the place of the leg's.
    const isTaken = ahead.some(({ turn, only }) => turn > chase.turn && !only);
    const hazard = isDue && !isTaken && hazardOn(game, leg);
    // The board and every ping show what is ahead, so nothing is told.
    if (hazard) place(chase, hazard, chase.turn + 1);
    return [...meetings(road, chase.turn), ...edition.turn.open(chase)];
  },
};
