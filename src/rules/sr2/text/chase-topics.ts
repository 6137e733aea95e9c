import { GRADE_MODIFIERS } from '../../classic/driving/terrain.ts';
import { PER_RIG_LEVEL } from '../../classic/rig.ts';
import { type Rules, row } from '../../classic/topic-lines.ts';
import type { Topic } from '../../engine/edition/topic.ts';
import { topic } from '../../engine/edition/topic.ts';
import { inForce } from '../data/rulesets.ts';
import { DRONE_PAGE, ESCAPE, ESCAPE_GAP_METERS, POSITION, TURN_PAGE, USUAL_ORDER_TARGET } from '../data/tables.ts';
import { TACTICS } from '../npc/policy.ts';

export function chaseTopics(rules: Rules): Topic[] {
  const byFleer = rules['escape-roller'] === 'fleer';
  return [
    topic(
      'Combat Turn',
      TURN_PAGE,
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
      row(POSITION.terrain),
      'Flee or Pursue: every success moves, every second allows an attack',
      'Fight: every second success moves, every one allows an attack',
      inForce(rules, 'chase-distance'),
      'If both go the same way, each moves its own successes',
      'Each pursuer has a gap of its own to each fleer, and it stops at 0',
      'Given a target, a pursuer may ride past the other fleers',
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
            'The GM waives the gap for one test with the field out-of-sight',
            'Skill against Handling, terrain, damage and wounds',
          ]
        : [
            'Each beaten pursuer rolls its best Intelligence, a drone its Autopilot',
            "TN: the fleer's net successes, terrain and wounds",
            'With no successes that pursuer is out',
          ]),
      'A pursuer that nobody could drive counts as having no successes',
      row(ESCAPE.terrain),
      'No Control Pool and no VCR',
    ),
    topic(
      'Races and finish lines',
      'Our ruling',
      'A fleer covers its movement successes × its speed',
      'In a race everyone drives forward, and nobody escapes',
      "By net successes, those that all racers share go at the slowest one's speed",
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
      'Effects',
      'Our ruling',
      `A forced Control or Crash Test takes its grade in place of terrain: ${row(GRADE_MODIFIERS)}`,
      'It costs no action, and is not the control action',
      'A damage code is resisted as gunfire',
      'A step of ground is cruising speed, in metres',
      'A quarry that is lost from sight needs no gap for its next Escape Test',
      'A vehicle whose engine dies is out of the chase',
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
