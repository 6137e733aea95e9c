/** `/rules` on the Matrix, and on the actions that anyone can take. */

import { SKID_THRESHOLD } from '../../crew/drop.ts';
import { crewTopics } from '../../crew/topics.ts';
import { type Topic, topic } from '../../engine/edition/topic.ts';
import { capital, count, signed } from '../../words.ts';
import { type MatrixTest, SKILL_NAMES } from '../matrix/contest.ts';
import { ORDERS } from '../matrix/control.ts';
import { MATRIX } from '../matrix/devices.ts';
import { MATRIX_TESTS } from '../matrix/rows.ts';
import { AID, HAND_GRENADE, SMOKE_DICE, SUPPORT_PAGES } from './support.ts';

function testLine({ name, skill, attribute, limit, against }: MatrixTest): string {
  return `${name}: ${SKILL_NAMES[skill]} + ${capital(attribute)} [${limit}]${against ? ` against Firewall + ${capital(against)}` : ''}`;
}

const matrix = topic(
  'The Matrix',
  MATRIX.page,
  Object.values(MATRIX_TESTS).map(testLine),
  `Hot-sim ${signed(MATRIX.hotSim)} dice, over ${MATRIX.nearMeters} m -1. The attribute is the owner's, or the Device Rating if nobody attends it`,
  "Device Rating and Firewall are 2 for an ordinary vehicle, 3 for security, 4 for military, and a drone's Pilot. The owner's Firewall counts if it is better",
  `Hack on the Fly and Brute Force give one mark, two at ${MATRIX.marks[1]} dice, or three, the most, at ${MATRIX.marks[2]}`,
  `Data Spike: DV Attack + net hits + ${MATRIX.dvPerMark} a mark, resisted by Device Rating + Firewall. ${MATRIX.baseBoxes} + Rating / 2 boxes brick it`,
  'Control Device cannot override a rigger who is jumped in. Spoof Command needs a mark on the owner',
  'A failed Attack action costs the deck a box for each net hit against it. A failed Sleaze action alerts the owner, who gains a mark',
  `The defense's hits add to the Overwatch Score. At ${MATRIX.convergence} the deck faces DV ${MATRIX.convergenceDv}, and the hacker is dumped, is located and loses all marks`,
);

const matrixRulings = topic(
  'Rulings: the Matrix',
  "Wheelman's rulings",
  Object.entries(ORDERS).map(
    ([order, { marks, cost, what }]) =>
      `Control Device, ${order}: ${count(marks, 'mark')}, a ${capital(cost)} Action, to have it ${what}`,
  ),
  'Control Device works once in an Action Phase',
  `A bricked vehicle makes a crash test (${MATRIX.brickedThreshold}) and stops. Its rigger takes dumpshock, and so does a hacker in hot-sim who is dumped`,
  "Spoof Command changes an autopilot's stance until it is ordered again. A mark on any of an owner's vehicles is one on the owner",
  "Jam Signals takes its hits off all hacking and remote driving out to Medium range, friends' too, until that deck acts again",
  'A vehicle whose Pilot is higher than its Device Rating uses Pilot. Being dumped restarts the Overwatch Score',
);

export const SUPPORT_TOPICS: readonly Topic[] = [
  matrix,
  matrixRulings,
  ...crewTopics({
    spot: {
      page: SUPPORT_PAGES.teamwork,
      lines: [
        "Teamwork: each hit adds a die, up to the driver's skill, and any hit adds 1 to the limit",
        'The book has Leadership + Charisma do it. Our ruling: so may Perception or Navigation + Intuition, and the best is rolled',
      ],
    },
    hazard: 'at threshold 2',
    drop: {
      page: 'Rigger 5.0 p. 161',
      lines: [
        `Each is a Free Action. Smoke is -${SMOKE_DICE} dice to see and hit the vehicle, and to drive behind it`,
        `Oil forces a crash test (${SKID_THRESHOLD}) at Short range. A strip means flat tires and a crash test`,
      ],
    },
    aid: {
      page: SUPPORT_PAGES.firstAid,
      lines: [
        `First Aid + Logic [Mental] (${AID.threshold}), at ${AID.inCombat} dice in combat. Each net hit heals a box, up to the skill`,
        'It heals one box in a turn, and each takes a Complex Action',
        `Our ruling: a field repair is Mechanic + Logic [Mental] (${AID.threshold}), at ${AID.inCombat} dice too`,
      ],
    },
    grenade: [
      `Throwing + Agility [Physical] (${HAND_GRENADE.threshold}). Ranges end at Strength × ${HAND_GRENADE.ranges.join(', ')} m`,
      `${HAND_GRENADE.dv}P, AP ${HAND_GRENADE.ap}, less ${HAND_GRENADE.perMeter} a metre. A miss scatters 1D6 - hits metres`,
      'Our ruling: a miss at a moving vehicle falls wide, and harms nothing',
      'The vehicle and all in it resist the same DV, and nobody can defend',
    ],
    improvise: 'for hits, less your wounds',
  }),
];
