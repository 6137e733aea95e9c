import { rangedLines } from '../../classic/combat/gunfire.ts';
import { IMPACT_SPEEDS, LEVEL_TABLE } from '../../classic/combat/monitor.ts';
import { rangeLines } from '../../classic/combat/ranges.ts';
import { DEFAULTING } from '../../classic/defaulting.ts';
import { PER_RIG_LEVEL } from '../../classic/rig.ts';
import { type Rules, row, WEAPON_PRESETS } from '../../classic/topic-lines.ts';
import type { Topic } from '../../engine/edition/topic.ts';
import { topic } from '../../engine/edition/topic.ts';
import { signed } from '../../words.ts';
import { MAGIC_TOPICS } from '../crew/magic-topics.ts';
import { SUPPORT_TOPICS } from '../crew/support.ts';
import { inForce } from '../data/rulesets.ts';
import { STOCK } from '../data/stock.ts';
import {
  CONTROL,
  CRASH,
  GUNFIRE_PAGE,
  KMH_PER_METER,
  METERS_PER_POWER,
  RAM,
  RAM_GAP_METERS,
  RANGES,
  TARGET_SPEED,
} from '../data/tables.ts';
import { chaseTopics } from './chase-topics.ts';

const HURT = ['L', 'M', 'S'] as const;

function basics(rules: Rules): Topic[] {
  const { unfamiliar, size, weather } = CONTROL;
  return [
    topic(
      'Dice',
      'SR2 p. 69',
      'Each die at or above the TN is a success. The TN is at least 2',
      'A 6 is rolled again and added, so TN 6 and TN 7 are the same',
      'All 1s is a disaster for the GM to narrate',
      'Two net successes move a damage level one step',
      `No vehicle skill (skill:0): Reaction at ${signed(DEFAULTING.attribute)}`,
      `A related skill: ${signed(DEFAULTING.relatedSkill)} a step on the Skill Web`,
    ),
    topic(
      'Karma Pool',
      'SR2 pp. 190-191',
      'Reroll the failures: 1 point, then 2, then 3 on one test',
      'Turn a disaster into a plain failure: 1 point, no reroll',
      'Buy a success, given one rolled: 1 point, for good',
      'It is offered before anything follows from the roll',
      'The GM refills it with /chase set field:karma-spent',
    ),
    topic(
      'Vehicle ratings',
      'SR2 p. 104',
      'Handling is the base TN. Off-road may have its own',
      'speed is cruising speed, which chases use. top-speed only caps a crash',
      `km/h is m/turn × ${KMH_PER_METER}`,
      'Body and half Armor resist damage. Signature has no effect here',
      'Given only top-speed, as in Rigger 2 or SR3, cruising is a third of it',
    ),
    topic(
      'Damage and wounds',
      'SR2 p. 109',
      ...HURT.map((level) => {
        const { name, boxes, penalty, speedShare } = LEVEL_TABLE[level];
        return `${name}, from box ${boxes}: TN +${penalty}, Initiative -${penalty}, speed × ${speedShare}`;
      }),
      `At ${LEVEL_TABLE.D.boxes} boxes a vehicle is destroyed and a person is down`,
      'Physical and Stun add up. Vehicles ignore Stun',
      'Neither counts against a resistance roll',
    ),
    topic(
      'Riggers and Control Pool',
      'SR2 pp. 84-85',
      `Control Pool: natural Reaction + ${PER_RIG_LEVEL} × VCR, only while rigged`,
      'One test takes at most as many dice as the skill',
      'Never on an Escape Test, or against crash or ram damage',
      inForce(rules, 'vcr-in-combat'),
      inForce(rules, 'pool-refresh'),
    ),
    topic(
      'Control Test',
      CONTROL.page,
      'Skill + Control Pool against Handling. Terrain does not count',
      `Complex controls ${signed(CONTROL.complexControls)}`,
      `Unfamiliar ${signed(unfamiliar.calm)}, or ${signed(unfamiliar.stressful)} under stress, as in a chase`,
      `Large ${signed(size.large)}, very large ${signed(size['very large'])}`,
      `Bad conditions ${signed(weather.bad)}, terrible ${signed(weather.terrible)}`,
      `Rigged: -${PER_RIG_LEVEL} × VCR`,
      inForce(rules, 'control-damage'),
      'No successes means a Crash Test',
    ),
  ];
}

