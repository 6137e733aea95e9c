/** `/crew hack` in SR2 and SR3, where no moving vehicle can be hacked: the traffic host, and jamming a drone's link. */

import { bareChance, type GameOf } from '../../crew/skills.ts';
import { type Part, terms } from '../../dice/check.ts';
import type { AnyStep, Person, Seat, Vehicle } from '../../engine/chase/model.ts';
import { driverOf, opponentsOf, vehicleById } from '../../engine/chase/roster.ts';
import { endEffects } from '../../engine/chase/running.ts';
import { autopilotOf } from '../../engine/chase/seats.ts';
import { effectOn, netOf } from '../../engine/crew/rows.ts';
import type { RollAsk } from '../../engine/edition/asks.ts';
import { type CrewAct, type CrewAction, type CrewChoice, OUR_RULING } from '../../engine/edition/crew.ts';
import type { Game } from '../../engine/edition/edition.ts';
import { firstOrder } from '../../engine/edition/scenes.ts';
import { masterOf } from '../../engine/opposition/drones.ts';
import { hazardBefore, spareFromHazard } from '../../engine/road/ahead.ts';
import { unplaced } from '../../engine/road/approach.ts';
import { facingOf } from '../../engine/road/facing.ts';
import { TRAFFIC_TRICK } from '../../engine/road/hazards.ts';
import { type Result, refuse } from '../../refusal.ts';
import { addBoxes, MONITOR_BOXES, penaltyOf } from '../combat/monitor.ts';
import { passOrFail } from '../karma.ts';
import { type ClassicCrew, ratingOf, skillRoll } from './skills.ts';

/** Each success adds `perSuccess` to the victim's next driving roll. A bare Average test stops hardly anyone. */
export const HOST = { target: 6, perSuccess: 2, hazard: TRAFFIC_TRICK } as const;
/** It stands for any rating that nobody has given, and for the Flux of both sides. */
export const ASSUMED_RATING = 4;

export interface Electronics<T extends ClassicCrew> {
  game: GameOf<T>;
  jammingPage: string;
  /** The best ECM that the seat has, carried or in its vehicle. */
  ecm(seat: Seat<T>): number;
  /** The edition's own rows. */
  more: CrewChoice<T>[];
}

function isEnemy({ chase, seat, targetSeat }: CrewAct): boolean {
  return opponentsOf(chase, seat.vehicle).includes(targetSeat.vehicle);
}

function requireHostUse<T extends ClassicCrew>(gameOf: GameOf<T>, act: CrewAct<T>): Result<void> {
  const { person } = act.seat;
  const { vehicle } = act.targetSeat;
  const game = gameOf(act);
  if (person.stats.deck === undefined) {
    return refuse(
      `${person.name} has no cyberdeck. Ride as a Decker, or the GM can give one with /chase set field:deck.`,
    );
  }
  if (act.chase.road?.leg?.setting === 'wilds')
    return refuse('The wilds have no traffic host. Wait for a road that has one.');
  if (!isEnemy(act)) {
    return hazardBefore(game, vehicle)
      ? undefined
      : refuse(`No hazard lies ahead of ${vehicle.name}. Name an opponent in target.`);
  }
  if (!facingOf(game, unplaced(HOST.hazard), vehicle)) {
    return refuse(`${vehicle.name} is not moving on the road, so no light stops it. Name another target.`);
  }
}

const LIGHTS = 0.4;
const CLEARING = { free: 0, average: 0.2, hard: 0.42, extreme: 0.5, never: 0.5 };

/** The harder the hazard, the more it is worth to be spared it. */
function clearingWorth(game: Game, vehicle: Vehicle): number {
  const ahead = hazardBefore(game, vehicle);
  return CLEARING[(ahead && facingOf(game, ahead.placed, vehicle)?.grade) ?? 'free'];
}

function trafficRow<T extends ClassicCrew>({ game }: Electronics<T>): CrewChoice<T> {
  const roll = (act: CrewAct<T>): RollAsk<T> => {
    const tries = { label: 'earlier tries', value: act.seat.person.track.hostTries ?? 0 };
    const difficulty = [{ label: 'Traffic host', value: HOST.target }, tries];
    const ask = skillRoll(act, 'Computer', { title: 'Hack the traffic host', page: OUR_RULING, difficulty });
    const hostile = isEnemy(act);
    if (!hostile) ask.worth = passOrFail;
    ask.goal = { what: hostile ? 'turn the lights against it' : 'clear the way', chance: ({ result }) => result > 0 };
    return ask;
  };
  return {
    name: 'traffic host',
    aim: 'anyone',
    cost: 'complex',
    reason: 'it runs the lights',
    vary: (act) => ({ label: isEnemy(act) ? 'Red light for' : 'Clear the hazard for' }),
    known: ({ person }) => person.stats.deck !== undefined,
    may: (act) => requireHostUse(game, act),
    worth: (act) => (isEnemy(act) ? LIGHTS : clearingWorth(game(act), act.targetSeat.vehicle)) * bareChance(roll(act)),
    roll,
    effects(act, { result }): AnyStep<T>[] {
      if (result === 0 || !isEnemy(act)) return [];
      const traffic = { kind: 'hinder', by: HOST.perSuccess * result, on: 'driving', lasts: 'roll' } as const;
      return [
        effectOn(act.target, 'Cross traffic', traffic),
        { kind: 'hazard', hazard: HOST.hazard, vehicles: [act.target], when: 'now' },
      ];
    },
    after(act, { hits, tell }) {
      const { id, track } = act.seat.person;
      const worked = isEnemy(act) ? 'lights' : 'spared';
      track.hostTries = (track.hostTries ?? 0) + 1;
      if (hits > 0 && worked === 'spared') spareFromHazard(game(act), act.targetSeat.vehicle);
      tell({ kind: 'crew-host', person: id, vehicle: act.target, how: hits > 0 ? worked : 'failed' });
      return [];
    },
  };
}

