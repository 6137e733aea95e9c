import { type DamageCode, damagePart, impactLevel, showCode, stage } from '../../classic/combat/monitor.ts';
import { terrainPart } from '../../classic/driving/terrain.ts';
import { type Check, terms, total } from '../../dice/check.ts';
import { seatById, vehicleById } from '../../engine/chase/roster.ts';
import type { RollAsk, Rolled } from '../../engine/edition/asks.ts';
import { targetOption } from '../../engine/edition/define.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { poolOption } from '../../engine/play/rolls.ts';
import { refuse, refused } from '../../refusal.ts';
import { type Chance, keepingChances, requireAttackLeft, requireLegalTarget, usualTarget } from '../combat/attacks.ts';
import { type Impact, impactAsk } from '../combat/impact.ts';
import { ruleIs } from '../data/rulesets.ts';
import { METERS_PER_POWER, POSITION, RAM, RAM_GAP_METERS } from '../data/tables.ts';
import {
  driverParts,
  drivingAsk,
  drivingFields,
  drivingRating,
  halfArmorPart,
  handlingPart,
  maneuverParts,
  requireUnderWay,
  rigPart,
  skillCheck,
  speedOf,
} from '../driver.ts';
import { action, type Chase, type Seat, type Sr2, type StepOf, speedSchema, type Vehicle } from '../schema.ts';
import { crashImpact, crashTestAsk } from './crash.ts';
import { gapOf } from './gaps.ts';
import { actionPool, controlPool, seatAtAction } from './pools.ts';

export const ramAction = action({
  summary: 'Ram a vehicle',
  options: { target: targetOption, pool: poolOption, speed: speedSchema },
  rolls: true,
  plan(chase, seat, { target: wanted, speed: difference }) {
    const { vehicle } = seat;
    const id = requireUnderWay(seat) ?? wanted ?? usualTarget(chase, vehicle);
    if (refused(id)) return id;
    if (difference !== undefined && ruleIs(chase, 'ram-method', 'opposed')) {
      return refuse('In this ruleset a ram does no damage by itself, so leave speed out.');
    }
    const { vehicle: target } = seatById(chase, id);
    const gap = gapOf(vehicle, target);
    const tooFar = `${target.name} is ${gap} m away, and a ram needs ${RAM_GAP_METERS} m or less. Close the gap first.`;
    return (
      requireLegalTarget(vehicle, target) ??
      (gap > RAM_GAP_METERS ? refuse(tooFar) : undefined) ??
      (ruleIs(chase, 'control-action', 'on') ? requireAttackLeft(seat) : undefined) ?? {
        label: 'Ram',
        target: target.id,
        cost: 'complex',
        steps: [{ kind: 'ram', vehicle: vehicle.id, target: target.id, difference }],
        barred: difference === undefined ? undefined : { kind: 'sr2-ram-speed', difference },
      }
    );
  },
});

interface Collision {
  difference: number;
  dealt: DamageCode;
  taken: DamageCode;
}

/** What each vehicle faces if the ram hits. The formula is ours: the book gives none. */
function collisionOf(rammer: Vehicle, victim: Vehicle, given: number | undefined): Collision {
  const difference = Math.max(1, given ?? Math.abs(speedOf(rammer) - speedOf(victim)));
  const faced = (own: Vehicle, other: Vehicle): DamageCode => ({
    power: other.stats.body + Math.floor(difference / METERS_PER_POWER),
    level: stage(impactLevel(difference), other.stats.body - own.stats.body),
  });
  return { difference, dealt: faced(victim, rammer), taken: faced(rammer, victim) };
}

function crashTestOf(vehicle: Vehicle, why: 'rammed' | 'lost a ram'): StepOf<'crash-test'> {
  return { kind: 'crash-test', vehicle: vehicle.id, why, speed: speedOf(vehicle) };
}

/** The chance that the victim is damaged: by the blow, if there is one, or else by failing its Crash Test. */
function damageChance(chase: Chase, victim: Seat, blow?: DamageCode): Chance {
  const suffers = (impact: Impact, otherwise: Chance): Chance =>
    keepingChances(victim.person, (later) =>
      later(
        impactAsk(chase, victim, impact),
        ({ result }) => stage(impact.level, -result) !== 'none' || otherwise(later),
      ),
    );
  const test = crashTestOf(victim.vehicle, 'rammed');
  const inCrash = suffers(crashImpact(test), () => 0);
  const crashes = keepingChances(victim.person, (later) =>
    test.speed === 0 ? 0 : later(crashTestAsk(chase, victim, test), ({ result }) => result === 0 && inCrash(later)),
  );
  return blow && blow.level !== 'none' ? suffers(blow, crashes) : crashes;
}

