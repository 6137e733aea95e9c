/**
 * Meeting a hazard. All choose at once, and take it from front to back. Then ground changes hands for all at once, at
 * the speeds that they had before it, and last the prices are paid.
 */

import { passMark } from '../../dice/check.ts';
import { refused } from '../../refusal.ts';
import type { Fact } from '../chase/facts.ts';
import type { AnyStep, Chase, Types, Vehicle } from '../chase/model.ts';
import { findVehicle, isIn, seatById } from '../chase/roster.ts';
import type { RollAsk, Rolled } from '../edition/asks.ts';
import type { Game, StepRule } from '../edition/edition.ts';
import { aheadFact, place } from './ahead.ts';
import type { Approach } from './approach.ts';
import { approachOf, CRASH_TEST, hazardTest, stepsGained, unplaced } from './approach.ts';
import { barrierOf, frontToBack, leadMedium, roadOf, rowOf } from './facing.ts';
import type { Price } from './hazards.ts';
import type { Placed, RoadFact, RoadFactOf, RoadStep, RoadStepOf } from './route.ts';
import { WAYS } from './route.ts';
import { onlyWay, wayAsk } from './ways.ts';

/** The road tells its own facts, and those of the edition that it asks about a crash or a barrier. */
interface RoadTypes extends Types {
  fact: Fact | RoadFact;
}

export type RoadRule<Kind extends RoadStep['kind']> = StepRule<RoadTypes, RoadStepOf<Kind>>;
type How = RoadFactOf<'hazard-passed'>['how'];

function placedFor({ road }: Chase, step: { placed: number }): Placed | undefined {
  return road?.ahead.find(({ id }) => id === step.placed);
}

function approaches(game: Game, placed: Placed | undefined): Approach[] {
  return frontToBack(game).flatMap((vehicle) => approachOf(game, placed, vehicle) ?? []);
}

export const hazardStep: RoadRule<'hazard'> = {
  resolve({ edition, chase, step: { hazard, vehicles, when }, say }) {
    const placed = place(chase, hazard, chase.turn + (when === 'now' ? 0 : 1), vehicles);
    if (when === 'now') return [{ kind: 'meet-hazard', placed: placed.id }];
    say(aheadFact({ edition, chase }, placed));
    return [];
  },
};

export const meetHazardStep: RoadRule<'meet-hazard'> = {
  asks(chase, step, edition) {
    const game = { edition, chase };
    return approaches(game, placedFor(chase, step)).flatMap((one) => (onlyWay(game, one) ? [] : wayAsk(game, one)));
  },
  resolve({ edition, chase, step, choices }) {
    const game = { edition, chase };
    const placed = placedFor(chase, step);
    if (!placed) return [];
    placed.passes = [];
    const takes = approaches(game, placed).map((approach): RoadStep => {
      const { person, vehicle } = approach.seat;
      const chosen = choices.find(({ who }) => who === person)?.choice;
      const way = onlyWay(game, approach) ?? WAYS.find((one) => one === chosen) ?? 'safe';
      return { kind: 'take-hazard', placed: placed.id, vehicle: vehicle.id, way };
    });
    return [...takes, { kind: 'tally-hazard', placed: placed.id }];
  },
};

function stepsFor(how: How, { hazard }: Placed): number {
  if (how === 'bold' || how === 'helped') return stepsGained(hazard);
  if (how === 'failed' && !barrierOf(hazard) && rowOf(hazard).prices.includes('second step')) return -2;
  return how === 'rammed' || how === 'free' ? 0 : -1;
}

/** Notes how a vehicle has fared, and gives what to tell of it. */
function record(game: Game, placed: Placed, vehicle: Vehicle, how: How, medium = leadMedium(game)): RoadFact {
  const { edition, chase } = game;
  const { hazard } = placed;
  const steps = stepsFor(how, placed);
  const pays = how === 'failed' || how === 'rammed';
  const barrier = barrierOf(hazard);
  const breaks = pays && barrier && edition.road.ram(chase, vehicle, barrier).through ? true : undefined;
  placed.fallen ??= breaks;
  const covered = rowOf(hazard).covered === true && medium !== 'air' && (how === 'bold' || how === 'helped');
  placed.passes?.push({ vehicle: vehicle.id, steps, pays, covered });
  const meters = edition.road.meters(chase, vehicle, steps);
  return { kind: 'hazard-passed', hazard, medium, vehicle: vehicle.id, how, breaks, steps, meters };
}

function testAt(game: Game, approach: Approach | undefined): RollAsk[] {
  if (!approach || approach.grade === 'never' || approach.grade === 'free') return [];
  return [hazardTest(game, approach, approach.grade)];
}

function recordTest(game: Game, placed: Placed, { seat: { vehicle }, medium }: Approach, rolled: Rolled): void {
  const passed = rolled.roll.result >= (passMark(rolled.roll.check) ?? 1);
  const guard = passed ? undefined : game.edition.crew.guard?.spend(game.chase, vehicle);
  const failed = guard ? 'safe' : 'failed';
  rolled.outcome.push(...(guard ? [guard] : []), record(game, placed, vehicle, passed ? 'bold' : failed, medium));
}

