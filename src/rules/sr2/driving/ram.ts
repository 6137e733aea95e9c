import { type DamageCode, damagePart, impactLevel, showCode, stage } from '../../classic/combat/monitor.ts';
import { gapBetween } from '../../classic/driving/road.ts';
import { terrainPart } from '../../classic/driving/terrain.ts';
import { type Check, terms, total } from '../../dice/check.ts';
import { findSeat, seatById } from '../../engine/chase/roster.ts';
import type { RollAsk, Rolled } from '../../engine/edition/asks.ts';
import { targetOption } from '../../engine/edition/define.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { poolOption } from '../../engine/play/rolls.ts';
import { refuse } from '../../refusal.ts';
import { requireAttackLeft, requireLegalTarget } from '../combat/attacks.ts';
import { ruleIs } from '../data/rulesets.ts';
import { METERS_PER_POWER, POSITION, RAM, RAM_GAP_METERS } from '../data/tables.ts';
import {
  driverParts,
  drivingFields,
  drivingRating,
  halfArmorPart,
  handlingPart,
  maneuverParts,
  requireUnderWay,
  rigPart,
  speedOf,
} from '../driver.ts';
import { action, type Chase, type Seat, type Sr2, type Step, speedSchema, type Vehicle } from '../schema.ts';
import { actionPool, controlPool } from './pools.ts';
import { opponentsInSight } from './route.ts';

export const ramAction = action({
  summary: 'Ram a vehicle',
  options: { target: targetOption, pool: poolOption, speed: speedSchema },
  rolls: true,
  plan(chase, seat, { target: wanted, speed }) {
    const { vehicle } = seat;
    const target = wanted === undefined ? opponentsInSight(chase, vehicle)[0] : findSeat(chase, wanted)?.vehicle;
    if (!target) return refuse(`${vehicle.name} has no opponent in sight. Name a target.`);
    if (speed !== undefined && ruleIs(chase, 'ram-method', 'opposed')) {
      return refuse('In this ruleset a ram does no damage by itself, so leave speed out.');
    }
    const gap = gapBetween(vehicle, target);
    const tooFar = `${target.name} is ${gap} m away, and a ram needs ${RAM_GAP_METERS} m or less. Close the gap first.`;
    return (
      requireUnderWay(seat) ??
      requireLegalTarget(vehicle, target) ??
      (gap > RAM_GAP_METERS ? refuse(tooFar) : undefined) ??
      (ruleIs(chase, 'control-action', 'on') ? requireAttackLeft(seat) : undefined) ?? {
        label: `Ram ${target.name}`,
        cost: 'complex',
        steps: [{ kind: 'ram', vehicle: vehicle.id, target: target.id, difference: speed }],
        barred: speed === undefined ? undefined : `A speed difference of ${speed} is the GM's ruling.`,
      }
    );
  },
});

/** What one vehicle faces in a ram. The formula is ours: the book gives none. */
function ramCode(own: Vehicle, other: Vehicle, difference: number): DamageCode {
  return {
    power: other.stats.body + Math.floor(difference / METERS_PER_POWER),
    level: stage(impactLevel(difference), other.stats.body - own.stats.body),
  };
}

/** SR2 p. 107. Both sides roll in the rammer's terrain. */
function opposedCheck(chase: Chase, seat: Seat, other: Vehicle, rammer: Vehicle): Check {
  const { vehicle } = seat;
  const handling = handlingPart(vehicle);
  const dice = terms(drivingRating(seat).dice, { label: 'Body', value: vehicle.stats.body }, halfArmorPart(vehicle), {
    ...handling,
    value: -handling.value,
  });
  if (total(dice) < 1) dice.push({ label: 'at least one die', value: 1 - total(dice) });
  const target = terms(
    { label: 'Their Body', value: other.stats.body, rule: 'ram-method' },
    { ...halfArmorPart(other), label: 'half their Armor' },
    terrainPart(RAM.terrain, rammer),
    damagePart(vehicle.damage),
    ...driverParts(seat),
    rigPart(chase, seat),
  );
  return { kind: 'target', page: RAM.page, dice, target };
}

function ramAsks(chase: Chase, rammer: Seat, victim: Seat): RollAsk<Sr2>[] {
  const title = `Ram ${victim.vehicle.name}`;
  const own = { kind: 'roll' as const, who: rammer.person, title, pool: actionPool(chase, rammer) };
  if (ruleIs(chase, 'ram-method', 'hit')) {
    const target = maneuverParts(rammer, POSITION.terrain, rigPart(chase, rammer));
    const check: Check = { kind: 'target', page: RAM.page, dice: [drivingRating(rammer).dice], target };
    return [{ ...own, check, uses: drivingFields(rammer) }];
  }
  const side = (seat: Seat, other: Seat, winsTies: boolean): Pick<RollAsk<Sr2>, 'check' | 'against' | 'uses'> => ({
    check: opposedCheck(chase, seat, other.vehicle, rammer.vehicle),
    against: { who: other.person, winsTies },
    uses: drivingFields(seat, 'body', 'armor'),
  });
  const defence = { who: victim.person, title: `Hold off ${rammer.vehicle.name}`, pool: controlPool(chase, victim) };
  return [
    { ...own, ...side(rammer, victim, false) },
    { kind: 'roll', ...defence, ...side(victim, rammer, true) },
  ];
}

function crashTestOf(vehicle: Vehicle, why: string): Step {
  return { kind: 'crash-test', vehicle: vehicle.id, why, speed: speedOf(vehicle) };
}

function collide(rammer: Vehicle, victim: Vehicle, { roll, outcome }: Rolled<Sr2>, given?: number): Step[] {
  if (roll.result === 0) {
    outcome.push(`Misses ${victim.name}`);
    return [];
  }
  const difference = Math.max(1, given ?? Math.abs(speedOf(rammer) - speedOf(victim)));
  const [dealt, taken] = [ramCode(victim, rammer, difference), ramCode(rammer, victim, difference)];
  outcome.push(
    `Hits at a speed difference of ${difference}`,
    `${victim.name} faces ${showCode(dealt)}, ${rammer.name} ${showCode(taken)}`,
  );
  const impacts = [
    { kind: 'impact' as const, vehicle: victim.id, ...dealt },
    { kind: 'impact' as const, vehicle: rammer.id, ...taken, shakenAt: speedOf(rammer) },
  ];
  return [...impacts.filter(({ level }) => level !== 'none'), crashTestOf(victim, 'rammed')];
}

export const ramStep: StepRuleOf<Sr2, 'ram'> = {
  asks: (chase, { vehicle, target }) => ramAsks(chase, seatById(chase, vehicle), seatById(chase, target)),
  resolve({ chase, step, rolls: [attack, defence] }) {
    if (!attack) return [];
    const [rammer, victim] = [seatById(chase, step.vehicle).vehicle, seatById(chase, step.target).vehicle];
    if (ruleIs(chase, 'control-action', 'on')) attack.who.track.attacks++;
    if (!defence) return collide(rammer, victim, attack, step.difference);
    const net = attack.roll.result - defence.roll.result;
    const loser = net > 0 ? victim : rammer;
    attack.outcome.push(net === 0 ? 'A tie: nothing happens' : `${loser.name} loses the ram`);
    return net === 0 ? [] : [crashTestOf(loser, 'lost a ram')];
  },
};
