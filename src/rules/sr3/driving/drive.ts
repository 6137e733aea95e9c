import { damagePart, HURT_CONDITIONS, woundPart } from '../../classic/combat/monitor.ts';
import { requireUnclaimed } from '../../classic/conditions.ts';
import { gradePart, terrainPart } from '../../classic/driving/terrain.ts';
import { passOrFail } from '../../classic/karma.ts';
import { PER_RIG_LEVEL, vcrPart } from '../../classic/rig.ts';
import { type Check, type Part, terms } from '../../dice/check.ts';
import { seatById } from '../../engine/chase/roster.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { poolOption } from '../../engine/play/rolls.ts';
import { extended } from '../../extended.ts';
import { type Result, refuse } from '../../refusal.ts';
import { ruleIs } from '../data/rulesets.ts';
import { DRIVING } from '../data/tables.ts';
import {
  activeAutonav,
  controlPool,
  drivingSkill,
  isAble,
  ownFields,
  reactionOf,
  requireCanDrive,
  rigOf,
} from '../driver.ts';
import { action, type Chase, type Seat, type Sr3, type StepOf, type Vehicle } from '../schema.ts';
import { autonavOption, crashSpeedPart } from './crash.ts';
import { GENERAL_CONDITIONS, generalParts, handlingPart } from './maneuver.ts';

/** Races and chases count as combat. */
function inCombat(chase: Chase, { track }: Vehicle): boolean {
  return !chase.loose || track.combat === true;
}

function requireAutonavCounts(chase: Chase, vehicle: Vehicle, autonav: number | undefined): Result<void> {
  if (!inCombat(chase, vehicle)) return;
  const why = 'Autonav adds no dice to a Driving Test in combat, a race or a chase. Leave it out.';
  return autonav ? refuse(why) : requireUnclaimed(chase, ['autonavOn'], why);
}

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
  rolls: 'always',
  choice: () => ({
    label: 'How stressful',
    variants: [
      { label: 'No stress', options: { conditions: undefined } },
      ...[1, 2, 3].map((stress) => ({ label: `Stress +${stress}`, options: { conditions: [`stress ${stress}`] } })),
    ],
  }),
  plan: (chase, seat, { autonav }) =>
    requireCanDrive(seat) ??
    requireAutonavCounts(chase, seat.vehicle, autonav) ?? {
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

/** What makes the test hard. In a forced one, that is its grade and the speed. */
function difficultyParts(chase: Chase, seat: Seat, { grade }: StepOf<'drive'>): Part[] {
  const { vehicle } = seat;
  const { stress = 0, speed } = vehicle.track;
  if (grade) return [gradePart(grade), crashSpeedPart(speed, reactionOf(seat))];
  return [
    groundPart(vehicle),
    { label: stress < 0 ? 'relaxed' : 'stress', value: stress },
    { label: 'combat', value: inCombat(chase, vehicle) ? DRIVING.combat : 0 },
  ];
}

/** SR3 p. 134. In combat Autonav adds no dice, but they are all that is left once the driver is down. */
export function drivingCheck(chase: Chase, seat: Seat, step: StepOf<'drive'>): Check {
  const { person, vehicle } = seat;
  const skill = drivingSkill(seat);
  const able = isAble(seat);
  const combat = inCombat(chase, vehicle);
  const perRigLevel = combat && ruleIs(chase, 'driving-vcr-combat', 'double') ? PER_RIG_LEVEL : 1;
  const autonav = { label: 'Autonav', value: step.autonav ?? activeAutonav(seat) };
  return {
    kind: 'target',
    page: DRIVING.page,
    dice: able ? terms(skill.dice, !combat && autonav) : [autonav],
    target: terms(
      handlingPart(vehicle),
      able && extended(vcrPart(rigOf(seat), perRigLevel), { rule: combat ? 'driving-vcr-combat' : undefined }),
      ...generalParts(seat),
      ...difficultyParts(chase, seat, step),
      damagePart(vehicle),
      able && woundPart(person.track),
      able && skill.penalty,
    ),
  };
}

export const driveStep: StepRuleOf<Sr3, 'drive'> = {
  asks(chase, step) {
    const seat = seatById(chase, step.vehicle);
    return [
      {
        kind: 'roll',
        who: seat.person,
        title: 'Driving Test',
        purpose: 'driving',
        check: drivingCheck(chase, seat, step),
        pool: controlPool(chase, seat),
        worth: step.grade && passOrFail,
        stakes: 'harm',
        uses: [...ownFields(seat, 'skill'), 'handling', 'terrain'],
      },
    ];
  },
  resolve({ rolls: [rolled] }) {
    if (rolled?.roll.result !== 0) return [];
    rolled.outcome.push({ kind: 'sr3-drive-failed' });
    rolled.offer = { label: 'Crash Test', test: 'crash' };
    return [];
  },
};
