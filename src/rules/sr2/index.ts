import { z } from 'zod';
import { damageRule } from '../classic/combat/harm.ts';
import { MONITOR_BOXES, showWounds } from '../classic/combat/monitor.ts';
import { startingPosition } from '../classic/driving/gaps.ts';
import { takeWheel, wheelRule } from '../classic/driving/wheel.ts';
import { KARMA } from '../classic/karma.ts';
import { rollRule } from '../classic/roll.ts';
import { isDriving } from '../engine/chase/roster.ts';
import { autopilotOf } from '../engine/chase/seats.ts';
import { plainRoll } from '../engine/common/plain-roll.ts';
import type { Edition } from '../engine/edition/edition.ts';
import { firstOrder } from '../engine/edition/scenes.ts';
import type { StepRules } from '../engine/edition/steps.ts';
import { LIMITS } from '../limits.ts';
import { refuse } from '../refusal.ts';
import { impact, occupants } from './combat/impact.ts';
import { fire, hitPerson, hitVehicle, shoot } from './combat/shoot.ts';
import { ARCHETYPES, SCENES, TEMPLATES } from './data/npcs.ts';
import { RULESET_KEYS } from './data/rulesets.ts';
import { SKILLS } from './data/skills.ts';
import { STOCK } from './data/stock.ts';
import { TERRAINS } from './data/tables.ts';
import { caution, control, controlTest, keepControl, loseControl, testControl } from './driving/control.ts';
import { crashTest, harm, testCrash } from './driving/crash.ts';
import { DECLARATIONS, declare } from './driving/declare.ts';
import { escapeAction, escapes, keepContact, tryEscape } from './driving/escape.ts';
import { order, understand } from './driving/order.ts';
import { position } from './driving/position.ts';
import { ram, strike } from './driving/ram.ts';
import { CHASE_FIELDS, FIELDS } from './fields.ts';
import { moves, policy } from './npc/policy.ts';
import {
  type Chase,
  personStats,
  personTrack,
  type Sr2,
  sceneSchema,
  stepSchema,
  type Vehicle,
  vehicleStats,
  vehicleTrack,
} from './schema.ts';
import { board } from './text/board.ts';
import { topics } from './text/topics.ts';
import { acted, arrive, closeTurn, initiative, lineUp, openTurn } from './turn.ts';

const steps = {
  'plain-roll': plainRoll<Sr2>(),
  harm,
  'take-wheel': takeWheel<Sr2>(),
  declare,
  position,
  initiative,
  'control-test': testControl,
  'crash-test': testCrash,
  impact,
  occupants,
  ram: strike,
  shoot: fire,
  'hit-vehicle': hitVehicle,
  'hit-person': hitPerson,
  'keep-control': keepControl,
  'lose-control': loseControl,
  order: understand,
  escapes,
  escape: tryEscape,
  'keep-contact': keepContact,
} satisfies StepRules<Sr2>;

/** A vehicle printed with one Speed cruises at a third of it. That is our reading. */
const TOP_TO_CRUISING = 3;

function place(chase: Chase, vehicle: Vehicle): void {
  const { stats, assumed, track } = vehicle;
  if (assumed.includes('speed') && !assumed.includes('topSpeed')) {
    stats.speed = Math.floor(stats.topSpeed / TOP_TO_CRUISING);
  } else if (assumed.includes('topSpeed')) {
    stats.topSpeed = Math.min(stats.speed * TOP_TO_CRUISING, LIMITS.metersPerTurn);
  }
  track.position = startingPosition(chase, vehicle);
}

export const SR2: Edition<Sr2> = {
  id: 'sr2',
  label: 'SR2',
  modes: ['chase', 'race'],
  terrain: z.enum(TERRAINS),
  defaultTerrain: 'normal',
  schemas: { vehicleStats, vehicleTrack, personStats, personTrack, scene: sceneSchema, step: stepSchema },
  fields: FIELDS,
  chaseFields: CHASE_FIELDS,
  seatOptions: ['speed', 'distance', 'terrain', 'skill', 'reaction', 'rig', 'handling', 'body', 'topSpeed', 'type'],
  rulesets: ['standard', 'book'],
  rulesetKeys: RULESET_KEYS,
  stock: STOCK,
  archetypes: ARCHETYPES,
  templates: TEMPLATES,
  scenes: SCENES,
  topics,

  tests: {
    drive: controlTest,
    crash: crashTest,
    roll: rollRule<Sr2>({ success: 'SR2', initiative: 'SR2' }, (step) => step),
  },
  actions: { ...DECLARATIONS, escape: escapeAction, ram, shoot, control, order, wheel: wheelRule<Sr2>((step) => step) },
  damage: damageRule<Sr2>((step) => step),
  rollOptions: {},
  steps,
  luck: KARMA,
  skills: SKILLS,

  isDrone: (vehicle) => vehicle.stats.drone === true,
  jumpIn: (person) =>
    person.stats.rig > 0 ? 'simple' : refuse(`${person.name} needs a VCR to jump in. The GM can set rig.`),
  place,
  arrive,
  forget({ vehicles }, gone) {
    for (const { track } of vehicles) {
      track.lost = track.lost.filter((id) => id !== gone);
      if (track.quarry === gone) track.quarry = undefined;
    }
  },
  boxes: () => MONITOR_BOXES,
  crashes: ({ track }) => track.crashes ?? 0,

  openTurn,
  closeTurn,
  lineUp,
  acted(chase, seat, name, cost) {
    acted(chase, seat, name, cost);
    if (name !== 'jump' || !isDriving(seat)) return;
    const autopilot = autopilotOf(SR2, chase, seat.vehicle);
    if (autopilot.stance === 'manual') autopilot.stance = firstOrder(chase, seat.vehicle);
  },
  caution,
  moves,
  policy,
  measuresDistance: true,
  board,
  condition: (person) => showWounds(person.track),
};
