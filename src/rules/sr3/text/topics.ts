import { IMPACT_SPEEDS, LEVEL_TABLE } from '../../classic/combat/monitor.ts';
import { DEFAULTING } from '../../classic/defaulting.ts';
import { SPEED_PER_BARRIER_POINT } from '../../classic/driving/hazards.ts';
import { type Rules, row } from '../../classic/topic-lines.ts';
import type { Topic } from '../../engine/edition/topic.ts';
import { topic } from '../../engine/edition/topic.ts';
import { capital, keysOf, signed } from '../../words.ts';
import { FEEDBACK } from '../combat/aftermath.ts';
import { MAGIC_TOPICS } from '../crew/magic-topics.ts';
import { SUPPORT_TOPICS } from '../crew/support.ts';
import { inForce, RULESET_KEYS } from '../data/rulesets.ts';
import * as tables from '../data/tables.ts';
import { relocateTrailing } from '../driving/maneuver.ts';
import { DRONE_PAGE, ORDER_WHILE_JUMPED } from '../driving/order.ts';
import { AUTOPILOT_INITIATIVE_DICE } from '../turn.ts';
import { electronics, gunfire } from './gunnery-topics.ts';
import { RULINGS } from './rulings.ts';

const { CHASSIS, CRASH, DRIVING, IMPACT_PAGE, LEADING, MANEUVERS, RELOCATING, SCORE_PAGE, SMALL_LEAD } = tables;
const { CRASH_CAGE_DICE, SAFE_BRAKING, SEARCH_TURNS } = tables;

function leadLine(trailing: number): string {
  return `Maneuver Score ahead ${signed(LEADING)}, behind ${signed(trailing)}; doubled beyond ${SMALL_LEAD}`;
}

function maneuver(rules: Rules, table: tables.ManeuverTable, ...effects: string[]): Topic {
  return topic(
    table.title,
    table.page,
    'Skill + Control Pool against Handling',
    ...effects,
    table.trailing !== undefined && leadLine(table.trailing),
    `Terrain: ${row(table.terrain)}`,
    `Overspeed ${signed(table.overspeed)}; rigged -2 × VCR`,
    `Autonav on: + its rating${table.autonav ? ` + ${table.autonav}` : ''}`,
    table.pursuers === true && inForce(rules, 'pursuers'),
    inForce(rules, 'general-modifiers'),
  );
}

function driving(rules: Rules): Topic[] {
  return [
    topic(
      'Driving Test',
      DRIVING.page,
      'Skill + Control Pool against Handling. Outside combat, add Autonav dice',
      `Terrain: ${row(DRIVING.terrain)}`,
      `Weather: ${row(DRIVING.weather)}`,
      `Darkness counts as ${DRIVING.darkness.partial} terrain, total darkness as ${DRIVING.darkness.total}`,
      `Size for its type: ${row(DRIVING.size)}`,
      `Unfamiliar ${signed(DRIVING.unfamiliar)}; stress -1 to +3`,
      `Combat ${signed(DRIVING.combat)}; datajack ${signed(DRIVING.datajack)}; rigged -VCR`,
      inForce(rules, 'driving-vcr-combat'),
    ),
    topic(
      'Maneuver Score',
      SCORE_PAGE,
      'Vehicle + Terrain + Speed + Driver Points, fixed for the turn',
      `Terrain: ${row(tables.TERRAIN_POINTS)}`,
      'Speed: a tenth of the current speed',
      'Driver: an Open Test, + Positioning and Escape Bonus',
      'On foot: Quickness is the whole score',
      inForce(rules, 'lead-of-ten'),
    ),
    topic(
      'Vehicle Points',
      SCORE_PAGE,
      ...Object.entries(CHASSIS).flatMap(([name, { points }]) =>
        name === 'pedestrian' ? [] : `${name} ${signed(points)}`,
      ),
    ),
    topic(
      'Initiative and Control Pool',
      'SR3 pp. 44, 140',
      'By hand: natural Reaction + 1D6; a datajack adds 1',
      'Rigged: Reaction + 2 × VCR + (1 + VCR)D6',
      'Passengers keep their own boosts',
      'One action for every 10 points or part of 10',
      'Control Pool: rigged Reaction, refilled each turn',
      'One test takes at most the skill rating from it',
    ),
    maneuver(
      rules,
      MANEUVERS.speed,
      'Speed changes by Accel × successes, up to 1.5 × Speed',
      `Losing more than ${SAFE_BRAKING} × Accel at once: Crash Test`,
      'Braking to 0 tests at the speed from before',
      'A change of twice the gap opens a ram, for the next action',
      inForce(rules, 'accel-cap'),
    ),
    maneuver(
      rules,
      MANEUVERS.position,
      "Successes add to next turn's Driver Points",
      'To stop at a point, Accel × successes must cover the distance',
      'It must also cover the speed less that distance',
    ),
    maneuver(
      rules,
      MANEUVERS.ram,
      'Needs a gap within Accel, or a ram opening',
      'Both resist the impact of the difference in speed',
      'The rammer takes Body × successes off the Power',
      'Whoever takes damage makes a Crash Test',
    ),
    maneuver(
      rules,
      MANEUVERS.hide,
      'Breaks contact; the successes are the Escape Bonus',
      'The bonus adds to Driver Points and to the TN to relocate',
    ),
    topic(
      RELOCATING.title,
      RELOCATING.page,
      "Active: Sensor against the hider's Signature. Passive: Intelligence",
      inForce(rules, 'relocate-passive-tn'),
      `${leadLine(relocateTrailing({ rules }))} (relocate-behind: ${rules['relocate-behind']})`,
      `The hider's terrain: ${row(RELOCATING.terrain)}`,
      `Overspeed ${signed(RELOCATING.overspeed)}; + Escape Bonus; - Autonav`,
      `An NPC gives up after ${SEARCH_TURNS} full turns`,
    ),
    topic(
      'Defaulting',
      'SR3 pp. 84-85, 301',
      `Related skill ${signed(DEFAULTING.relatedSkill)}, with pool dice up to half of it`,
      `Its specialization ${signed(tables.SPECIALIZATION_PENALTY)}, up to half the base skill`,
      `Skill 0: the attribute at ${signed(DEFAULTING.attribute)}, no pool`,
      `Skill 0 while rigged: rigged Reaction at ${signed(tables.RIGGED_DEFAULTING)}, no pool`,
    ),
    topic(
      'Off-road and stalling',
      'Rigger 2',
      'Off-road uses the second Handling and halves Speed',
      'Speed is kept if that Handling is no worse',
      'An aircraft below its stall speed is flagged; the GM may call for a Crash Test',
    ),
    topic(
      'Drones',
      DRONE_PAGE,
      'On autopilot, Pilot stands in for every skill, with no pools',
      `It acts right after its rigger, or alone at Pilot + ${AUTOPILOT_INITIATIVE_DICE}D6`,
      'An order is a Complex Action: Pilot dice against',
      ...Object.entries(tables.ORDER_TARGETS).map(([name, target]) => `${capital(name)}: TN ${target}`),
      `${signed(ORDER_WHILE_JUMPED)} while the rigger is in another drone`,
      'Jumping in is a Simple Action and needs a VCR',
    ),
    topic(
      'Karma Pool',
      'SR3 p. 246',
      'Reroll failures: 1, then 2, then 3 on one test',
      'Avert an all-1s disaster: 1',
      'Reroll a die of an Open Test: 1, then 2',
      'Extra dice, up to the skill: 1, then 2 more',
      'Buy a success, given one: 1 for good',
    ),
  ];
}

