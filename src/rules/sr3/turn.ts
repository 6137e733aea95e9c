import { noteAiming } from '../classic/combat/aiming.ts';
import { hasRelief, noteDriverless } from '../classic/driving/wheel.ts';
import { initiativeAsk } from '../classic/initiative.ts';
import { fillPools } from '../classic/pools.ts';
import { riggedInitiativeDice } from '../classic/rig.ts';
import { surpriseTests } from '../classic/surprise.ts';
import { driverOf, isAutomatic, isDriving, isIn, seatById, seatOf } from '../engine/chase/roster.ts';
import type { ActionName, Cost } from '../engine/edition/actions.ts';
import { routineAsk } from '../engine/edition/asks.ts';
import type { Slot, StepRuleOf } from '../engine/edition/edition.ts';
import { byPasses, passesEnd, scoreIn, takesTurn } from '../engine/play/initiative.ts';
import { sortFew } from '../sorting.ts';
import { ejectRigger } from './combat/aftermath.ts';
import { fillSpellPool } from './crew/book.ts';
import { CHASSIS, SCORE_PAGE, SEARCH_TURNS, TERRAIN_POINTS } from './data/tables.ts';
import {
  canPlay,
  controlPool,
  drivingSkill,
  isAble,
  isAtTheWheel,
  isOnFoot,
  passesOf,
  reactionOf,
  riggerOf,
  rigOf,
} from './driver.ts';
import { quarryOf } from './driving/contact.ts';
import { driveOn } from './driving/ground.ts';
import type { Chase, Person, Score, Seat, Sr3, Step, Vehicle } from './schema.ts';

/** Pools, Maneuver Scores and initiative, for everyone at the start of a turn or for those who join it. */
export function startTurnFor(chase: Chase, people: Person[], vehicles: Vehicle[]): Step[] {
  for (const vehicle of vehicles) {
    ejectRigger(chase, vehicle);
    noteDriverless(chase, vehicle);
  }
  for (const person of people) {
    fillPools(person, person.stats.reaction);
    fillSpellPool(person);
  }
  for (const { track } of vehicles) {
    track.gained = 0;
    track.score = undefined;
  }
  const steps = vehicles.filter(isIn).map(({ id }): Step => ({ kind: 'score', vehicle: id }));
  for (const person of people) {
    const seat = seatOf(chase, person);
    if (canPlay(seat) && !riggerOf(chase, seat)) steps.push({ kind: 'initiative', person: person.id });
  }
  return steps;
}

/** The Maneuver Score with these Driver Points, from the vehicle as it is now (SR3 pp. 138-141). */
export function scoreWith({ stats, track, terrain }: Vehicle, driver: number): Score {
  return {
    vehicle: CHASSIS[stats.type].points,
    terrain: TERRAIN_POINTS[terrain],
    speed: Math.floor(track.speed / 10),
    driver,
  };
}

export const scoreStep: StepRuleOf<Sr3, 'score'> = {
  asks(chase, step) {
    const seat = seatById(chase, step.vehicle);
    const { person, vehicle } = seat;
    if (isOnFoot(vehicle) || !isAble(seat)) return [];
    const pool = controlPool(chase, seat);
    pool.spend = (isAutomatic(person) ? undefined : person.track.driverPool) ?? Math.floor(pool.max / 2);
    const check = { kind: 'open' as const, dice: [drivingSkill(seat).dice], page: SCORE_PAGE };
    const ask = routineAsk(person, 'Driver Points', check);
    ask.pool = pool;
    return [ask];
  },
  resolve({ chase, step, rolls: [rolled] }) {
    const { person, vehicle } = seatById(chase, step.vehicle);
    const { track } = vehicle;
    const { positioning, escapeBonus } = track;
    track.score = isOnFoot(vehicle)
      ? { vehicle: 0, terrain: 0, speed: 0, driver: person.stats.quickness }
      : scoreWith(vehicle, (rolled?.roll.result ?? 0) + positioning + escapeBonus);
    track.positioning = 0;
    if (positioning > 0) rolled?.outcome.push({ kind: 'sr3-score-bonus', source: 'positioning', bonus: positioning });
    if (escapeBonus > 0) rolled?.outcome.push({ kind: 'sr3-score-bonus', source: 'escape', bonus: escapeBonus });
    return [];
  },
};

