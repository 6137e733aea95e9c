/** What a GM does to the road: changing the route, and placing a hazard. */

import { LIMITS } from '../../limits.ts';
import { type Result, refuse, refused } from '../../refusal.ts';
import { count, list } from '../../words.ts';
import type { Id } from '../chase/kinds.ts';
import { seatById } from '../chase/roster.ts';
import type { InputOf } from '../play/inputs.ts';
import { type Run, say } from '../play/run.ts';
import { aheadFact, place, roadAhead } from './ahead.ts';
import { formOf, inTheWayOf, leadMedium, roadOf, rowOf } from './facing.ts';
import type { HazardKey } from './hazards.ts';
import { HAZARD_KEYS } from './hazards.ts';
import { legFact, previewFirstLeg } from './journey.ts';
import { pick, waysOf } from './legs.ts';
import type { Hazard, Leg, Route } from './route.ts';

function requireStage(route: Route, number: number): Result<void> {
  if (number <= route.length) return;
  return refuse(`The route has ${count(route.length, 'leg')} to come, so there is no leg ${number}. See /chase leg.`);
}

function withFork(route: Route, leg: Leg, at = route.length): Result<Route> {
  const stage = route[at - 1];
  if (!stage) return requireStage(route, at) ?? refuse('A fork needs a first way. Add a leg without fork first.');
  const fork = [...waysOf(stage), leg];
  if (fork.length > LIMITS.forkWays) return refuse(`A fork has at most ${LIMITS.forkWays} ways.`);
  return route.with(at - 1, { fork });
}

function changed(route: Route, { change }: InputOf<'route'>): Result<Route> {
  if ('remove' in change) return requireStage(route, change.remove) ?? route.toSpliced(change.remove - 1, 1);
  const { leg, at, fork } = change;
  if (fork) return withFork(route, leg, at);
  if (route.length >= LIMITS.legs) return refuse(`A route has at most ${LIMITS.legs} legs. Take one out with remove.`);
  return route.toSpliced((at ?? route.length + 1) - 1, 0, leg);
}

export function changeRoute(run: Run, input: InputOf<'route'>): Result<void> {
  const { chase } = run;
  const road = roadOf(chase);
  const route = changed(road.route, input);
  if (refused(route)) return route;
  const [first] = road.route;
  const newFirst = route[0] !== first;
  if (newFirst && first && 'fork' in first && chase.queue.some(({ step }) => step.kind === 'next-leg')) {
    return refuse('The way at the fork is being chosen. Change the next leg once that is done.');
  }
  road.route = route;
  say(run, { kind: 'route-changed' }, []);
  // The channel hears only of a new start, which changes the terrain of its lobby.
  const start = newFirst && chase.phase === 'lobby' ? previewFirstLeg(run) : undefined;
  if (start) say(run, legFact(chase, start));
}

/** The hazards that the quarry would meet, those of the present setting first. */
export function hazardsOnOffer(game: Pick<Run, 'edition' | 'chase'>): HazardKey[] {
  const medium = leadMedium(game);
  const setting = roadAhead(game).leg?.setting;
  const isLocal = (key: HazardKey): number => Number(rowOf(key).setting === setting);
  return HAZARD_KEYS.filter((key) => rowOf(key)[medium]).sort((a, b) => isLocal(b) - isLocal(a));
}

function drawHazard(run: Run): HazardKey | undefined {
  const all = hazardsOnOffer(run);
  const local = all.filter((key) => rowOf(key).setting === roadAhead(run).leg?.setting);
  return pick(run.dice, local.length > 0 ? local : all);
}

function requireMet(run: Run, hazard: Hazard, only: Id[] | undefined): Result<void> {
  const vehicles = run.chase.vehicles.filter(({ id }) => only?.includes(id) ?? true);
  const isMet = vehicles.some((vehicle) => inTheWayOf(run, hazard, vehicle));
  if (isMet || vehicles.length === 0) return;
  const who = only ? list(vehicles.map(({ name }) => name)) : 'anyone in this chase';
  return refuse(`${formOf(hazard, 'road')[0]} would not be in the way of ${who}. Pick another kind, or make one up.`);
}

/** A hazard for everybody takes the place of the one that was to come. */
export function placeHazard(run: Run, { hazard: wanted, targets }: InputOf<'hazard'>): Result<void> {
  const { chase } = run;
  const only = targets?.map((target) => seatById(chase, target).vehicle.id);
  const coming = (chase.road?.ahead ?? []).filter(({ turn }) => turn > chase.turn);
  const hazard = wanted === 'random' ? drawHazard(run) : wanted;
  const road = roadOf(chase);
  if (hazard === undefined || hazard === 'none') {
    if (coming.length === 0) return refuse('No hazard lies ahead, so there is none to clear.');
    road.ahead = road.ahead.filter((placed) => !coming.includes(placed));
    say(run, { kind: 'hazards-cleared' });
    return;
  }
  const unmet = requireMet(run, hazard, only);
  if (refused(unmet)) return unmet;
  road.ahead = road.ahead.filter((placed) => !coming.includes(placed) || `${placed.only}` !== `${only}`);
  if (road.ahead.length >= LIMITS.vehicles) return refuse('The road is full. Clear it with kind:none.');
  say(run, aheadFact(run, place(chase, hazard, chase.turn + 1, only)));
}
