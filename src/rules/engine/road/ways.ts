/** The ways past a hazard: what each promises, and which one a driver takes who goes by the odds. */

import { passMark } from '../../dice/check.ts';
import { chanceOfAtLeast } from '../../dice/odds.ts';
import { refused } from '../../refusal.ts';
import type { Grade } from '../chase/effects.ts';
import type { Stance } from '../chase/kinds.ts';
import type { Seat } from '../chase/model.ts';
import { isAutomatic } from '../chase/roster.ts';
import type { ChoiceOption, ChooseAsk, RollAsk } from '../edition/asks.ts';
import type { Game } from '../edition/edition.ts';
import { chanceOf, unasked } from '../odds/chance.ts';
import { prepare } from '../play/rolls.ts';
import { isGuarded } from './ahead.ts';
import type { Facing } from './facing.ts';
import { barrierOf, formOf, rowOf } from './facing.ts';
import type { Price } from './hazards.ts';
import type { Hazard, Way } from './route.ts';

/** A driver before a hazard. */
export interface Approach extends Facing {
  seat: Seat;
  hazard: Hazard;
}

/** The grade of a crash test that is a hazard's price. */
export const CRASH_TEST = { kind: 'test', test: 'crash', grade: 'average' } as const;

/** Nobody is asked for pool dice: half of those left go in, unless a standing order says all or none. */
export function hazardTest({ edition, chase }: Game, seat: Seat, grade: Grade): RollAsk {
  const ask: RollAsk = { ...edition.road.test(chase, seat, grade), detail: ' (hazard)', stakes: 'harm' };
  const { pool, who } = ask;
  if (!pool) return ask;
  const wanted = { ask: Math.ceil((who.pools[pool.name] ?? 0) / 2), max: pool.max, none: 0 }[who.orders.crashPool];
  return { ...ask, pool: { ...pool, spend: Math.min(pool.max, wanted) } };
}

/** The bold way past an Extreme hazard is a short cut, whatever help has made of its grade. */
export function stepsGained(hazard: Hazard): number {
  return rowOf(hazard).grade === 'extreme' ? 1 : 0;
}

export function chanceToPass(game: Game, ask: RollAsk): number {
  const roller = unasked(game, ask);
  return chanceOf(game, roller, undefined, ({ result }) => result >= (passMark(roller.prepared.check) ?? 1));
}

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

/** How much each stance minds a price, as against losing ground. */
const CAUTION: Record<Stance, number> = { flee: 1, race: 1, stop: 1, manual: 1, kill: 0.5, tail: 2 };

/** What failing costs besides its step, in steps of ground. */
function dreadOf(game: Game, { seat, hazard }: Approach): number {
  const { edition, chase } = game;
  const dread = edition.road.dread(chase, seat.vehicle);
  const barrier = barrierOf(hazard);
  if (barrier) return edition.road.ram(chase, seat.vehicle, barrier).through?.dread ?? dread.crash;
  const costOf = (price: Price): number => {
    if (price === 'crash test') return chanceOfCrash(game, seat) * dread.crash;
    return price === 'scrape' || price === 'flat tires' || price === 'crash' ? dread[price] : 1;
  };
  return rowOf(hazard).prices.reduce((sum, price) => sum + costOf(price), 0);
}

function canRam({ edition, chase }: Game, { seat, hazard }: Approach): boolean {
  const barrier = barrierOf(hazard);
  return barrier !== undefined && edition.road.ram(chase, seat.vehicle, barrier).through !== undefined;
}

/** The way that loses the least on average, with what it comes to in steps of ground. */
export function bestWay(game: Game, approach: Approach): { way: Way; steps: number } {
  const { seat, hazard, grade } = approach;
  if (grade === 'free') return { way: 'bold', steps: stepsGained(hazard) };
  const price = dreadOf(game, approach) * CAUTION[seat.person.stance];
  const chance = grade === 'never' ? 0 : bareChance(game, hazardTest(game, seat, grade));
  const failure = isGuarded(game.chase, seat.vehicle) ? 1 : 1 + price;
  const ways: { way: Way; steps: number }[] = [{ way: 'safe', steps: -1 }];
  if (chance > 0) ways.push({ way: 'bold', steps: chance * stepsGained(hazard) - (1 - chance) * failure });
  if (canRam(game, approach)) ways.push({ way: 'ram', steps: -price });
  return ways.reduce((best, other) => (other.steps > best.steps ? other : best));
}

/** The way of a driver who has nothing to choose. */
export function onlyWay(game: Game, approach: Approach): Way | undefined {
  if (approach.grade === 'free') return 'bold';
  return approach.grade === 'never' && !canRam(game, approach) ? 'safe' : undefined;
}

function optionsOf(game: Game, approach: Approach): ChoiceOption[] {
  const { edition, chase } = game;
  const { seat, hazard, medium, grade } = approach;
  const [, safe, bold] = formOf(hazard, medium);
  const meters = edition.road.stepMeters(chase, seat.vehicle);
  const step = meters === undefined ? 'a range' : `${meters} m`;
  const barrier = barrierOf(hazard);
  const through = barrier && edition.road.ram(chase, seat.vehicle, barrier).through;
  const risk = barrier ? (through?.outcome ?? 'crash') : rowOf(hazard).prices.join(', ');
  const gain = stepsGained(hazard) > 0 ? `gain ${step}; ` : '';
  const options: ChoiceOption[] = [{ id: 'safe', label: `${safe} (lose ${step})` }];
  if (grade !== 'never' && grade !== 'free') {
    options.unshift({
      id: 'bold',
      label: `${bold} (${gain}risk: ${risk})`,
      chance: () => chanceToPass(game, hazardTest(game, seat, grade)),
    });
  }
  return through ? [...options, { id: 'ram', label: `Ram it (${through.outcome})` }] : options;
}

/** An NPC or an autopilot goes by the odds. A player who is skipped takes the safe way. */
export function wayAsk(game: Game, approach: Approach): ChooseAsk {
  const { seat, hazard, medium, grade } = approach;
  const { person } = seat;
  const order = person.orders.hazards;
  const byOdds = isAutomatic(person) || person.autopilot;
  const usual = (): Way => {
    if (order === 'ask') return byOdds ? bestWay(game, approach).way : 'safe';
    return grade === 'never' ? 'safe' : order;
  };
  return {
    kind: 'choose',
    who: person,
    title: formOf(hazard, medium)[0],
    options: optionsOf(game, approach),
    advised: () => bestWay(game, approach).way,
    standing: byOdds || order !== 'ask',
    fallback: { choice: usual(), pool: 0 },
  };
}
