import { damagePart, HURT_CONDITIONS, woundPart } from '../../classic/combat/monitor.ts';
import { terrainPart } from '../../classic/driving/terrain.ts';
import { PER_RIG_LEVEL, vcrPart } from '../../classic/rig.ts';
import { type Check, type Part, terms } from '../../dice/check.ts';
import { seatById } from '../../engine/chase/roster.ts';
import { range } from '../../engine/edition/define.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { poolOption } from '../../engine/play/rolls.ts';
import { ruleIs } from '../data/rulesets.ts';
import { DRIVING } from '../data/tables.ts';
import { activeAutonav, controlPool, drivingSkill, requireCanDrive, rigOf } from '../driver.ts';
import { action, type Chase, type Seat, type Sr3, type Vehicle } from '../schema.ts';
import { GENERAL_CONDITIONS, generalParts, handlingPart } from './maneuver.ts';

/** Giving a rating also says that the Autonav is on. */
export const autonavOption = range(0, 6);

export const driveAction = action({
  summary: 'Try something risky at the wheel',
  options: { pool: poolOption, autonav: autonavOption },
  fields: ['skill', 'handling', 'reaction', 'rig', 'terrain', 'karma'],
  conditions: {
    ...GENERAL_CONDITIONS,
    combat: { combat: true },
    relaxed: { stress: -1 },
    'stress 1': { stress: 1 },
    'stress 2': { stress: 2 },
    'stress 3': { stress: 3 },
    darkness: { darkness: 'partial' },
    'total darkness': { darkness: 'total' },
    'autonav on': { autonavOn: true },
    ...HURT_CONDITIONS,
  },
  needs: ['skill', 'handling'],
  rolls: true,
  plan: (_, seat, { autonav }) =>
    requireCanDrive(seat) ?? {
      label: 'Driving Test',
      cost: 'complex',
      steps: [{ kind: 'drive', vehicle: seat.vehicle.id, autonav }],
    },
});

/** The terrain, or the darkness where that counts as worse. */
function groundPart(vehicle: Vehicle): Part {
  const ground = terrainPart(DRIVING.terrain, vehicle);
  const terrain = DRIVING.darkness[vehicle.track.darkness ?? 'none'];
  const dark = { label: `darkness as ${terrain} terrain`, value: DRIVING.terrain[terrain] };
  return dark.value > ground.value ? dark : ground;
}

/** SR3 p. 134. Races and chases count as combat, in which Autonav adds no dice. */
function drivingCheck(chase: Chase, seat: Seat, autonav: number): Check {
  const { person, vehicle } = seat;
  const skill = drivingSkill(seat);
  const { stress = 0 } = vehicle.track;
  const combat = !chase.loose || vehicle.track.combat === true;
  const doubled = combat && ruleIs(chase, 'driving-vcr-combat', 'double');
  return {
    kind: 'target',
    page: DRIVING.page,
    dice: terms(skill.dice, !combat && { label: 'Autonav', value: autonav }),
    target: terms(
      handlingPart(vehicle),
      { ...vcrPart(rigOf(seat), doubled ? PER_RIG_LEVEL : 1), rule: combat ? 'driving-vcr-combat' : undefined },
      ...generalParts(seat),
      groundPart(vehicle),
      { label: stress < 0 ? 'relaxed' : 'stress', value: stress },
      combat && { label: 'combat', value: DRIVING.combat },
      damagePart(vehicle.damage),
      woundPart(person.track),
      skill.penalty,
    ),
  };
}

export const driveStep: StepRuleOf<Sr3, 'drive'> = {
  asks(chase, step) {
    const seat = seatById(chase, step.vehicle);
    const check = drivingCheck(chase, seat, step.autonav ?? activeAutonav(seat));
    const uses = seat.person.autopilot ? ['handling', 'terrain'] : ['skill', 'handling', 'terrain'];
    return [{ kind: 'roll', who: seat.person, title: 'Driving Test', check, pool: controlPool(chase, seat), uses }];
  },
  resolve({ rolls: [rolled] }) {
    if (rolled?.roll.result !== 0) return [];
    rolled.outcome.push('The maneuver fails. The GM may call for a Crash Test');
    rolled.offer = { label: 'Crash Test', test: 'crash' };
    return [];
  },
};