function hitAsk(chase: Chase, rammer: Seat, victim: Seat, given: number | undefined): RollAsk<Sr2> {
  const { dealt, taken } = collisionOf(rammer.vehicle, victim.vehicle, given);
  const damages = damageChance(chase, victim, dealt);
  const check = skillCheck(rammer, RAM.page, maneuverParts(rammer, POSITION.terrain, rigPart(chase, rammer)));
  return drivingAsk(rammer, 'Ram', check, {
    goal: { what: 'do damage', chance: ({ result }, later) => result > 0 && damages(later) },
    risks: taken.level === 'none' ? [] : [`A ram that hits damages you too (${showCode(taken)})`],
  });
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
    damagePart(vehicle),
    ...driverParts(seat),
    rigPart(chase, seat),
  );
  return { kind: 'target', page: RAM.page, dice, target };
}

function opposedAsks(chase: Chase, rammer: Seat, victim: Seat): [RollAsk<Sr2>, RollAsk<Sr2>] {
  const side = (seat: Seat, title: string, other: Seat): RollAsk<Sr2> =>
    drivingAsk(seat, title, opposedCheck(chase, seat, other.vehicle, rammer.vehicle), {
      against: { who: other.person, winsTies: seat === victim },
      worth: (own, theirs) => Math.sign(own - theirs),
      stakes: 'harm',
      uses: drivingFields(seat, 'body', 'armor'),
    });
  const damages = damageChance(chase, victim);
  const attack: RollAsk<Sr2> = {
    ...side(rammer, 'Ram', victim),
    goal: {
      what: 'do damage',
      chance: ({ result, rival }, later) => result > (rival?.result ?? 0) && damages(later),
    },
    risks: ['Whoever loses a ram makes a Crash Test'],
  };
  return [attack, { ...side(victim, 'Hold off', rammer), target: rammer.vehicle.id, pool: controlPool(chase, victim) }];
}

function collide(rammer: Vehicle, victim: Vehicle, { roll, outcome }: Rolled<Sr2>, given?: number): Sr2['step'][] {
  if (roll.result === 0) {
    outcome.push({ kind: 'sr2-ram-missed', target: victim.id });
    return [];
  }
  const collision = collisionOf(rammer, victim, given);
  outcome.push({ kind: 'sr2-ram-hit', vehicle: rammer.id, target: victim.id, ...collision });
  const impacts: StepOf<'impact'>[] = [
    { kind: 'impact', vehicle: victim.id, ...collision.dealt },
    { kind: 'impact', vehicle: rammer.id, ...collision.taken, shakenAt: speedOf(rammer) },
  ];
  return [...impacts.filter(({ level }) => level !== 'none'), crashTestOf(victim, 'rammed')];
}

export const ramStep: StepRuleOf<Sr2, 'ram'> = {
  asks(chase, { vehicle, target, difference }) {
    const rammer = seatById(chase, vehicle);
    const victim = seatAtAction(chase, seatById(chase, target), rammer.person);
    const [attack, ...defence] = ruleIs(chase, 'ram-method', 'hit')
      ? [hitAsk(chase, rammer, victim, difference)]
      : opposedAsks(chase, rammer, victim);
    return [Object.assign(attack, { target, at: target, pool: actionPool(chase, rammer) }), ...defence];
  },
  resolve({ chase, step, rolls: [attack, defence] }) {
    if (!attack) return [];
    const [rammer, victim] = [vehicleById(chase, step.vehicle), vehicleById(chase, step.target)];
    if (ruleIs(chase, 'control-action', 'on')) attack.who.track.attacks++;
    if (!defence) return collide(rammer, victim, attack, step.difference);
    const net = attack.roll.result - defence.roll.result;
    const loser = net > 0 ? victim : rammer;
    attack.outcome.push({ kind: 'sr2-ram-contest', loser: net === 0 ? undefined : loser.id });
    return net === 0 ? [] : [crashTestOf(loser, 'lost a ram')];
  },
};
