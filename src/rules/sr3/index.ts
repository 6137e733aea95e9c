import * as z from 'zod';
import { death, showCondition } from '../classic/combat/death.ts';
import { gunNames } from '../classic/combat/gunfire.ts';
import { damageAction } from '../classic/combat/harm.ts';
import { MONITOR_BOXES } from '../classic/combat/monitor.ts';
import { groundStep } from '../classic/driving/ground.ts';
import { wheelAction, wheelStep } from '../classic/driving/wheel.ts';
import { KARMA, karmaDiceAhead } from '../classic/karma.ts';
import { jumpIn } from '../classic/rig.ts';
import { rollAction } from '../classic/roll.ts';
import { surpriseStep } from '../classic/surprise.ts';
import type { ActionRules } from '../engine/edition/actions.ts';
import type { CrewRules } from '../engine/edition/crew.ts';
import { range } from '../engine/edition/define.ts';
import type { Edition, StepRules } from '../engine/edition/edition.ts';
import { ejectStep, feedbackStep } from './combat/aftermath.ts';
import { dodgeStep, resistShotStep, woundStep } from './combat/hits.ts';
import { impactStep, occupantsStep, resistBlowStep } from './combat/impact.ts';
import { counterJamStep, jamStep } from './combat/jamming.ts';
import { sensorAction, sensorStep } from './combat/sensor.ts';
import { shootAction, shootStep } from './combat/shoot.ts';
import { CREW_RULES } from './crew/rules.ts';
import { SPELL_ACTION } from './crew/spells.ts';
import { SPIRIT_ACTION } from './crew/spirits.ts';
import { supportActions } from './crew/support.ts';
import { LADDER } from './data/ladder.ts';
import { ARCHETYPES } from './data/npcs.ts';
import { SCENES, TEMPLATES } from './data/opposition.ts';
import { RULESET_KEYS } from './data/rulesets.ts';
import { SKILLS } from './data/skills.ts';
import { STOCK } from './data/stock.ts';
import { TERRAINS } from './data/tables.ts';
import { isDrone, reactionOf } from './driver.ts';
import { hitPedestrianStep, hitWallStep } from './driving/collisions.ts';
import { breakLocks, hiddenFrom, inheritSearch } from './driving/contact.ts';
import { crashAction, crashTestStep, damageStep } from './driving/crash.ts';
import { driveAction, driveStep } from './driving/drive.ts';
import { shiftGround } from './driving/ground.ts';
import { ROAD } from './driving/hazards.ts';
import { hideAction, hideStep } from './driving/hide.ts';
import { handOver, orderAction, orderStep } from './driving/order.ts';
import { describedBy, place } from './driving/place.ts';
import { positionAction, positionStep } from './driving/position.ts';
import { ramAction, ramStep } from './driving/ram.ts';
import { relocateAction, relocateStep } from './driving/relocate.ts';
import { accelerateAction, brakeAction, changeSpeedStep } from './driving/speed.ts';
import { breakContactStep, EFFECTS, killEngineStep, stepMeters } from './effects.ts';
import { factSchema } from './facts.ts';
import { FIELDS } from './fields.ts';
import { moves } from './npc/moves.ts';
import { policy } from './npc/policy.ts';
import { personStats, personTrack, type Sr3, stepSchema, vehicleStats, vehicleTrack } from './schema.ts';
import { board } from './text/board.ts';
import { BRIEFING } from './text/briefing.ts';
import { pools } from './text/card.ts';
import { TIPS } from './text/tips.ts';
import { topics } from './text/topics.ts';
import { acted, initiativeStep, lineUp, moveStep, scoreStep, startTurnFor } from './turn.ts';

