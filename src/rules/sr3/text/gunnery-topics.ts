import { rangedLines } from '../../classic/combat/gunfire.ts';
import { rangeLines } from '../../classic/combat/ranges.ts';
import { type Rules, row, WEAPON_PRESETS } from '../../classic/topic-lines.ts';
import type { Topic } from '../../engine/edition/topic.ts';
import { topic } from '../../engine/edition/topic.ts';
import { keysOf, signed } from '../../words.ts';
import { fluxOf, rangeKmOfFlux } from '../combat/flux.ts';
import { JAMMING_PAGE } from '../combat/jamming.ts';
import * as guns from '../data/gunnery-tables.ts';
import { inForce } from '../data/rulesets.ts';
import * as tables from '../data/tables.ts';

const { SENSORS, SMALL_LEAD } = tables;
const { MANUAL_FIRE, SENSOR_FIRE } = guns;

export function electronics(): Topic[] {
  const { highGround, electricalStorm, builtUp, humid } = SENSORS.flux;
  const ratings = Array.from({ length: 11 }, (_, rating) => rating);
  return [
    topic(
      'Sensor Test',
      SENSORS.page,
      `Passive: Intelligence against ${SENSORS.passiveTarget}, a Simple Action`,
      'Active: Sensor against Signature, a Free Action',
      `Terrain: ${row(SENSORS.terrain)}`,
      row({ 'Line of sight': SENSORS.lineOfSight, urban: SENSORS.urban, 'fog, smog or rain': SENSORS.haze }),
      ...SENSORS.contacts.map((contact, successes) => `${successes}: ${contact}`),
    ),
    topic(
      'Sensor range and Flux',
      'SR3 pp. 136-137',
      ...ratings.map((rating) => `Sensor ${rating}: Flux ${fluxOf(rating)}, ${rangeKmOfFlux(fluxOf(rating))} km`),
      row({
        'High ground': highGround,
        'electrical storm': electricalStorm,
        'built-up area': builtUp,
        'humid air': humid,
      }),
      'ECCM on: less half its rating',
    ),
    topic(
      'ECM and ECCM',
      JAMMING_PAGE,
      'ECM Flux against Sensor, opposed by sensor Flux against ECM',
      'If the jammer has more, all its successes jam',
      'Each net success of ECCM against ECM takes 1 off',
      'Jamming adds to active Sensor Tests, Relocating and sensor gunnery',
    ),
  ];
}

export function gunfire(rules: Rules): Topic[] {
  const { page, speedRatios } = MANUAL_FIRE;
  const sizes = [...new Set(Object.values(guns.TARGET_SIZE))].map((value) => {
    return `${signed(value)}: ${keysOf(guns.TARGET_SIZE)
      .filter((type) => guns.TARGET_SIZE[type] === value)
      .join(', ')}`;
  });
  return [
    topic('Weapon ranges', page, ...rangeLines(guns.RANGES)),
    WEAPON_PRESETS,
    topic(
      'Manual fire',
      page,
      'Skill + Combat Pool against the range band',
      ...rangedLines(),
      'A called shot adds one damage level, and is not for full auto',
      row({ 'Stationary target': MANUAL_FIRE.stationary, running: MANUAL_FIRE.running }),
      `From a vehicle: hand-held ${signed(MANUAL_FIRE.handHeld)}; moving ${row(MANUAL_FIRE.heading)}`,
      `Maneuver Score more than ${SMALL_LEAD} ahead: ${signed(MANUAL_FIRE.largeLead)}; as far behind: ${signed(-MANUAL_FIRE.largeLead)}`,
      ...speedRatios
        .toReversed()
        .map(({ above, value }) => `One over ${above} × as fast as the other: ${signed(value)}`),
    ),
    topic(
      'Target size',
      'Rigger 2',
      `${signed(MANUAL_FIRE.smallDrone.value)}: a drone up to Body ${MANUAL_FIRE.smallDrone.body}`,
      ...sizes,
      `${signed(MANUAL_FIRE.freighter)}: a freighter, given as a condition`,
    ),
    topic(
      'Sensor-enhanced gunnery',
      SENSOR_FIRE.page,
      'Needs a mounted weapon and a lock from an active Sensor Test',
      'Gunnery + half Sensor + Combat Pool against Signature',
      row({ Urban: SENSOR_FIRE.urban, 'direct line of sight': SENSOR_FIRE.direct }),
      'Jamming, cover, a called shot, recoil, wounds and damage count; range and speed do not',
    ),
    topic(
      'Shooting a vehicle',
      guns.VEHICLE_DAMAGE_PAGE,
      'Half the Power and one level less',
      'No effect if Light, Stun, or half the base Power is within Armor',
      'Anti-vehicle: the full code, against half the Armor',
      'A rigger may dodge: Control Pool against Handling',
      'Resist with Body + Control Pool against Power - Armor',
    ),
    topic(
      'Passengers',
      page,
      "A shot at an occupant loses the higher of the vehicle's Armor and Body",
      `They resist with half their Combat Pool; a rigger at ${signed(guns.RIGGED_RESISTANCE)}`,
      inForce(rules, 'passenger-limit'),
    ),
  ];
}
