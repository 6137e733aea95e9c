import { z } from 'zod';
import { startingPosition } from '../classic/gaps.ts';
import { damageRule } from '../classic/harm.ts';
import { KARMA } from '../classic/karma.ts';
import { MONITOR_BOXES, showWounds } from '../classic/monitor.ts';
import { rollRule } from '../classic/roll.ts';
import { takeWheel, wheelRule } from '../classic/wheel.ts';
import { firstOrder } from '../engine/casting.ts';
import type { Edition } from '../engine/edition.ts';
import { plainRoll } from '../engine/plain-roll.ts';
import { isDriving } from '../engine/roster.ts';
import { autopilotOf } from '../engine/seats.ts';
import type { StepRules } from '../engine/steps.ts';
import { LIMITS } from '../limits.ts';
import { refuse } from '../refusal.ts';
import { board } from './board.ts';
import { ARCHETYPES, SCENES, TEMPLATES } from './cast.ts';
import { caution, control, controlTest, keepControl, loseControl, testControl } from './control.ts';
import { crashTest, harm, testCrash } from './crash.ts';
import { DECLARATIONS, declare } from './declare.ts';
import { order, understand } from './drones.ts';
import { escapeAction, escapes, keepContact, tryEscape } from './escape.ts';
import { CHASE_FIELDS, FIELDS } from './fields.ts';
import { impact, occupants } from './impact.ts';
import { moves, policy } from './policy.ts';
import { position } from './position.ts';
import { ram, strike } from './ram.ts';
import { RULESET_KEYS } from './rulesets.ts';
import { fire, hitPerson, hitVehicle, shoot } from './shoot.ts';
import { SKILLS } from './skills.ts';
import { STOCK } from './stock.ts';
import { TERRAINS } from './tables.ts';
import { topics } from './topics.ts';
import { acted, arrive, closeTurn, initiative, lineUp, openTurn } from './turn.ts';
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
} from './types.ts';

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