export const takeHazardStep: RoadRule<'take-hazard'> = {
  asks(chase, step, edition) {
    const game = { edition, chase };
    const placed = placedFor(chase, step);
    if (step.way !== 'bold' || placed?.fallen) return [];
    return testAt(game, approachOf(game, placed, seatById(chase, step.vehicle).vehicle));
  },
  resolve({ edition, chase, step, rolls: [rolled], say }) {
    const game = { edition, chase };
    const placed = placedFor(chase, step);
    const { vehicle } = seatById(chase, step.vehicle);
    const approach = approachOf(game, placed, vehicle);
    if (!placed || !approach) return [];
    const unrolled = ({ safe: 'safe', bold: 'helped', ram: 'rammed' } as const)[step.way];
    if (rolled) recordTest(game, placed, approach, rolled);
    else say(record(game, placed, vehicle, placed.fallen ? 'free' : unrolled, approach.medium));
    return [];
  },
};

function suddenApproach(game: Game, { hazard, vehicle }: RoadStepOf<'sudden-hazard'>): Approach | undefined {
  return approachOf(game, unplaced(hazard), seatById(game.chase, vehicle).vehicle);
}

export const suddenHazardStep: RoadRule<'sudden-hazard'> = {
  asks: (chase, step, edition) => testAt({ edition, chase }, suddenApproach({ edition, chase }, step)),
  resolve({ edition, chase, step, rolls: [rolled] }) {
    const game = { edition, chase };
    const approach = suddenApproach(game, step);
    if (!approach || !rolled) return [];
    const placed = place(chase, step.hazard, chase.turn, [step.vehicle]);
    placed.passes = [];
    recordTest(game, placed, approach, rolled);
    return [{ kind: 'tally-hazard', placed: placed.id }];
  },
};

/** The aircraft that lose a step because their quarry has slipped under cover. */
function outflown(game: Game, { passes = [] }: Placed): Vehicle[] {
  const { edition, chase } = game;
  const isQuarry = (vehicle: Vehicle | undefined): boolean => vehicle?.side === 'fleeing' && !vehicle.owner;
  const slipped = passes.some(({ vehicle, covered }) => covered && isQuarry(findVehicle(chase, vehicle)));
  if (!slipped || chase.mode === 'race') return [];
  return frontToBack(game).filter((one) => one.side === 'pursuing' && edition.road.craft(one) === 'aircraft');
}

export const tallyHazardStep: RoadRule<'tally-hazard'> = {
  resolve({ edition, chase, step, say }) {
    const game = { edition, chase };
    const placed = placedFor(chase, step);
    if (!placed) return [];
    for (const aircraft of outflown(game, placed)) {
      const fact = record(game, placed, aircraft, 'outflown');
      // Where anyone has lost sight of anyone, this would tell them which way the hider went.
      if (!chase.vehicles.some((vehicle) => edition.seats.hiddenFrom?.(chase, vehicle).length)) say(fact);
    }
    const passes = (placed.passes ?? []).filter(({ vehicle }) => findVehicle(chase, vehicle));
    const stepsOf = ({ id }: Vehicle): number => passes.find(({ vehicle }) => vehicle === id)?.steps ?? 0;
    return [
      ...(passes.some(({ steps }) => steps !== 0) ? edition.road.shift(chase, stepsOf, say) : []),
      ...passes.flatMap(({ vehicle, pays }): RoadStep | [] =>
        pays ? { kind: 'pay-hazard', placed: placed.id, vehicle } : [],
      ),
      { kind: 'leave-hazard', placed: placed.id },
    ];
  },
};

/** The steps of a price that is no barrier. The second step has been lost with the first. */
function pay(game: Game, vehicle: Vehicle, price: Price, say: (fact: Fact | RoadFact) => void): AnyStep<Types>[] {
  const { edition, chase } = game;
  if (price === 'crash') return edition.road.crash(chase, vehicle, say);
  if (price === 'flat tires') {
    say({ kind: 'hazard-price', vehicle: vehicle.id, price });
    return edition.road.flatten(chase, vehicle);
  }
  if (price === 'scrape') {
    say({ kind: 'hazard-price', vehicle: vehicle.id, price });
    const effect = { kind: 'damage', harm: { boxes: edition.road.scrapeBoxes } } as const;
    return [{ kind: 'effect', effect, targets: [vehicle.id], label: 'Scrape' }];
  }
  const steps = price === 'crash test' ? edition.effects.test(chase, vehicle, CRASH_TEST) : [];
  return refused(steps) ? [] : steps;
}

export const payHazardStep: RoadRule<'pay-hazard'> = {
  resolve({ edition, chase, step, say }) {
    const hazard = placedFor(chase, step)?.hazard;
    const { vehicle } = seatById(chase, step.vehicle);
    if (!hazard || !isIn(vehicle)) return [];
    const barrier = barrierOf(hazard);
    if (barrier) return edition.road.ram(chase, vehicle, barrier).play(say);
    const { prices, bystanders } = rowOf(hazard);
    if (bystanders) say({ kind: 'hazard-price', vehicle: vehicle.id, price: 'bystanders' });
    return prices.flatMap((price) => pay({ edition, chase }, vehicle, price, say));
  },
};

export const leaveHazardStep: RoadRule<'leave-hazard'> = {
  resolve({ chase, step }) {
    const road = roadOf(chase);
    road.ahead = road.ahead.filter(({ id }) => id !== step.placed);
    return [];
  },
};
