import type { Topic } from '../../engine/edition/topic.ts';
import { topic } from '../../engine/edition/topic.ts';
import { capital, keysOf } from '../../words.ts';
import { AFTER_RAM, CHASE_RANGES, CRASH, DICE, metersAt, PAGES, RAMMING, RANGES, walkingRate } from '../data/tables.ts';
import { BOARDING_SPEED } from '../driving/board.ts';
import { MORALE } from '../npc/policy.ts';
import { rows } from './topic-lines.ts';

export function chaseTopics(): Topic[] {
  return [
    topic(
      'Chase ranges and environments',
      PAGES.chase,
      keysOf(CHASE_RANGES).flatMap((environment) => [
        `${capital(environment)} environment, limit ${capital(environment)}:`,
        ...RANGES.map(
          (name, range) =>
            `${capital(name)} to ${CHASE_RANGES[environment][range]} m, shots at ${metersAt(environment, range)}`,
        ),
      ]),
      'A new environment starts with the next turn, and keeps the ranges.',
    ),
    topic(
      'Catch-Up and Break Away',
      PAGES.chase,
      'Each hit over the threshold shifts one range.',
      'Ruling: the threshold is Easy + terrain - rig, unless the GM sets difficulty.',
      'Ruling: Acceleration caps the shifts of a whole turn.',
      'Past Extreme, a pursuer passes the same test or loses its quarry.',
      "It counts as the turn's driving action.",
    ),
    topic(
      'Cut-Off',
      PAGES.chase,
      'Short range. Opposed driving rolls [Handling].',
      'The loser tests against the net hits, less its rig, or crashes.',
      'Ruling: terrain is not added.',
    ),
    topic(
      'Ram in a chase',
      PAGES.chase,
      'Short range. Opposed driving rolls [environment].',
      "The target faces the rammer's Body + net hits, the rammer half its own Body.",
      `Ruling: it is resisted as a crash, at AP ${CRASH.ap}, by vehicles and people, but stops neither vehicle.`,
      'Armor can stop a ram outright.',
    ),
    topic(
      'Stunt',
      PAGES.chase,
      'For someone pursued. The GM picks the difficulty, usually Average.',
      'Success: each pursuer makes the same test or drops back one range. From Extreme it is lost.',
      'Failure: uncontrolled.',
      'Ruling: pursuers then close one range, unless the GM rules a crash.',
      'It uses no Acceleration.',
    ),
    topic(
      'Groups and several parties',
      PAGES.chase,
      'Each pursuer has a range to each quarry.',
      "A pursuer's roll changes one range, a quarry's all of its own.",
      'Ruling: two pursuers are the difference of their ranges apart.',
      'A group shares its ranges. Its leader rolls shifts and Stunts, with the lowest Acceleration in it.',
      'A member that loses control splits off.',
    ),
    topic(
      'Ending a chase, and races',
      PAGES.chase,
      'A quarry that loses every pursuer escapes.',
      'Ruling: one that crashes, stops or is wrecked is caught. Short range ends nothing.',
      'Ruling: in a race everyone pursues the leader, and one shift past Short takes the lead.',
      'NPCs give up by morale, at this much of the boxes or this wound penalty:',
      rows(MORALE, ({ damage, wounds }) => `${Math.round(100 * damage)}%, -${wounds}`),
    ),
    topic(
      'Movement rates',
      PAGES.tactical,
      Array.from(
        { length: 10 },
        (_, index) => `Speed ${index + 1}: walk ${walkingRate(index + 1)}, run ${2 * walkingRate(index + 1)} m/turn`,
      ),
      'On foot: Agility × 2, and × 4.',
      `Ruling: getting in or out is a Simple Action, at ${BOARDING_SPEED} m/turn or less.`,
    ),
    topic(
      'Ramming in tactical combat',
      PAGES.tactical,
      `Within the running rate; ${DICE.longRam} dice beyond walking.`,
      'Driving roll against Reaction + Intuition, both [Handling].',
      RAMMING.map(({ upTo, times }) => `${Number.isFinite(upTo) ? `To ${upTo} m/turn` : 'Faster'}: DV Body × ${times}`),
      "The speed is the rammer's own, unless the GM gives a closing speed.",
      "The run-up counts toward the turn's move.",
      'Ruling: the target adds net hits, and the rammer takes half the base.',
      `Then to keep control: rammer (${AFTER_RAM.rammer}), rammed (${AFTER_RAM.rammed}), with no terrain.`,
    ),
  ];
}
