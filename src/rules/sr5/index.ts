import { z } from 'zod';
import { MODES } from '../engine/chase/model.ts';
import { plainRoll } from '../engine/common/plain-roll.ts';
import type { ActionRule, Edition } from '../engine/edition/edition.ts';
import type { StepRules } from '../engine/edition/steps.ts';
import { feedback, injury, vehicleDamage } from './combat/damage.ts';
import { evade, evadeAction } from './combat/defense.ts';
import { damageRule, harm } from './combat/harm.ts';
import { breakLock, sensor, sensorTest } from './combat/sensor.ts';
import { shoot, shootAction } from './combat/shoot.ts';
import { shakeOffSurprise, surprise } from './combat/surprise.ts';
import { showCondition } from './combat/wounds.ts';
import { ARCHETYPES, SCENES, TEMPLATES } from './data/npcs.ts';
import { RULESET_KEYS } from './data/rulesets.ts';
import { SKILLS } from './data/skills.ts';
import { STOCK } from './data/stock.ts';
import { INTERFACES, MEDIUM, metersAt, TERRAINS } from './data/tables.ts';
import { EDGE, edgeOption, learnEdge, learningEdge } from './dice/edge.ts';
import { initiative, lineUp, rollInitiative, toss } from './dice/initiative.ts';
import { plainTest } from './dice/roll.ts';
import { boardAction, boarding } from './driving/board.ts';
import { control, controlAction, pass, passAction } from './driving/control.ts';
import { composure, crash, crashTest } from './driving/crash.ts';
import { cutOff, cutOffAction, swerve } from './driving/cut-off.ts';
import { drivingTest, keepControl, vehicleTest } from './driving/drive.ts';
import { environmentOf, frontRunner } from './driving/links.ts';
import { ram, ramAction } from './driving/ram.ts';
import { leadPosition } from './driving/route.ts';
import { breakAway, catchUp, keepSight, shift } from './driving/shift.ts';
import { followStunt, stunt, stuntAction } from './driving/stunt.ts';
import { boxesOf, isDrone, isOnFoot } from './driving/vehicle.ts';
import { CHASE_FIELDS, FIELDS } from './fields.ts';
import { moves } from './npc/moves.ts';
import { policy } from './npc/policy.ts';
import type { Sr5 } from './schema.ts';
import { personStats, personTrack, scene, vehicleStats, vehicleTrack } from './stats.ts';
import { stepSchema } from './step-schema.ts';
import { board } from './text/board.ts';
import { topics } from './text/topics.ts';
import { acted, caution, closeTurn, openTurn } from './turn.ts';

const steps = {
  'plain-roll': plainRoll<Sr5>(),
  'learn-edge': learnEdge,
  initiative,
  toss,
  surprise,
  'shake-off-surprise': shakeOffSurprise,
  'close-turn': closeTurn,
  'vehicle-test': vehicleTest,
  control,
  pass,
  shift,
  'keep-sight': keepSight,
  stunt,
  'follow-stunt': followStunt,
  'cut-off': cutOff,
  swerve,
  ram,
  'keep-control': keepControl,
  crash,
  'vehicle-damage': vehicleDamage,
  injury,
  composure,
  feedback,
  harm,
  shoot,
  evade,
  sensor,
  'break-lock': breakLock,
  board: boarding,
} satisfies StepRules<Sr5>;

const actions: Record<string, ActionRule<Sr5>> = {
  'catch-up': catchUp,
  'break-away': breakAway,
  'cut-off': cutOffAction,
  ram: ramAction,
  stunt: stuntAction,
  control: controlAction,
  evade: evadeAction,
  shoot: shootAction,
  board: boardAction,
  pass: passAction,
};

export const SR5: Edition<Sr5> = {
  id: 'sr5',
  label: 'SR5',
  modes: MODES,
  terrain: z.enum(TERRAINS),
  defaultTerrain: 'open',
  schemas: { vehicleStats, vehicleTrack, personStats, personTrack, scene, step: stepSchema },
  fields: FIELDS,
  chaseFields: CHASE_FIELDS,
  seatOptions: [
    'range',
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
  describedBy: ({ vehicle }) => (isOnFoot(vehicle) ? ['type', 'distance', 'speed', 'reaction', 'agility'] : undefined),
  rulesets: ['standard'],
  rulesetKeys: RULESET_KEYS,
  stock: STOCK,
  archetypes: ARCHETYPES,
  templates: TEMPLATES,
  scenes: SCENES,
  topics,

  tests: {
    drive: learningEdge(drivingTest),
    crash: learningEdge(crashTest),
    sensor: learningEdge(sensorTest),
    roll: learningEdge(plainTest),
  },
  actions: Object.fromEntries(Object.entries(actions).map(([name, rule]) => [name, learningEdge(rule)])),
  damage: damageRule,
  rollOptions: { edge: edgeOption },
  enteredOptions: ['hits'],
  steps,
  luck: EDGE,
  skills: SKILLS,

  isDrone,
  // Without a control rig it is remote control, which takes no more than jumping in from VR (SR5 p. 266).
  jumpIn: ({ stats, track }) => (stats.rig === 0 || INTERFACES[track.interface ?? 'VR'].vr ? 'simple' : 'complex'),
  place(chase, vehicle) {
    const gap = vehicle.side === 'pursuing' ? metersAt(environmentOf(chase), MEDIUM) : 0;
    vehicle.track.position = leadPosition(chase, vehicle) - gap;
    vehicle.track.place = frontRunner(chase)?.track.place ?? 0;
  },
  arrive(chase, people, vehicle) {
    // It was being driven before it came into sight.
    if (vehicle) vehicle.track.driven = true;
    return rollInitiative(chase, people);
  },
  forget({ vehicles }, gone) {
    for (const { track } of vehicles) {
      delete track.links[gone];
      delete track.locks[gone];
      if (track.quarry === gone) track.quarry = undefined;
    }
  },
  boxes: boxesOf,

  openTurn,
  closeTurn: () => [{ kind: 'close-turn' }],
  lineUp,
  acted,
  caution,
  moves,
  policy,
  measuresDistance: ['tactical'],
  board,
  condition: showCondition,
};
