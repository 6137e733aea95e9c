/** `/rules`: the tables that the checks use, and the rulings made where the book is silent or unclear. */
import type { Topic } from '../engine/edition.ts';
import { capital, keysOf, signed } from '../words.ts';
import { BOARDING_SPEED } from './boarding.ts';
import { ULTRASOUND_METERS } from './environment.ts';
import { MORALE } from './policy.ts';
import { RULESET_KEYS } from './rulesets.ts';
import { VITALS_DV } from './shoot.ts';
import { STOCK } from './stock.ts';
import {
  AFTER_RAM,
  CHASE_RANGES,
  CRASH,
  DICE,
  DIFFICULTY,
  ENVIRONMENT_DICE,
  INITIATIVE,
  INTERFACES,
  LIGHT,
  MONITOR,
  metersAt,
  PAGES,
  PILOT_SKILLS,
  RAMMING,
  RANGES,
  SIGNATURES,
  SURPRISE,
  TERRAIN,
  VISIBILITY,
  WIND,
  walkingRate,
} from './tables.ts';
import { FATIGUE, KMH_PER_METER_PER_TURN, showKmh, TRAVEL_MODES, TRAVEL_PAGE } from './travel.ts';
import type { Chase } from './types.ts';
import { FIRE_MODES, showCode, WEAPONS } from './weapons.ts';

function rows<Row>(table: Readonly<Record<string, Row>>, show: (row: Row) => string | number): string[] {
  return Object.entries(table).map(([name, row]) => `${capital(name)}: ${show(row)}`);
}

/** Each argument holds lines, one to a line of text. */
function topic(title: string, page: string, ...lines: (string | string[])[]): Topic {
  return { title, page, lines: lines.flat() };
}

function house(rules: Chase['rules'], key: keyof typeof RULESET_KEYS): string {
  const { about, values } = RULESET_KEYS[key];
  const meanings: Readonly<Record<string, string>> = values;
  return `${about}: ${meanings[rules[key] ?? '']} (${key})`;
}

const dice = (): Topic[] => [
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
    `Each pass costs ${INITIATIVE.pass}. Wounds count at once.`,
    'Ties: Edge, Reaction, Intuition, then by turns.',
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

const driving = (rules: Chase['rules']): Topic[] => [
  topic(
    'Vehicle Test',
    PAGES.test,
    'Pilot skill + Reaction [Handling], or [Speed] where raw speed counts.',
    'Threshold: difficulty + terrain - control rig, at least 1.',
    `Each flat tire: ${DICE.flatTire} dice.`,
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

const chasing = (): Topic[] => [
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
    'Ruling: the target adds net hits, and the rammer takes half the base.',
    `Then to keep control: rammer (${AFTER_RAM.rammer}), rammed (${AFTER_RAM.rammed}), with no terrain.`,
  ),
];

const shooting = (rules: Chase['rules']): Topic[] => [
  topic(
    'Attacks',
    PAGES.gunnery,
    `Hand-held: skill + Agility [Accuracy], ${DICE.movingVehicle} from a moving vehicle.`,
    'Mounted: Gunnery + Agility, a Complex Action.',
    'Ruling: Logic when remote or jumped in.',
    'Sensor targeting: Gunnery + Logic + Signature [Sensor].',
    `Called shot ${DICE.calledShot}: ${signed(VITALS_DV)} DV, or one part destroyed and no boxes.`,
    `Blind fire ${DICE.blindFire}.`,
    'One attack to an Action Phase.',
  ),
  topic(
    'Weapons',
    'SR5 pp. 185, 424-435',
    rows(WEAPONS, (weapon) => `${showCode(weapon)}, Accuracy ${weapon.accuracy}, ${weapon.ranges.join('/')} m`),
  ),
  topic(
    'Fire modes and recoil',
    'SR5 pp. 175-180',
    rows(
      FIRE_MODES,
      ({ rounds, defense, complex }) =>
        `${rounds > 0 ? `${rounds} fired, defense ${defense}` : 'Reaction + Edge to get clear'}${complex ? ', Complex' : ''}`,
    ),
    'Recoil: -1 die a round past 1 + Strength / 3, or past Body on a mount.',
    'It builds up until an action goes on something else.',
  ),
  topic(
    'Defense and Evasive Driving',
    PAGES.attacks,
    "Vehicle: its driver's Reaction + Intuition.",
    'Autopilot: Pilot + Evasion [Handling].',
    `Occupant: cover ${signed(DICE.goodCover)}, cramped ${DICE.cramped}, moving ${signed(DICE.movingTarget)}.`,
    '-1 for each defense since the last action.',
    `Evasive Driving: ${INITIATIVE.evade} initiative adds Intuition for the turn, but not against a Ram or Cut-Off.`,
    `On foot: Full Defense adds Willpower; Dodge costs ${INITIATIVE.dodge} and adds Gymnastics against one ram.`,
  ),
  topic(
    'Shots at vehicles and passengers',
    PAGES.attacks,
    'DV + net hits, against Body + Armor + AP.',
    'Vehicles ignore Stun, but not electricity.',
    'A DV under the modified Armor does nothing.',
    house(rules, 'armor-tie'),
    "An occupant adds the vehicle's Armor.",
    'Ruling: a bike gives no cover or Armor.',
    'Shot, blasts and suppressive fire hit the vehicle and all in it.',
  ),
  topic(
    'Sensors and locks',
    PAGES.sensors,
    'Perception + Intuition [Sensor], plus Signature:',
    rows(SIGNATURES, signed),
    'A driver hides with the lower of Sneaking and Pilot skill, + Reaction [Handling].',
    "A lock takes its net hits off the target's defense.",
    'Ruling: making or breaking one is a Simple Action.',
  ),
  topic(
    'Drones and autosofts',
    PAGES.drones,
    'Pilot + one autosoft:',
    'Maneuvering to drive',
    'Evasion to defend',
    'Targeting to fire',
    'Clearsight to look',
    'Stealth to hide',
    'Ruling: without one, Pilot alone; but no firing without Targeting.',
    'Its first action of a turn goes on driving.',
  ),
];

function stockTopic(title: string, drones: boolean): Topic {
  const chosen = Object.entries(STOCK).filter(
    ([, { drone = false, type }]) => drone === drones && type !== 'pedestrian',
  );
  const lines = rows(Object.fromEntries(chosen), (stats) =>
    [stats.handling, stats.topSpeed, stats.accel, stats.body, stats.armor, stats.pilot, stats.sensor].join(' '),
  );
  return topic(title, 'SR5 pp. 462-466', 'Handling, Speed, Accel, Body, Armor, Pilot and Sensor, on the road:', lines);
}

export function topics(rules: Chase['rules']): Topic[] {
  return [
    ...driving(rules),
    ...chasing(),
    ...shooting(rules),
    ...dice(),
    stockTopic('Stock vehicles', false),
    stockTopic('Stock drones', true),
  ];
}