const steps = {
  harm: damageStep,
  'take-wheel': wheelStep<Sr3>(),
  score: scoreStep,
  initiative: initiativeStep,
  surprise: surpriseStep<Sr3>(reactionOf),
  move: moveStep,
  drive: driveStep,
  sensor: sensorStep,
  'change-speed': changeSpeedStep,
  position: positionStep,
  ram: ramStep,
  hide: hideStep,
  relocate: relocateStep,
  'crash-test': crashTestStep,
  'hit-wall': hitWallStep,
  'hit-pedestrian': hitPedestrianStep,
  impact: impactStep,
  occupants: occupantsStep,
  'run-over': resistBlowStep,
  'resist-blow': resistBlowStep,
  ground: groundStep<Sr3>(stepMeters, shiftGround),
  'break-contact': breakContactStep,
  'kill-engine': killEngineStep,
  feedback: feedbackStep,
  eject: ejectStep,
  order: orderStep,
  jam: jamStep,
  'counter-jam': counterJamStep,
  shoot: shootStep,
  dodge: dodgeStep,
  'resist-shot': resistShotStep,
  wound: woundStep,
} satisfies StepRules<Sr3>;

const crew: CrewRules<Sr3> = {
  ...CREW_RULES,
  actions: { cast: SPELL_ACTION, spirit: SPIRIT_ACTION, ...supportActions(({ chase }) => ({ edition: SR3, chase })) },
};

export const SR3: Edition<Sr3> = {
  id: 'sr3',
  label: 'SR3',
  modes: ['chase', 'race'],
  terrain: z.enum(TERRAINS),
  defaultTerrain: 'normal',
  schemas: {
    vehicleStats,
    vehicleTrack,
    personStats,
    personTrack,
    scene: z.object({}),
    step: stepSchema,
    fact: factSchema,
  },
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
  tests: {
    drive: driveAction,
    crash: crashAction,
    sensor: sensorAction,
    roll: rollAction<Sr3>({ success: 'SR3 pp. 38-40', open: 'SR3 pp. 38-40', initiative: 'SR3 p. 140' }),
  },
  actions: {
    accelerate: accelerateAction,
    brake: brakeAction,
    position: positionAction,
    ram: ramAction,
    hide: hideAction,
    relocate: relocateAction,
    shoot: shootAction,
    order: orderAction,
    wheel: wheelAction,
  } satisfies ActionRules<Sr3>,
  damage: damageAction,
  rollOptions: { karmaDice: range(0, 30) },
  steps,
  luck: { ...KARMA, ahead: karmaDiceAhead },
  skills: SKILLS,
  death,
  effects: EFFECTS,
  road: ROAD,
  crew,

  data: {
    rulesets: ['standard', 'book'],
    rulesetKeys: RULESET_KEYS,
    stock: STOCK,
    archetypes: ARCHETYPES,
    templates: TEMPLATES,
    scenes: SCENES,
    ladder: LADDER,
  },
  seats: {
    isDrone,
    jumpIn,
    place,
    arrive(chase, people, vehicle) {
      if (vehicle) inheritSearch(chase, vehicle);
      return startTurnFor(chase, people, vehicle ? [vehicle] : []);
    },
    forget({ vehicles }, gone) {
      for (const { track } of vehicles) {
        track.lost = track.lost.filter(({ target }) => target !== gone);
        track.openings = track.openings.filter((target) => target !== gone);
      }
      breakLocks(vehicles, gone);
    },
    guns: gunNames,
    boxes: () => MONITOR_BOXES,
    hiddenFrom,
  },
  turn: {
    open: (chase) => startTurnFor(chase, chase.people, chase.vehicles),
    close: () => [{ kind: 'move' }],
    lineUp,
    acted(chase, seat, action, cost) {
      acted(seat, action, cost);
      if (action === 'jump') handOver(SR3, chase, seat);
    },
    measuresDistance: true,
  },
  npc: {
    moves,
    policy,
  },
  display: {
    pools,
    topics,
    tips: TIPS,
    briefing: BRIEFING,
    describedBy,
    board,
    condition: showCondition,
  },
};
