import * as z from 'zod';
import { MODES } from '../engine/chase/kinds.ts';
import type { ActionRules } from '../engine/edition/actions.ts';
import type { CrewRules } from '../engine/edition/crew.ts';
import type { Edition, StepRules } from '../engine/edition/edition.ts';
import { composureStep } from './combat/composure.ts';
import { damageAction, damageStep } from './combat/damage.ts';
import { evadeAction, evadeStep } from './combat/evade.ts';
import { namedArms } from './combat/guns.ts';
import { feedbackStep, injuryStep } from './combat/injury.ts';
import { breakLockStep, sensorAction, sensorStep } from './combat/sensor.ts';
import { shootAction, shootStep } from './combat/shoot.ts';
import { shakeOffSurpriseStep, surpriseStep } from './combat/surprise.ts';
import { vehicleDamageStep } from './combat/vehicle-damage.ts';
import { death, showCondition } from './combat/wounds.ts';
import { CREW_RULES } from './crew/rules.ts';
import { SPELL_ACTION } from './crew/spells.ts';
import { guardAgainstGlitch, SPIRIT_ACTION } from './crew/spirits.ts';
import { supportActions } from './crew/support.ts';
import { LADDER } from './data/ladder.ts';
import { ARCHETYPES } from './data/npcs.ts';
import { SCENES, TEMPLATES } from './data/opposition.ts';
import { RULESET_KEYS } from './data/rulesets.ts';
import { SKILLS } from './data/skills.ts';
import { STOCK } from './data/stock.ts';
import { INTERFACES, MEDIUM, metersAt, TERRAINS } from './data/tables.ts';
import { EDGE, edgeOption, learnEdgeStep, learningEdge } from './dice/edge.ts';
import { initiativeStep, lineUp, rollInitiative, tossStep } from './dice/initiative.ts';
import { rollAction } from './dice/roll.ts';
import { boardAction, boardStep } from './driving/board.ts';
import { breakAwayAction, catchUpAction, catchUpStep, keepSightStep } from './driving/catch-up.ts';
import { controlAction, controlStep } from './driving/control.ts';
import { crashAction, crashStep } from './driving/crash.ts';
import { cutOffAction, cutOffStep, swerveStep } from './driving/cut-off.ts';
import { driveAction, driveStep } from './driving/drive.ts';
import { ROAD } from './driving/hazards.ts';
import { environmentOf, frontRunner } from './driving/links.ts';
import { orderAction } from './driving/order.ts';
import { passAction, passStep } from './driving/pass.ts';
import { keepControlStep, ramAction, ramStep } from './driving/ram.ts';
import { leadPosition } from './driving/route.ts';
import { followStuntStep, stuntAction, stuntStep } from './driving/stunt.ts';
import { boxesOf, isDrone, isOnFoot } from './driving/vehicle.ts';
import { contactStep, EFFECTS, groundStep, stallStep } from './effects.ts';
import { factSchema } from './facts.ts';
import { CHASE_FIELDS, FIELDS } from './fields.ts';
import { moves } from './npc/moves.ts';
import { policy } from './npc/policy.ts';
import { personStats, personTrack, scene, vehicleStats, vehicleTrack } from './schema/stats.ts';
import { stepSchema } from './schema/steps.ts';
import type { Sr5 } from './schema.ts';
import { board } from './text/board.ts';
import { BRIEFING } from './text/briefing.ts';
import { pools } from './text/card.ts';
import { TIPS } from './text/tips.ts';
import { topics } from './text/topics.ts';
import { acted, caution, closeTurnStep, openTurn } from './turn.ts';

