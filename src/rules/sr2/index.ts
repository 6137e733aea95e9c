import * as z from 'zod';
import { death, showCondition } from '../classic/combat/death.ts';
import { gunNames } from '../classic/combat/gunfire.ts';
import { damageAction } from '../classic/combat/harm.ts';
import { MONITOR_BOXES } from '../classic/combat/monitor.ts';
import { startingPosition } from '../classic/driving/gaps.ts';
import { wheelAction, wheelStep } from '../classic/driving/wheel.ts';
import { KARMA } from '../classic/karma.ts';
import { jumpIn } from '../classic/rig.ts';
import { rollAction } from '../classic/roll.ts';
import { surpriseStep } from '../classic/surprise.ts';
import { isDriving, seatOf } from '../engine/chase/roster.ts';
import { autopilotOf } from '../engine/chase/seats.ts';
import { hasCrewMove } from '../engine/crew/moves.ts';
import type { ActionRules } from '../engine/edition/actions.ts';
import type { CrewRules } from '../engine/edition/crew.ts';
import type { Edition, StepRules } from '../engine/edition/edition.ts';
import { firstOrder } from '../engine/edition/scenes.ts';
import { spotForAlly } from '../engine/opposition/spotting.ts';
import { LIMITS } from '../limits.ts';
import { hitPersonStep, hitVehicleStep } from './combat/hits.ts';
import { impactStep, occupantsStep } from './combat/impact.ts';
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
import { TERRAINS, TOP_TO_CRUISING } from './data/tables.ts';
import { reactionOf } from './driver.ts';
import { caution, controlAction, controlStep, loseControlStep } from './driving/control.ts';
import { crashAction, crashStep, damageStep } from './driving/crash.ts';
import { DECLARATIONS, declareStep } from './driving/declare.ts';
import { driveAction, driveStep } from './driving/drive.ts';
import { escapeAction, escapeStep, escapesStep } from './driving/escape.ts';
import { forgetLeads } from './driving/gaps.ts';
import { ROAD } from './driving/hazards.ts';
import { keepContactStep } from './driving/keep-contact.ts';
import { orderAction, orderStep } from './driving/order.ts';
import { positionStep } from './driving/position.ts';
import { ramAction, ramStep } from './driving/ram.ts';
import { EFFECTS, groundStep, slipAwayStep, stallStep } from './effects.ts';
import { factSchema } from './facts.ts';
import { CHASE_FIELDS, FIELDS } from './fields.ts';
import { moves } from './npc/moves.ts';
import { policy } from './npc/policy.ts';
import {
  type Chase,
  personStats,
  personTrack,
  type Seat,
  type Sr2,
  sceneSchema,
  stepSchema,
  type Vehicle,
  vehicleStats,
  vehicleTrack,
} from './schema.ts';
import { board } from './text/board.ts';
import { BRIEFING } from './text/briefing.ts';
import { pools } from './text/card.ts';
import { TIPS } from './text/tips.ts';
import { topics } from './text/topics.ts';
import { acted, arrive, closeTurn, initiativeStep, isIdle, lineUp, openTurn } from './turn.ts';

const steps = {
  harm: damageStep,
  'take-wheel': wheelStep<Sr2>(),
  declare: declareStep,
  position: positionStep,
  initiative: initiativeStep,
  surprise: surpriseStep<Sr2>(reactionOf),
  'control-test': driveStep,
  'crash-test': crashStep,
  impact: impactStep,
  occupants: occupantsStep,
  ram: ramStep,
  shoot: shootStep,
  'hit-vehicle': hitVehicleStep,
  'hit-person': hitPersonStep,
  'keep-control': controlStep,
  'lose-control': loseControlStep,
  order: orderStep,
  escapes: escapesStep,
  escape: escapeStep,
  'keep-contact': keepContactStep,
  ground: groundStep,
  'slip-away': slipAwayStep,
  stall: stallStep,
} satisfies StepRules<Sr2>;

function place(chase: Chase, vehicle: Vehicle): void {
  const { stats, assumed, track } = vehicle;
  if (assumed.includes('speed') && !assumed.includes('topSpeed')) {
    stats.speed = Math.floor(stats.topSpeed / TOP_TO_CRUISING);
  } else if (assumed.includes('topSpeed')) {
    stats.topSpeed = Math.min(stats.speed * TOP_TO_CRUISING, LIMITS.metersPerTurn);
  }
  track.position = startingPosition(chase, vehicle);
}

const crew: CrewRules<Sr2> = {
  ...CREW_RULES,
  actions: { cast: SPELL_ACTION, spirit: SPIRIT_ACTION, ...supportActions(({ chase }) => ({ edition: SR2, chase })) },
};

/** Someone who can help with a spell or the like is never idle. */
function helps(chase: Chase, seat: Seat): boolean {
  if (hasCrewMove({ rules: crew, chase, seat })) return true;
  return seat.person.stance === 'tail' && spotForAlly({ edition: SR2, chase }, seat) !== undefined;
}

export const SR2: Edition<Sr2> = {
  id: 'sr2',
  label: 'SR2',
  modes: ['chase', 'race'],
  terrain: z.enum(TERRAINS),
  defaultTerrain: 'normal',
  schemas: {
    vehicleStats,
    vehicleTrack,
    personStats,
    personTrack,
    scene: sceneSchema,
    step: stepSchema,
    fact: factSchema,
  },
  fields: FIELDS,
  chaseFields: CHASE_FIELDS,
  seatOptions: ['speed', 'distance', 'terrain', 'skill', 'reaction', 'rig', 'handling', 'body', 'topSpeed', 'type'],
  tests: {
    drive: driveAction,
    crash: crashAction,
    roll: rollAction<Sr2>({ success: 'SR2', initiative: 'SR2' }),
  },
  actions: {
    ...DECLARATIONS,
    escape: escapeAction,
    ram: ramAction,
    shoot: shootAction,
    control: controlAction,
    order: orderAction,
    wheel: wheelAction,
  } satisfies ActionRules<Sr2>,
  damage: damageAction,
  rollOptions: {},
  steps,
  luck: KARMA,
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
    isDrone: (vehicle) => vehicle.stats.drone === true,
    jumpIn,
    place,
    arrive,
    forget(chase, gone) {
      forgetLeads(chase, gone);
      for (const { track } of chase.vehicles) {
        track.lost = track.lost.filter((id) => id !== gone);
        if (track.quarry === gone) track.quarry = undefined;
      }
    },
    guns: gunNames,
    boxes: () => MONITOR_BOXES,
    crashes: ({ track }) => track.crashes ?? 0,
  },
  turn: {
    open: openTurn,
    close: closeTurn,
    lineUp,
    isIdle(chase, person) {
      const seat = seatOf(chase, person);
      return isIdle(chase, seat) && !helps(chase, seat);
    },
    acted(chase, seat, name, cost) {
      acted(chase, seat, name, cost);
      if (name !== 'jump' || !isDriving(seat)) return;
      const autopilot = autopilotOf(SR2, chase, seat.vehicle);
      if (autopilot.stance === 'manual') autopilot.stance = firstOrder(chase, seat.vehicle);
    },
    caution,
    measuresDistance: true,
  },
  npc: { moves, policy },
  display: {
    pools,
    topics,
    tips: TIPS,
    briefing: BRIEFING,
    board,
    condition: showCondition,
  },
};