const JAMMED = 'Jammed link';
const FLUX = { label: 'Flux (assumed)', value: ASSUMED_RATING };

/** Whoever runs the drone. One with nobody in the chase to run it has an operator somewhere, of assumed ratings. */
function riggerOf<T extends ClassicCrew>({ chase, targetSeat: { person, vehicle } }: CrewAct<T>): Person<T> {
  return person.autopilot ? (masterOf(chase, vehicle) ?? person) : person;
}

function given(label: string, value: number | undefined): Part {
  return value ? { label, value } : { label: `${label} (assumed)`, value: ASSUMED_RATING };
}

/** It keeps up with its side and starts no fight, and a rigger who was in it is back in their own seat. */
function cutOff<T extends ClassicCrew>(gameOf: GameOf<T>, act: CrewAct<T>, drone: Vehicle<T>): void {
  const { edition, chase } = gameOf(act);
  const rigger = driverOf(chase, drone);
  const autopilot = autopilotOf(edition, chase, drone);
  autopilot.stance = firstOrder(chase, drone);
  drone.driver = autopilot.id;
  const home = vehicleById(chase, rigger.vehicle);
  if (home !== drone && driverOf(chase, home).autopilot) home.driver = rigger.id;
  endEffects(chase, ({ holder, label }) => holder === drone.id && label === JAMMED);
}

function jamRow<T extends ClassicCrew>({ game, jammingPage: page, ecm }: Electronics<T>): CrewChoice<T> {
  const filledAfter = ({ targetSeat }: CrewAct<T>, net: number): number =>
    addBoxes(targetSeat.vehicle.track.signalDamage ?? 0, Math.max(0, net));
  return {
    name: 'jam a drone',
    label: 'Jam the link of',
    aim: 'enemy',
    cost: 'complex',
    reason: 'to cut it off',
    known: (seat) => ecm(seat) > 0,
    may(act) {
      const { vehicle } = act.targetSeat;
      if (ecm(act.seat) === 0) {
        return refuse(`${act.seat.person.name} has no jammer. The GM can give one with /chase set field:jammer.`);
      }
      if (!game(act).edition.seats.isDrone(vehicle))
        return refuse(`${vehicle.name} is no drone, and has no link to jam. Name one.`);
      if (vehicle.track.signalDamage === MONITOR_BOXES)
        return refuse(`${vehicle.name}'s link is cut already. Name another target.`);
    },
    worth: ({ targetSeat: { person } }) => (person.stance === 'tail' ? 0.05 : 0.13),
    roll(act) {
      const { rules, chase, seat } = act;
      const { dice, penalty } = ratingOf(seat.person, 'Electronics');
      const difficulty = [given('Remote deck', riggerOf(act).stats.remoteDeck), penalty];
      const ask = rules.test(chase, seat, { title: 'Jam the link of', page, dice: [dice, FLUX], difficulty });
      return { ...ask, target: act.target, goal: { what: 'fill a signal box', chance: (thrown) => netOf(thrown) > 0 } };
    },
    opposes(act) {
      const who = riggerOf(act);
      const dice = terms(given('Electronics', who.stats.electronics), FLUX);
      const check = { kind: 'target' as const, page, dice, target: [{ label: 'ECM', value: ecm(act.seat) }] };
      return { kind: 'roll', who, subject: 'person', title: 'Hold the link', check, unmodified: true, stakes: 'minor' };
    },
    effects(act, thrown): AnyStep<T>[] {
      const filled = filledAfter(act, netOf(thrown));
      if (netOf(thrown) <= 0 || filled === MONITOR_BOXES) return [];
      const hinder = { kind: 'hinder', by: penaltyOf(filled), lasts: 'sustained' } as const;
      return [
        effectOn(act.target, JAMMED, { ...hinder, on: 'driving' }),
        effectOn(act.target, JAMMED, { ...hinder, on: 'attacks' }),
      ];
    },
    after(act, { hits, rivalHits, tell }) {
      const { vehicle } = act.targetSeat;
      const filled = filledAfter(act, hits - rivalHits);
      tell({
        kind: 'crew-signal',
        person: act.seat.person.id,
        vehicle: vehicle.id,
        boxes: Math.max(0, hits - rivalHits),
        filled,
      });
      vehicle.track.signalDamage = filled || undefined;
      if (filled === MONITOR_BOXES) cutOff(game, act, vehicle);
      return [];
    },
  };
}

export function hackAction<T extends ClassicCrew>(electronics: Electronics<T>): CrewAction<T> {
  return {
    summary: 'Hack or jam with a deck',
    tip: {
      about:
        "With a deck, turns the lights against an opponent, or clears the hazard ahead of an ally. With a jammer, works on a drone's link.",
      example: 'action:traffic host',
      topic: 'Deckers and jammers',
    },
    pick: 'action',
    options: {},
    rows: [trafficRow(electronics), jamRow(electronics), ...electronics.more],
    able: (seat) => seat.person.stats.deck !== undefined || (electronics.ecm(seat) > 0 && !seat.person.autopilot),
    unable: ({ person }) =>
      `${person.name} has no cyberdeck and no jammer. Ride as a Decker, or the GM can give one with /chase set field:deck.`,
    status: (_, { person: { track } }) =>
      track.hostTries ? `traffic host at TN ${HOST.target + track.hostTries}` : undefined,
  };
}
