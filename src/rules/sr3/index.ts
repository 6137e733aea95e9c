import { z } from 'zod';
import { damageRule } from '../classic/harm.ts';
import { KARMA } from '../classic/karma.ts';
import { MONITOR_BOXES, showWounds } from '../classic/monitor.ts';
import { rollRule } from '../classic/roll.ts';
import { takeWheel, wheelRule } from '../classic/wheel.ts';
import { range } from '../engine/define.ts';
import type { Edition } from '../engine/edition.ts';
import { takesTurn } from '../engine/order.ts';
import { plainRoll } from '../engine/plain-roll.ts';
import { isDriving } from '../engine/roster.ts';
import type { StepRules } from '../engine/steps.ts';
import { refuse } from '../refusal.ts';
import { eject, feedback } from './aftermath.ts';
import { board } from './board.ts';
import { ARCHETYPES, SCENES, TEMPLATES } from './cast.ts';
import { crashTest, harm, testCrash } from './crash.ts';
import { isDrone } from './driver.ts';
import { drive, drivingTest } from './driving.ts';
import { comprehend, handOver, order } from './drones.ts';
import { FIELDS } from './fields.ts';
import { fire, shoot } from './gunnery.ts';
import { breakContact, hide, inheritSearch, relocate, search } from './hiding.ts';
import { dodge, resistShot, wound } from './hits.ts';
import { impact, occupants, runOver } from './impact.ts';
import { counterJam, jam } from './jamming.ts';
import { moves } from './moves.ts';
import { describedBy, place } from './place.ts';
import { policy } from './policy.ts';
import { hitPedestrian, hitWall, ram, strike } from './ram.ts';
import { RULESET_KEYS } from './rulesets.ts';
import { sense, sensorTest } from './sensors.ts';
import { SKILLS } from './skills.ts';
import { accelerate, brake, changeSpeed, position, takePosition } from './speed.ts';
import { STOCK } from './stock.ts';
import { TERRAINS } from './tables.ts';
import { topics } from './topics.ts';
import { initiative, lineUp, move, score, startTurnFor } from './turn.ts';
import { personStats, personTrack, type Sr3, stepSchema, vehicleStats, vehicleTrack } from './types.ts';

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
