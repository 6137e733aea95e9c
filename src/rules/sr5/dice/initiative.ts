/** Initiative and the order of play (SR5 pp. 159-161). */

import { addParts, type Part, terms } from '../../dice/check.ts';
import { isDriving, isIn, seatById, seatOf } from '../../engine/chase/roster.ts';
import { routineAsk } from '../../engine/edition/asks.ts';
import type { Slot, StepRuleOf } from '../../engine/edition/edition.ts';
import { passAmong, passesEnd, scoreIn } from '../../engine/play/initiative.ts';
import { sortFew } from '../../sorting.ts';
import { isDown } from '../combat/wounds.ts';
import { INITIATIVE, PAGES } from '../data/tables.ts';
import { isHotSim, isInVr, matrixAttribute, woundPart } from '../driver.ts';
import type { Chase, Person, Seat, Sr5, Step } from '../schema.ts';
import { doublePilot } from './checks.ts';
import { BLITZ, edgeLeft } from './edge.ts';

/** In tactical combat people in a vehicle that has come to rest still act. */
function canPlay(chase: Chase, seat: Seat): boolean {
  const { person, vehicle } = seat;
  if (person.autopilot) return isDriving(seat) && isIn(vehicle) && vehicle.stats.pilot > 0;
  const stranded =
    chase.mode === 'tactical' && person.aboard && ['crashed', 'wrecked', 'stopped'].includes(vehicle.status);
  return (isIn(vehicle) || stranded) && !isDown(person);
}

export function rollInitiative(chase: Chase, people: Person[]): Step[] {
  const playing = people.filter((person) => canPlay(chase, seatOf(chase, person)));
  const steps = playing.map(({ id }): Step => ({ kind: 'initiative', person: id }));
  for (const { id, track } of playing) if (track.ambush) steps.push({ kind: 'surprise', person: id });
  steps.push({ kind: 'toss' });
  return steps;
}

export function reflexes({ person, vehicle }: Seat): Part[] {
  if (person.autopilot) return [doublePilot(vehicle)];
  return [
    { label: 'Reaction', value: person.stats.reaction },
    { label: 'Intuition', value: person.stats.intuition },
  ];
}

function initiativeOf(seat: Seat): { dice: Part; bonus: Part[] } {
  const { stats, autopilot } = seat.person;
  if (autopilot) return { dice: { label: 'Autopilot', value: INITIATIVE.autopilot }, bonus: reflexes(seat) };
  if (!isInVr(seat)) {
    const bonus = addParts(
      reflexes(seat),
      { label: 'augmentations', value: stats.initiativeBonus ?? 0 },
      woundPart(seat),
    );
    return { dice: { label: 'Initiative dice', value: stats.initiativeDice }, bonus };
  }
  const hot = isHotSim(seat);
  return {
    dice: { label: hot ? 'Hot-sim' : 'Cold-sim', value: hot ? INITIATIVE.hotSim : INITIATIVE.coldSim },
    bonus: terms(
      matrixAttribute(seat, 'dataProcessing'),
      { label: 'Intuition', value: stats.intuition },
      woundPart(seat),
    ),
  };
}

function rushOf(person: Person): Person['track']['rush'] {
  return edgeLeft(person) > 0 ? person.track.rush : 'no';
}

export const initiativeStep: StepRuleOf<Sr5, 'initiative'> = {
  asks(chase, step) {
    const seat = seatById(chase, step.person);
    const { dice, bonus } = initiativeOf(seat);
    const thrown = rushOf(seat.person) === 'blitz' ? BLITZ : dice;
    const check = { kind: 'sum' as const, dice: [thrown], bonus, page: PAGES.initiative };
    return [routineAsk(seat.person, 'Initiative', check)];
  },
  resolve({ rolls, say }) {
    for (const { who, roll } of rolls) {
      const rush = rushOf(who);
      who.initiative = roll.result;
      who.track.toss = '';
      who.track.seized = rush === 'seize';
      if (rush !== 'no') {
        who.luckSpent++;
        say({ kind: 'sr5-edge-spent', person: who.id, on: rush, working: { left: edgeLeft(who) } });
      } else if (who.track.rush !== 'no') say({ kind: 'sr5-no-edge', person: who.id });
      who.track.rush = 'no';
    }
    return [];
  },
};

/** Edge, then Reaction, then Intuition. An autopilot has no Edge, and its Pilot for the others. */
function tieBreak({ person, vehicle }: Seat): number {
  const { pilot } = vehicle.stats;
  if (person.autopilot) return 100 * pilot + pilot;
  const { edge, reaction, intuition } = person.stats;
  return 10_000 * edge + 100 * reaction + intuition;
}

const MOST_TOSSES = 8;

/** Those whom neither score, attributes nor the dice tossed so far set apart from someone else. */
function stillTied(chase: Chase): Person[] {
  const seats = chase.people.map((person) => seatOf(chase, person)).filter((seat) => canPlay(chase, seat));
  const ties = (a: Seat, b: Seat): boolean =>
    a !== b &&
    a.person.initiative === b.person.initiative &&
    tieBreak(a) === tieBreak(b) &&
    b.person.track.toss.startsWith(a.person.track.toss);
  return seats
    .filter((seat) => seat.person.track.toss.length < MOST_TOSSES && seats.some((other) => ties(seat, other)))
    .map(({ person }) => person);
}

/** Chance settles the last ties: each throws a die, and again while they are level. */
export const tossStep: StepRuleOf<Sr5, 'toss'> = {
  asks: (chase) =>
    stillTied(chase).map((who) => {
      const check = { kind: 'sum' as const, dice: [{ label: 'Toss', value: 1 }], bonus: [], page: PAGES.initiative };
      return routineAsk(who, 'Tied initiative', check);
    }),
  resolve({ rolls }) {
    for (const { who, roll } of rolls) who.track.toss += roll.result;
    return rolls.length > 0 ? [{ kind: 'toss' }] : [];
  },
};

type Ranked = Slot<Sr5> & { tie: number; seized: number };

function byTosses({ person: { track: a } }: Ranked, { person: { track: b } }: Ranked): number {
  return Number(b.toss > a.toss) - Number(b.toss < a.toss);
}

function inOrder(a: Ranked, b: Ranked): number {
  return a.pass - b.pass || b.seized - a.seized || b.score - a.score || b.tie - a.tie || byTosses(a, b);
}

export function lineUp(chase: Chase, most?: number): Slot<Sr5>[] {
  const slots: Ranked[] = [];
  for (const person of chase.people) {
    const until = passesEnd(person, most);
    if (until <= person.acted) continue;
    const seat = seatOf(chase, person);
    if (!canPlay(chase, seat)) continue;
    const tie = tieBreak(seat);
    const seized = person.track.seized ? 1 : 0;
    for (let pass = person.acted; pass < until; pass++)
      slots.push({ person, pass, score: scoreIn(pass, person), tie, seized });
  }
  return sortFew(slots, inOrder);
}

/** The pass of the next action, or of the last one if none is left. It is counted from 0. */
export function presentPass(chase: Chase): number {
  return passAmong(lineUp(chase, 1), chase.people);
}
