import { DEFAULTING } from '../classic/defaulting.ts';
import { rangedLines } from '../classic/gunfire.ts';
import { IMPACT_SPEEDS, LEVEL_TABLE } from '../classic/monitor.ts';
import { rangeLines } from '../classic/ranges.ts';
import { showWeapon, WEAPONS } from '../classic/weapons.ts';
import type { Topic } from '../engine/edition.ts';
import { capital, signed } from '../words.ts';
import { KMH_PER_METER } from './board.ts';
import { DRONE_PAGE, USUAL_ORDER_TARGET } from './drones.ts';
import { TACTICS } from './policy.ts';
import { RULESET_KEYS } from './rulesets.ts';
import { STOCK } from './stock.ts';
import {
  CONTROL,
  CRASH,
  ESCAPE,
  ESCAPE_GAP_METERS,
  GUNFIRE_PAGE,
  METERS_PER_POWER,
  PER_RIG_LEVEL,
  POSITION,
  RAM,
  RAM_GAP_METERS,
  RANGES,
  TARGET_SPEED,
  TERRAINS,
  type TerrainTable,
} from './tables.ts';
import type { Chase } from './types.ts';

type Rules = Chase['rules'];
type Key = keyof typeof RULESET_KEYS;

/** A ruleset key, with the value in force and what that means. */
function inForce(rules: Rules, key: Key): string {
  const meanings: Readonly<Record<string, string>> = RULESET_KEYS[key].values;
  return `${RULESET_KEYS[key].about} (${key} is ${rules[key]}): ${meanings[rules[key] ?? '']}`;
}

function terrainLine(table: TerrainTable): string {
  return TERRAINS.map((terrain) => `${terrain} ${signed(table[terrain])}`).join(', ');
}

function topic(title: string, page: string, ...lines: string[]): Topic {
  return { title, page, lines };
}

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

function chasing(rules: Rules): Topic[] {
  const byFleer = rules['escape-roller'] === 'fleer';
  return [
    topic(
      'Combat Turn',
      'SR2 pp. 105-107',
      '1. Pools refill, and drivers declare in secret',
      '2. Position Tests move the gaps and allow attacks',
      '3. Initiative: act on your score, then every 10 lower',
      '4. Escape Tests',
      `Rigged: Reaction + ${PER_RIG_LEVEL} × VCR + (1 + VCR)D6`,
      'Ties go to higher Reaction, then to who joined first',
      inForce(rules, 'control-action'),
      'An unused or passed Complex Action counts as control',
    ),
    topic(
      'Position Test',
      POSITION.page,
      'Skill + Control Pool against Handling, terrain, damage and wounds',
      terrainLine(POSITION.terrain),
      'Flee or Pursue: every success moves, every second allows an attack',
      'Fight: every second success moves, every one allows an attack',
      inForce(rules, 'chase-distance'),
      'If both go the same way, each moves its own successes',
      'It costs no action, and failing it is no crash',
    ),
    topic(
      'Escape Test',
      ESCAPE.page,
      'At the end of a turn in which the quarry declared Flee',
      inForce(rules, 'escape-roller'),
      ...(byFleer
        ? [
            `It must have beaten every pursuer, and be over ${ESCAPE_GAP_METERS} m (escape-gap) from each`,
            'The GM waives the gap with the field out-of-sight',
            'Skill against Handling, terrain, damage and wounds',
          ]
        : [
            'Each beaten pursuer rolls its best Intelligence, a drone its Autopilot',
            "TN: the fleer's net successes, terrain and wounds",
            'With no successes that pursuer is out',
          ]),
      terrainLine(ESCAPE.terrain),
      'No Control Pool and no VCR',
    ),
    topic(
      'Races and finish lines',
      'Our ruling',
      'A fleer covers its movement successes × its speed',
      'In a race everyone drives forward, and nobody escapes',
      "By net successes, those that all racers share go at the slowest one's speed",
      'With several fleers, a pursuer follows the nearest or its target',
    ),
    topic(
      'Drones and autopilot',
      DRONE_PAGE,
      'A rigger drives one vehicle at a time, and changes with /act jump',
      `Any other follows orders: Autopilot dice against TN ${USUAL_ORDER_TARGET} to understand one`,
      'Autopilot stands in for every skill, with no pools and no VCR',
      'It acts once a turn, on Autopilot + 1D6, and owes no control',
      'Autopilot 0 cannot drive',
    ),
    topic(
      'NPC stances',
      'Our ruling',
      'flee runs and shoots back. race and tail never attack',
      'stop closes in, shoots the vehicle and rams anything lighter',
      'kill declares Fight up close and shoots at riders',
      `A driver gives up at ${TACTICS.beatenAt} boxes (kill: ${TACTICS.killerBeatenAt}), a fleer only within ${TACTICS.corneredMeters} m`,
      `A pursuer gives up over ${TACTICS.hopelessMeters} m behind`,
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
      terrainLine(CRASH.terrain),
      'Restricted is worse than tight: that is as printed',
      'A driver who is down leaves it to the Autopilot',
    ),
    topic(
      'Crash damage',
      CRASH.page,
      'The speed is cruising speed from before the hit',
      `Power: speed / ${METERS_PER_POWER}, rounded down, at least 1`,
      `${HURT.map((level) => `${level} up to ${IMPACT_SPEEDS[level]}`).join(', ')}, then D`,
      'Vehicle: Body + half Armor against Power - Armor',
      'Occupants face the level that it took: Body against Power - impact armor',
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
            'The victim makes a Crash Test, the rammer only after Serious damage',
          ]
        : [
            'Dice: skill + Body + half Armor - Handling, + Control Pool',
            "TN: the other's Body + half Armor, terrain, damage and wounds",
            terrainLine(RAM.terrain),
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
      'Occupants are not hurt',
      'An exposed rider rolls Body + Combat Pool against Power - ballistic armor',
    ),
    topic('Weapon ranges', 'SR2 p. 88', ...rangeLines(RANGES)),
    topic(
      'Weapons',
      'Our figures',
      ...Object.entries(WEAPONS).map(([name, weapon]) => `${capital(name)}: ${showWeapon(weapon)}`),
    ),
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
  return [...basics(rules), ...chasing(rules), ...harming(rules)];
}