function harming(rules: Rules): Topic[] {
  const { bands, beyond, stationaryAttacker } = TARGET_SPEED;
  return [
    topic(
      'Crash Test',
      CRASH.page,
      'After a failed Control Test, a Serious hit, a full monitor or a ram',
      'Skill + Control Pool against Handling, terrain, damage and wounds',
      row(CRASH.terrain),
      'Restricted is worse than tight: that is as printed',
      'A driver who is down leaves it to the Autopilot',
      'A passenger can then take the wheel, as a Complex Action',
    ),
    topic(
      'Crash damage',
      CRASH.page,
      'The speed is cruising speed from before the hit',
      `Power: speed / ${METERS_PER_POWER}, rounded down, at least 1`,
      `${HURT.map((level) => `${level} up to ${IMPACT_SPEEDS[level]}`).join(', ')}, then D`,
      'Vehicle: Body + half Armor against Power - Armor',
      inForce(rules, 'crash-occupants'),
      'Each rolls Body against Power - impact armor',
      'It stands still for the rest of the turn, and may then drive on',
    ),
    topic(
      'Ramming',
      RAM.page,
      `A Complex Action, at a gap of ${RAM_GAP_METERS} m or less`,
      inForce(rules, 'ram-method'),
      ...(rules['ram-method'] === 'hit'
        ? [
            "Skill + Control Pool against the Position Test's TN",
            `Each faces the other's Body + speed difference / ${METERS_PER_POWER} as Power`,
            'The level is that of a crash at the difference, a step up or down for every 2 Body',
            'Occupants face the level that their vehicle took',
            'The victim makes a Crash Test, the rammer only after Serious damage',
          ]
        : [
            'Dice: skill + Body + half Armor - Handling, + Control Pool',
            "TN: the other's Body + half Armor, terrain, damage and wounds",
            row(RAM.terrain),
            'A tie does nothing',
          ]),
    ),
    topic(
      'Shooting',
      GUNFIRE_PAGE,
      'Firearms, or Gunnery if mounted, + Combat Pool',
      'One phase of shooting uses one allowed attack',
      `Target's speed: ${bands.map(({ times, value }) => `up to ${times} × yours ${signed(value)}`).join(', ')}, more ${signed(beyond)}`,
      `A stationary attacker counts as speed ${stationaryAttacker}`,
      ...rangedLines(),
    ),
    topic(
      'Shots at vehicles and riders',
      GUNFIRE_PAGE,
      'The vehicle rolls Body + half Armor, and net successes stage the level',
      inForce(rules, 'weapon-resistance'),
      ...(rules['weapon-resistance'] === 'reduced'
        ? [
            'Control Pool may help. Anti-vehicle weapons keep their level',
            'No effect if base Power is not above Armor',
            'A Light weapon needs a called shot or APDS',
          ]
        : []),
      'A called shot adds a damage level',
      'Occupants are not hurt',
      'An exposed rider rolls Body + Combat Pool against Power - ballistic armor',
    ),
    topic('Weapon ranges', 'SR2 p. 88', ...rangeLines(RANGES)),
    WEAPON_PRESETS,
    topic(
      'Stock vehicles',
      'SR2 pp. 264-265',
      'Handling, cruising/maximum, Body/Armor, Autopilot:',
      ...Object.entries(STOCK).map(
        ([name, { handling, speed, topSpeed, body, armor, autopilot }]) =>
          `${name}: ${handling}, ${speed}/${topSpeed}, ${body}/${armor}, ${autopilot}`,
      ),
    ),
  ];
}

export function topics(rules: Rules): Topic[] {
  return [...basics(rules), ...chaseTopics(rules), ...harming(rules), ...MAGIC_TOPICS, ...SUPPORT_TOPICS];
}