const steps = {
  'learn-edge': learnEdgeStep,
  initiative: initiativeStep,
  toss: tossStep,
  surprise: surpriseStep,
  'shake-off-surprise': shakeOffSurpriseStep,
  'close-turn': closeTurnStep,
  'vehicle-test': driveStep,
  control: controlStep,
  pass: passStep,
  shift: catchUpStep,
  'keep-sight': keepSightStep,
  stunt: stuntStep,
  'follow-stunt': followStuntStep,
  'cut-off': cutOffStep,
  swerve: swerveStep,
  ram: ramStep,
  'keep-control': keepControlStep,
  crash: crashStep,
  'vehicle-damage': vehicleDamageStep,
  injury: injuryStep,
  composure: composureStep,
  feedback: feedbackStep,
  harm: damageStep,
  shoot: shootStep,
  evade: evadeStep,
  sensor: sensorStep,
  'break-lock': breakLockStep,
  board: boardStep,
  ground: groundStep,
  contact: contactStep,
  stall: stallStep,
} satisfies StepRules<Sr5>;

const actions = {
  'catch-up': catchUpAction,
  'break-away': breakAwayAction,
  'cut-off': cutOffAction,
  ram: ramAction,
  stunt: stuntAction,
  control: controlAction,
  evade: evadeAction,
  shoot: shootAction,
  board: boardAction,
  order: orderAction,
  pass: passAction,
} satisfies ActionRules<Sr5>;

const crew: CrewRules<Sr5> = {
  ...CREW_RULES,
  rolled: guardAgainstGlitch,
  actions: { cast: SPELL_ACTION, spirit: SPIRIT_ACTION, ...supportActions(({ chase }) => ({ edition: SR5, chase })) },
};

export const SR5: Edition<Sr5> = {
  id: 'sr5',
  label: 'SR5',
  modes: MODES,
  terrain: z.enum(TERRAINS),
  defaultTerrain: 'open',
  schemas: { vehicleStats, vehicleTrack, personStats, personTrack, scene, step: stepSchema, fact: factSchema },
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
  tests: {
    drive: learningEdge(driveAction),
    crash: learningEdge(crashAction),
    sensor: learningEdge(sensorAction),
    roll: learningEdge(rollAction),
  },
  actions: Object.fromEntries(Object.entries(actions).map(([name, rule]) => [name, learningEdge(rule)])),
  damage: damageAction,
  rollOptions: { edge: edgeOption },
  enteredOptions: ['hits'],
  steps,
  luck: EDGE,
  skills: SKILLS,
  death,
  effects: EFFECTS,
  road: ROAD,
  crew,

  data: {
    rulesets: ['standard'],
    rulesetKeys: RULESET_KEYS,
    stock: STOCK,
    archetypes: ARCHETYPES,
    templates: TEMPLATES,
    scenes: SCENES,
    ladder: LADDER,
  },
  seats: {
    isDrone,
    // Without a control rig it is remote control, which takes no more than jumping in from VR (SR5 p. 266).
    jumpIn: ({ stats, track }) => (stats.rig === 0 || INTERFACES[track.interface ?? 'VR'].vr ? 'simple' : 'complex'),
    place(chase, vehicle) {
      const gap = vehicle.side === 'pursuing' ? metersAt(environmentOf(chase), MEDIUM) : 0;
      vehicle.track.position = leadPosition(chase, vehicle) - gap;
      vehicle.track.place = chase.phase === 'lobby' ? 0 : (frontRunner(chase)?.track.place ?? 0);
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
    guns: (_, seat) => namedArms(seat).map(({ label }) => label),
    boxes: boxesOf,
  },
  turn: {
    open: openTurn,
    close: () => [{ kind: 'close-turn' }],
    lineUp,
    acted,
    caution,
    measuresDistance: ['tactical'],
  },
  npc: {
    moves,
    policy,
  },
  display: {
    describedBy: ({ vehicle }) =>
      isOnFoot(vehicle) ? ['type', 'distance', 'speed', 'reaction', 'agility'] : undefined,
    pools,
    topics,
    tips: TIPS,
    briefing: BRIEFING,
    board,
    condition: showCondition,
  },
};