export const AUTOPILOT_INITIATIVE_DICE = 2;

function initiativeDice(seat: Seat): number {
  if (seat.person.autopilot) return AUTOPILOT_INITIATIVE_DICE;
  return isAtTheWheel(seat) ? riggedInitiativeDice(rigOf(seat)) : seat.person.stats.initiativeDice;
}

export const initiativeStep: StepRuleOf<Sr3, 'initiative'> = {
  asks(chase, step) {
    const seat = seatById(chase, step.person);
    const reaction = { label: seat.person.autopilot ? 'Pilot' : 'Reaction', value: reactionOf(seat) };
    return [initiativeAsk(seat, reaction, initiativeDice(seat), 'SR3 p. 140')];
  },
  resolve({ rolls }) {
    for (const { who, roll } of rolls) who.initiative = roll.result;
    return surpriseTests(rolls);
  },
};

type Ranked = Slot<Sr3> & { reaction: number; lead: Person };

function follows({ lead, person }: Ranked): number {
  return lead === person ? 0 : person.id;
}

/** Ties go to the higher Reaction, then to whoever joined first. */
function inOrder(a: Ranked, b: Ranked): number {
  return byPasses(a, b) || b.reaction - a.reaction || a.lead.id - b.lead.id || follows(a) - follows(b);
}

export function lineUp(chase: Chase, most?: number): Slot<Sr3>[] {
  const slots: Ranked[] = [];
  for (const person of chase.people) {
    const seat = seatOf(chase, person);
    const lead = riggerOf(chase, seat) ?? person;
    const until = passesEnd(person, most, lead);
    if (until <= person.acted || !canPlay(seat)) continue;
    const reaction = reactionOf(lead === person ? seat : seatOf(chase, lead));
    for (let pass = person.acted; pass < until; pass++)
      slots.push({ person, pass, score: scoreIn(pass, lead), reaction, lead });
  }
  return sortFew(slots, inOrder);
}

/** A ram opening is for the driver's next action, whether they use it, give it up or lose the wheel. */
export function acted(seat: Seat, action: ActionName<Sr3>, cost: Cost): void {
  noteAiming(seat.person, action, cost);
  const spent = isDriving(seat) && (takesTurn(cost) || action === 'done');
  const { track } = seat.vehicle;
  if (track.openings.length > 0 && (spent || action === 'wheel')) track.openings = [];
}

/** Only an opening that the turn's last action has earned outlasts the turn. */
function lapseOpenings(chase: Chase, vehicle: Vehicle): void {
  const seat = { person: driverOf(chase, vehicle), vehicle };
  if (vehicle.track.openings.length === 0) return;
  if (seat.person.acted < Math.max(1, passesOf(chase, seat))) vehicle.track.openings = [];
}

function hasSearchedEnough(chase: Chase, pursuer: Vehicle): boolean {
  const { lost } = pursuer.track;
  const quarry = lost.length > 0 ? quarryOf(chase, pursuer) : [];
  const longGone = ({ id }: Vehicle): boolean =>
    lost.some(({ target, turn }) => target === id && chase.turn - turn >= SEARCH_TURNS);
  return quarry.length > 0 && quarry.every(longGone);
}

/** The end of a turn: everyone moves by the speed that they hold. */
export const moveStep: StepRuleOf<Sr3, 'move'> = {
  resolve({ chase, say }) {
    driveOn(chase);
    for (const vehicle of chase.vehicles) {
      lapseOpenings(chase, vehicle);
      const person = driverOf(chase, vehicle);
      if (!isIn(vehicle)) continue;
      if (!isAble({ person, vehicle }) && !hasRelief(chase, vehicle)) {
        vehicle.status = 'stopped';
        vehicle.track.speed = 0;
        say({ kind: 'sr3-dropped-out', vehicle: vehicle.id, why: 'no-driver' });
      } else if (person.user === undefined && hasSearchedEnough(chase, vehicle)) {
        vehicle.status = 'gave up';
        say({ kind: 'sr3-dropped-out', vehicle: vehicle.id, why: 'no-contact' });
      }
    }
    return [];
  },
};
