/** How a driver who goes by the odds weighs the ways past a hazard. None of this is a rule of the game. */

import { passMark } from '../../dice/check.ts';
import { chanceOfAtLeast } from '../../dice/odds.ts';
import { refused } from '../../refusal.ts';
import type { Stance } from '../chase/kinds.ts';
import type { Seat } from '../chase/model.ts';
import { opponentsOf } from '../chase/roster.ts';
import type { RollAsk } from '../edition/asks.ts';
import type { Game } from '../edition/edition.ts';
import { prepare } from '../play/rolls.ts';
import type { Approach } from './approach.ts';
import { breach, CRASH_TEST, hazardTest, stepsGained } from './approach.ts';
import { barrierOf, rowOf } from './facing.ts';
import type { Price } from './hazards.ts';
import type { Way } from './route.ts';

/** How much each stance minds a price, as against losing ground. A quarry has the most to lose by it. */
const CAUTION: Record<Stance, number> = { flee: 3, race: 1, stop: 1, manual: 1, kill: 0.5, tail: 2 };
/** The same where little is left to gain, and in the last turn of a race that is in the balance or lost. */
const COMFORTABLE = 10;
const IN_THE_BALANCE = 0.25;
const LOST = 0;

/** Without Karma or Edge, which makes it quick enough for the forecast. */
function bareChance(game: Game, ask: RollAsk): number {
  const prepared = prepare(game, ask, { pool: ask.pool?.spend ?? ask.pool?.max });
  return refused(prepared) ? 0 : chanceOfAtLeast(prepared.check, passMark(prepared.check) ?? 1);
}

function chanceOfCrash(game: Game, { vehicle }: Seat): number {
  const { edition, chase } = game;
  const steps = edition.effects.test(chase, vehicle, CRASH_TEST);
  const [step] = refused(steps) ? [] : steps;
  const [ask] = (step && edition.steps[step.kind]?.asks?.(chase, step, edition)) ?? [];
  return ask?.kind === 'roll' ? 1 - bareChance(game, ask) : 0;
}

/** What failing costs besides its step, in steps of ground. */
function dreadOf(game: Game, approach: Approach): number {
  const { seat, hazard } = approach;
  const { dread } = game.edition.road;
  if (barrierOf(hazard)) return breach(game, approach)?.dread ?? dread.crash;
  const costOf = (price: Price): number => {
    if (price === 'crash test') return chanceOfCrash(game, seat) * dread.crash;
    return price === 'scrape' || price === 'flat tires' || price === 'crash' ? dread[price] : 1;
  };
  return rowOf(hazard).prices.reduce((sum, price) => sum + costOf(price), 0);
}

/** A racer's lead over the best of the others, in steps. It is negative for one who is behind. */
function leadInSteps({ edition: { road }, chase }: Game, { vehicle }: Seat): number {
  const best = Math.max(...opponentsOf(chase, vehicle).map((rival) => road.place(chase, rival)));
  return (road.place(chase, vehicle) - best) / (road.meters(chase, vehicle, -1) || 1);
}

function cautionOf(game: Game, seat: Seat): number {
  const { finish, mode, turn } = game.chase;
  const isLast = finish?.unit === 'turns' && turn >= finish.amount;
  if (mode === 'race') {
    const lead = leadInSteps(game, seat);
    if (lead >= 2) return COMFORTABLE;
    if (!isLast || lead >= 1) return CAUTION.race;
    return lead < 0 ? LOST : IN_THE_BALANCE;
  }
  if (seat.vehicle.side === 'fleeing') return isLast ? COMFORTABLE : CAUTION.flee;
  return CAUTION[seat.person.stance];
}

/** The way that loses the least on average, with what it comes to in steps of ground. */
export function bestWay(game: Game, approach: Approach): { way: Way; steps: number } {
  const { seat, hazard, grade } = approach;
  if (grade === 'free') return { way: 'bold', steps: stepsGained(hazard) };
  const price = dreadOf(game, approach) * cautionOf(game, seat);
  const chance = grade === 'never' ? 0 : bareChance(game, hazardTest(game, approach, grade));
  const failure = game.edition.crew.guard?.holds(game.chase, seat.vehicle) ? 1 : 1 + price;
  const ways: { way: Way; steps: number }[] = [{ way: 'safe', steps: -1 }];
  if (chance > 0) ways.push({ way: 'bold', steps: chance * stepsGained(hazard) - (1 - chance) * failure });
  if (breach(game, approach)) ways.push({ way: 'ram', steps: -price });
  return ways.reduce((best, other) => (other.steps > best.steps ? other : best));
}
