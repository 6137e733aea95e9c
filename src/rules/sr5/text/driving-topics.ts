import type { Topic } from '../../engine/edition/topic.ts';
import { topic } from '../../engine/edition/topic.ts';
import { FATIGUE, KMH_PER_METER_PER_TURN, showKmh, TRAVEL_MODES, TRAVEL_PAGE } from '../../travel/modes.ts';
import { signed } from '../../words.ts';
import { ULTRASOUND_METERS } from '../combat/environment.ts';
import {
  CRASH,
  DICE,
  DIFFICULTY,
  ENVIRONMENT_DICE,
  INTERFACES,
  LIGHT,
  PAGES,
  TERRAIN,
  TIRES,
  VISIBILITY,
  WIND,
} from '../data/tables.ts';
import type { Chase } from '../schema.ts';
import { house, rows } from './topic-lines.ts';

export function drivingTopics(rules: Chase['rules']): Topic[] {
  return [
    topic(
      'Vehicle Test',
      PAGES.test,
      'Pilot skill + Reaction [Handling], or [Speed] where raw speed counts.',
      'Threshold: difficulty + terrain - control rig, at least 1.',
      `Each flat tire: ${DICE.flatTire} dice. A bike has ${TIRES.bike}, a car ${TIRES.car}.`,
      'Failing on a collision course is a crash, and so is a critical glitch.',
      'Ruling: the GM decides whether a plain glitch is one.',
      'Everyday driving needs no test.',
    ),
    topic(
      'Difficulty',
      PAGES.test,
      `Easy ${DIFFICULTY.easy}: overtake, sudden stop`,
      `Average ${DIFFICULTY.average}: obstacle, narrow gap`,
      `Hard ${DIFFICULTY.hard}: hairpin, through a mall`,
      `Extreme ${DIFFICULTY.extreme} or more: a jump, a roll`,
    ),
    topic(
      'Terrain',
      PAGES.test,
      rows(TERRAIN, ({ threshold, places }) => `${signed(threshold)}, ${places}`),
    ),
    topic(
      'AR, VR and the control rig',
      PAGES.rigging,
      rows(INTERFACES, ({ limit, remote }) => `limit ${signed(limit)}${remote ? ', at most Data Processing' : ''}`),
      'Jumped in: VR, and the rig off the threshold.',
      `Ruling: the rig adds to dice and to Handling, Speed, Sensor and Accuracy; hot-sim adds ${DICE.hotSim} dice.`,
      house(rules, 'rig-bonuses'),
      'Biofeedback: half the boxes that the vehicle takes, against Willpower + Firewall. Physical in hot-sim.',
      `Dumpshock if it is wrecked: DV ${CRASH.dumpshockDv}, and ${DICE.dumpshock} dice.`,
    ),
    topic(
      'Visibility, light and wind',
      PAGES.environment,
      ENVIRONMENT_DICE.slice(1, -1).map((lost, index) => {
        const words = Object.entries({ ...VISIBILITY, ...LIGHT, ...WIND }).filter(([, row]) => row === index + 1);
        return `${lost}: ${words.map(([word]) => word).join(', ')}`;
      }),
      `The worst column counts. Two as bad are one row worse, up to ${ENVIRONMENT_DICE.at(-1)}.`,
      'Ruling: they are never summed, and driving ignores wind.',
    ),
    topic(
      'Vision aids',
      PAGES.environment,
      'Low-light: clears partial and dim light.',
      'Thermographic: visibility and light one row better, but not glare or thermal smoke.',
      `Ultrasound: visibility one row better, light ignored within ${ULTRASOUND_METERS} m.`,
      'Flare compensation: glare two better.',
      'Sunglasses: glare one better, light one worse.',
      'Smartlink: wind one better.',
      'Magnification, after aiming: range one better.',
      'Tracers: range, and wind past light, one better.',
      'Ruling: the best aid to a column counts.',
    ),
    topic(
      'Crashes',
      PAGES.crash,
      "DV is the vehicle's Body, at any speed.",
      `It and all aboard resist with Body + Armor at AP ${CRASH.ap}.`,
      'Stun to a person whose Armor beats the DV.',
      house(rules, 'crash-shelter'),
      `Composure (${CRASH.composure}): each hit short is -1 die, and one more turn of it.`,
      'Ruling: that penalty spares resistance, Composure and initiative.',
    ),
    topic(
      'Control',
      PAGES.tactical,
      'Each turn needs a Complex Action of driving.',
      'Ruling: any maneuver or chase action is one, and so is a pass or an unspent action.',
      `Without it: uncontrolled, ${DICE.uncontrolled} dice for all aboard.`,
      'Ruling: regaining control is an Average test.',
      'At the end of the next turn the autopilot takes over. With no Pilot it is a runaway, and cannot defend.',
      'Any driving action takes the wheel back from an autopilot.',
    ),
    topic(
      'Travel speeds',
      TRAVEL_PAGE,
      rows(TRAVEL_MODES, ({ kmh }) => showKmh(kmh)),
      `1 m/turn is ${KMH_PER_METER_PER_TURN} km/h.`,
      FATIGUE,
    ),
  ];
}
