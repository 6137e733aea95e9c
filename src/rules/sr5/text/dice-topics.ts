import type { Topic } from '../../engine/edition/topic.ts';
import { topic } from '../../engine/edition/topic.ts';
import { POINTS_PER_PASS } from '../../engine/play/initiative.ts';
import { signed } from '../../words.ts';
import { DICE, INITIATIVE, MONITOR, PAGES, PILOT_SKILLS, SURPRISE } from '../data/tables.ts';
import { rows } from './topic-lines.ts';

export function diceTopics(): Topic[] {
  return [
    topic(
      'Hits, limits and glitches',
      PAGES.dice,
      'Each 5 or 6 is a hit.',
      'Hits over the limit do not count.',
      'Meet the threshold to succeed.',
      'Opposed: a tie goes to the defender.',
      'Glitch: more than half the dice show 1.',
      'Critical glitch: a glitch with no hit.',
      'Buying hits: 4 dice each, within the limit, with no glitch or Edge.',
    ),
    topic(
      'Edge',
      PAGES.edge,
      'One point a use, one use a test.',
      'Push the Limit: add Edge dice, no limit, sixes roll again. After the roll, only the new dice do.',
      'Second Chance: reroll the misses. A glitch stays, and a critical one bars it.',
      'Close Call: a glitch is one step milder.',
      `Blitz: ${INITIATIVE.mostDice} initiative dice.`,
      'Seize the Initiative: first in each pass.',
      'Ruling: a glitch is judged on the first face of every die, Edge dice too.',
      "Ruling: no Edge on an autopilot's roll or a vehicle's resistance.",
    ),
    topic(
      'Skills and defaulting',
      'SR5 pp. 130, 147',
      rows(PILOT_SKILLS, ({ defaults }) => (defaults ? `untrained, Reaction ${DICE.defaulting}` : 'no test untrained')),
      `Specialization: ${signed(DICE.specialization)} dice.`,
      'Incompetent: no defaulting.',
    ),
    topic(
      'Initiative',
      PAGES.initiative,
      'Reaction + Intuition + initiative dice',
      `Cold-sim: Data Processing + Intuition + ${INITIATIVE.coldSim}d6`,
      `Hot-sim: the same with ${INITIATIVE.hotSim}d6`,
      `Autopilot: Pilot × 2 + ${INITIATIVE.autopilot}d6`,
      `Each pass costs ${POINTS_PER_PASS}. Wounds count at once.`,
      'Ties: Edge, Reaction, Intuition, then a die.',
      'Ruling: with no device known, Pilot is Data Processing and Firewall.',
    ),
    topic(
      'Surprise',
      PAGES.surprise,
      `Reaction + Intuition (${SURPRISE.threshold})`,
      rows(SURPRISE.dice, (extra) => `${signed(extra)} dice`),
      `Failing costs ${SURPRISE.initiative} initiative, and every defense and reaction until the next action.`,
      'A point of Edge brings back the rolls only.',
    ),
    topic(
      'Damage and wounds',
      'SR5 pp. 169-170, 199',
      `Vehicle: ${MONITOR.vehicle} + Body / 2 boxes`,
      `Drone: ${MONITOR.drone} + Body / 2`,
      `Physical: ${MONITOR.person} + Body / 2`,
      `Stun: ${MONITOR.person} + Willpower / 2`,
      'Halves round up.',
      `Wounds: -1 for each ${MONITOR.boxesPerPenalty} boxes of a monitor.`,
      '2 Stun past the end make 1 Physical.',
      `Ruling: a vehicle loses 1 Handling for each ${MONITOR.boxesPerPenalty} boxes, down to 1.`,
      'Ruling: a moving wreck crashes.',
    ),
  ];
}