function damage(rules: Rules): Topic[] {
  const levels = (['L', 'M', 'S'] as const).map((level) => ({ ...LEVEL_TABLE[level], upTo: IMPACT_SPEEDS[level] }));
  return [
    topic(
      'Crash Test',
      CRASH.page,
      'Skill + Control Pool + Autonav against Handling',
      'Due after ram damage, a Serious hit, a full monitor or hard braking',
      `Terrain: ${row(CRASH.terrain)}`,
      ...CRASH.speedBands.toReversed().map(({ times, value }) => `Speed from ${times} × Reaction ${signed(value)}`),
      'Wounds and vehicle damage count; a VCR does not',
      inForce(rules, 'hard-braking'),
    ),
    topic(
      'Impact damage',
      IMPACT_PAGE,
      'Power: a tenth of the speed, rounded up',
      ...levels.map(({ name, upTo }) => `Up to ${upTo} m/turn: ${name}`),
      'Any faster: Deadly',
      'Resist with Body + Control Pool; Armor is no help',
      inForce(rules, 'impact-body'),
    ),
    topic(
      'Occupants',
      IMPACT_PAGE,
      "They face the impact's Power and the level that the vehicle took",
      inForce(rules, 'occupant-level'),
      'Body against Power - impact armor',
      `APPS halves the Power; a crash cage adds ${CRASH_CAGE_DICE} dice`,
    ),
    topic(
      'Walls and pedestrians',
      'SR3 p. 148',
      `A wall stops ${SPEED_PER_BARRIER_POINT} m/turn for each point of Barrier Rating`,
      'Any faster breaks through and loses that speed',
      'A pedestrian faces one level more, the vehicle one less',
    ),
    topic(
      'Vehicle damage',
      IMPACT_PAGE,
      ...levels.map(
        ({ name, boxes, penalty, speedShare }) =>
          `${name} (${boxes}+ boxes): TN +${penalty}, Initiative -${penalty}, Speed ${100 * speedShare}%`,
      ),
      `Rigger feedback, on Willpower: ${FEEDBACK.power}${FEEDBACK.serious} for a Serious hit, ${FEEDBACK.power}${FEEDBACK.destroyed} when destroyed`,
    ),
  ];
}

export function topics(rules: Rules): Topic[] {
  const keys = topic('Ruleset keys', 'SR3 pp. 134-153', ...keysOf(RULESET_KEYS).map((key) => inForce(rules, key)));
  return [
    ...driving(rules),
    ...damage(rules),
    ...electronics(),
    ...gunfire(rules),
    ...MAGIC_TOPICS,
    ...SUPPORT_TOPICS,
    keys,
    ...RULINGS,
  ];
}
