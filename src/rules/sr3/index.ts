import { z } from 'zod';
import { damageRule } from '../classic/combat/harm.ts';
import { MONITOR_BOXES, showWounds } from '../classic/combat/monitor.ts';
import { takeWheel, wheelRule } from '../classic/driving/wheel.ts';
import { KARMA } from '../classic/karma.ts';
import { rollRule } from '../classic/roll.ts';
import { isDriving } from '../engine/chase/roster.ts';
import { plainRoll } from '../engine/common/plain-roll.ts';
import { range } from '../engine/edition/define.ts';
import type { Edition } from '../engine/edition/edition.ts';
import type { StepRules } from '../engine/edition/steps.ts';
import { takesTurn } from '../engine/play/initiative.ts';
import { refuse } from '../refusal.ts';
import { eject, feedback } from './combat/aftermath.ts';
import { dodge, resistShot, wound } from './combat/hits.ts';
import { impact, occupants, runOver } from './combat/impact.ts';
import { counterJam, jam } from './combat/jamming.ts';
import { sense, sensorTest } from './combat/sensor.ts';
import { fire, shoot } from './combat/shoot.ts';
import { ARCHETYPES, SCENES, TEMPLATES } from './data/npcs.ts';
import { RULESET_KEYS } from './data/rulesets.ts';
import { SKILLS } from './data/skills.ts';
import { STOCK } from './data/stock.ts';
import { TERRAINS } from './data/tables.ts';
import { isDrone } from './driver.ts';
import { crashTest, harm, testCrash } from './driving/crash.ts';
import { drive, drivingTest } from './driving/drive.ts';
import { breakContact, hide, inheritSearch, relocate, search } from './driving/hide.ts';
import { comprehend, handOver, order } from './driving/order.ts';
import { describedBy, place } from './driving/place.ts';
import { hitPedestrian, hitWall, ram, strike } from './driving/ram.ts';
import { accelerate, brake, changeSpeed, position, takePosition } from './driving/speed.ts';
import { FIELDS } from './fields.ts';
import { moves } from './npc/moves.ts';
import { policy } from './npc/policy.ts';
import { personStats, personTrack, type Sr3, stepSchema, vehicleStats, vehicleTrack } from './schema.ts';
import { board } from './text/board.ts';
import { topics } from './text/topics.ts';
import { initiative, lineUp, move, score, startTurnFor } from './turn.ts';

const steps = {
  'plain-roll': plainRoll<Sr3>(),
  harm,
  'take-wheel': takeWheel<Sr3>(),
  score,
  initiative,
  move,
  drive,
  sensor: sense,
  'change-speed': changeSpeed,
  position: takePosition,
  ram: strike,
  hide: breakContact,
  relocate: search,
  'crash-test': testCrash,
  'hit-wall': hitWall,
  'hit-pedestrian': hitPedestrian,
  impact,
  occupants,
  'run-over': runOver,
  feedback,
  eject,
  order: comprehend,
  jam,
  'counter-jam': counterJam,
  shoot: fire,
  dodge,
  'resist-shot': resistShot,
  wound,
} satisfies StepRules<Sr3>;

export const SR3: Edition<Sr3> = {
  id: 'sr3',
  label: 'SR3',
  modes: ['chase', 'race'],
  terrain: z.enum(TERRAINS),
  defaultTerrain: 'normal',
  schemas: { vehicleStats, vehicleTrack, personStats, personTrack, scene: z.object({}), step: stepSchema },
  fields: FIELDS,
  chaseFields: {},
  seatOptions: [
    'speed',
    'distance',
    'terrain',
    'skill',
    'reaction',
    'rig',
    'handling',
    'body',
    'accel',
    'topSpeed',
    'type',
  ],
  rulesets: ['standard', 'book'],
  rulesetKeys: RULESET_KEYS,
  stock: STOCK,
  archetypes: ARCHETYPES,
  templates: TEMPLATES,
  scenes: SCENES,
  topics,

  tests: {
    drive: drivingTest,
    crash: crashTest,
    sensor: sensorTest,
    roll: rollRule<Sr3>({ success: 'SR3 pp. 38-40', open: 'SR3 pp. 38-40', initiative: 'SR3 p. 140' }, (step) => step),
  },
  actions: { accelerate, brake, position, ram, hide, relocate, shoot, order, wheel: wheelRule<Sr3>((step) => step) },
  damage: damageRule<Sr3>((step) => step),
  rollOptions: { karmaDice: range(0, 30) },
  steps,
  luck: KARMA,
  skills: SKILLS,

  isDrone,
  jumpIn: (person) =>
    person.stats.rig > 0 ? 'simple' : refuse(`${person.name} needs a VCR to jump in. The GM can set rig.`),
  place,
  describedBy,
  arrive(chase, people, vehicle) {
    if (vehicle) inheritSearch(chase, vehicle);
    return startTurnFor(chase, people, vehicle ? [vehicle] : []);
  },
  forget({ vehicles }, gone) {
    for (const { track } of vehicles) {
      track.lost = track.lost.filter(({ target }) => target !== gone);
      track.openings = track.openings.filter((target) => target !== gone);
      track.locks = track.locks.filter((target) => target !== gone);
    }
  },
  boxes: () => MONITOR_BOXES,

  openTurn: (chase) => startTurnFor(chase, chase.people, chase.vehicles),
  closeTurn: () => [{ kind: 'move' }],
  lineUp,
  acted(chase, seat, action, cost) {
    if (action === 'jump') handOver(SR3, chase, seat);
    if (takesTurn(cost) && isDriving(seat)) seat.vehicle.track.openings = [];
  },
  moves,
  policy,
  measuresDistance: true,
  board,
  condition: (person) => showWounds(person.track),
};
