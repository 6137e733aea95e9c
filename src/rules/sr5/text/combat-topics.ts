import type { Topic } from '../../engine/edition/topic.ts';
import { topic } from '../../engine/edition/topic.ts';
import { signed } from '../../words.ts';
import { VITALS_DV } from '../combat/aim.ts';
import { DICE, INITIATIVE, PAGES, SIGNATURES } from '../data/tables.ts';
import { FIRE_MODES, showCode, WEAPONS } from '../data/weapons.ts';
import type { Chase } from '../schema.ts';
import { house, rows } from './topic-lines.ts';

export function combatTopics(rules: Chase['rules']): Topic[] {
  return [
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
      'SR5 pp. 185, 424-436',
      rows(WEAPONS, (weapon) => `${showCode(weapon)}, Accuracy ${weapon.accuracy}, ${weapon.ranges.join('/')} m`),
      'Each has the ratings of one model of its class. For another, give code or set weapon-dv and the like.',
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
      'Drone: Pilot + Evasion [Handling].',
      'Any other vehicle on autopilot: Pilot × 2.',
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
      "A lock takes its net hits off the target's defense against the vehicle's mounted weapons.",
      'Ruling: making or breaking one is a Simple Action.',
    ),
    topic(
      'Drones and autosofts',
      PAGES.drones,
      'Pilot + one autosoft:',
      'Maneuvering to drive',
      'Evasion for a drone to defend',
      'Targeting to fire',
      'Clearsight to look',
      'Stealth to hide',
      'Ruling: without one, Pilot alone; but no firing without Targeting.',
      'Its first action of a turn goes on driving.',
    ),
  ];
}
