/** `/act shoot`: from the choice of target to the damage that must be resisted (SR5 p. 205). */

import type { Label } from '../../engine/chase/events.ts';
import type { Id } from '../../engine/chase/kinds.ts';
import { findPerson, isUnnamed, seatById } from '../../engine/chase/roster.ts';
import { gunVariants, type OptionChoice, type Plan } from '../../engine/edition/actions.ts';
import type { Goal } from '../../engine/edition/asks.ts';
import { gunOption, range, targetOption } from '../../engine/edition/define.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { LIMITS } from '../../limits.ts';
import { type Result, refuse, refused } from '../../refusal.ts';
import { capital, keysOf, list } from '../../words.ts';
import { SHOOTING, says, wordsIn } from '../data/conditions.ts';
import { DICE, EXTREME } from '../data/tables.ts';
import { FIRE_MODES, parseDamageCode, WEAPONS, type Weapon } from '../data/weapons.ts';
import { byNetHits, contest } from '../dice/goals.ts';
import { presentPass } from '../dice/initiative.ts';
import { requireCanAct } from '../driver.ts';
import { metersBetween } from '../driving/route.ts';
import { isEnclosed, isOnFoot } from '../driving/vehicle.ts';
import { weaponSchema } from '../schema/stats.ts';
import { type Blow, type Shot, shotOptions } from '../schema/steps.ts';
import type { Person } from '../schema.ts';
import { action, type Chase, type Seat, type Sr5, type Step, type StepOf } from '../schema.ts';
import type { Aim } from './aim.ts';
import { destroyPart, VITALS_DV, vehicleAround, victimOf } from './aim.ts';
import { armsIn, attackAsk } from './attack.ts';
import { defend, defenseAsk, type Threat } from './defense.ts';
import { armsOf, gunOf, namedArms, weaponOf } from './guns.ts';
import { canHarm, chanceOfHarm } from './harm-odds.ts';
import { requireSensors } from './sensor.ts';
import { whyHarmless } from './vehicle-damage.ts';

function requireLegalShot(seat: Seat, weapon: Weapon, shot: Shot): Result<void> {
  const { fire, meters, words, aim } = shot;
  if (seat.person.autopilot && !gunOf(seat, armsIn(shot)).targeting) {
    return refuse(`${seat.vehicle.name} cannot fire without a Targeting autosoft. The GM can set targeting.`);
  }
  if (!weapon.modes.includes(fire))
    return refuse(`That ${shot.weapon} fires ${list(weapon.modes, 'or')}. Change fire.`);
  const reach = weapon.ranges[EXTREME];
  if (meters > reach)
    return refuse(`The target is ${meters} m away and that ${shot.weapon} reaches ${reach} m. Get closer.`);
  if (meters < (weapon.minimumMeters ?? 0)) {
    return refuse(`That ${shot.weapon} needs ${weapon.minimumMeters} m to arm, and the target is ${meters} m away.`);
  }
  if (aim && (fire === 'suppressive' || weapon.spread === 'blast'))
    return refuse('That cannot be aimed. Leave aim out.');
  if (says(words, 'tracer') && !fire.endsWith(' auto')) return refuse('Tracers help on full auto only. Change fire.');
  if (says(words, 'magnification') && !shot.steadied && !seat.person.half) {
    return refuse('Magnification needs a Simple Action to take aim, and this attack takes the whole Action Phase.');
  }
  if (says(words, 'sensor targeting')) return requireSensors(seat.vehicle);
}

/** An attack that was rolled elsewhere has had its modifiers, so only what it was fired with still counts. */
function requireNoModifiers({ words }: Shot): Result<void> {
  const idle = words.find((word) => !says([word], 'mounted') && !says([word], 'hand-held'));
  if (idle) return refuse(`An attack with hits is rolled already, so "${idle}" would change nothing. Leave it out.`);
}

/** "Shoot", the target, and then "'s tire" or ", burst". A driver who has no name of their own is "'s driver". */
function shotLabel(chase: Chase, target: Id, { aim, fire }: Shot, { modes }: Weapon): Label {
  const vehicle = vehicleAround(chase, target);
  const nameless = !isOnFoot(vehicle) && isUnnamed(findPerson(chase, target), vehicle);
  const part = aim ?? (nameless ? 'driver' : undefined);
  const detail = `${part ? `'s ${part}` : ''}${fire === modes[0] ? '' : `, ${fire}`}`;
  return { label: 'Shoot', target: isOnFoot(vehicle) ? vehicle.id : target, detail };
}

/** Fire modes, called shots and, for someone who has both, their own weapon or the vehicle's. */
function shotChoice(_: Chase, seat: Seat): OptionChoice {
  const ways = ['hand-held', 'mounted', 'sensor targeting'].filter((word) => !refused(armsOf(seat, undefined, [word])));
  const variants = [
    { label: 'Plain shot', options: { fire: undefined, aim: undefined, conditions: undefined } },
    ...gunVariants(namedArms(seat).map(({ label }) => label)),
    ...keysOf(FIRE_MODES).map((fire) => ({ label: `Fire: ${fire}`, options: { fire } })),
    ...shotOptions.aim.options.map((aim) => ({ label: `Aim: ${aim}`, options: { aim } })),
    ...(ways.length > 1 ? ways : []).map((word) => ({ label: capital(word), options: { conditions: [word] } })),
  ];
  return { label: 'Fire mode and aim', variants };
}

export const shootAction = action({
  summary: 'Fire a weapon',
  options: {
    target: targetOption,
    weapon: weaponSchema,
    gun: gunOption,
    ...shotOptions,
    hits: range(0, LIMITS.dice),
    distance: range(0, LIMITS.meters),
  },
  conditions: SHOOTING,
  rolls: true,
  choice: shotChoice,
  plan(chase, seat, options) {
    const { hits, aim } = options;
    const { person } = seat;
    const words = wordsIn(options);
    const elsewhere = hits !== undefined;
    const target = requireCanAct(chase, seat) ?? victimOf(chase, seat, options.target, aim);
    if (refused(target)) return target;
    // An attack that was rolled elsewhere needs only its damage, so any plain gun will stand for its weapon.
    const anyGun = elsewhere && options.code !== undefined ? 'heavy pistol' : undefined;
    const arms = armsOf(seat, options.gun ?? options.weapon ?? anyGun, words);
    if (refused(arms)) return arms;
    const weapon = weaponOf(seat, arms);
    const code = options.code === undefined ? weapon : parseDamageCode(options.code);
    if (refused(code)) return code;
    const victim = vehicleAround(chase, target);
    const known = metersBetween(chase, seat.vehicle, victim);
    const meters = options.distance ?? known ?? (elsewhere ? 0 : undefined);
    if (meters === undefined) return refuse(`${victim.name} is at no known range. Give distance, in metres.`);

    const fire = options.fire ?? weapon.modes[0] ?? 'single';
    const complex = arms.mounted || FIRE_MODES[fire].complex;
    const shot: Shot = {
      weapon: arms.name,
      mounted: arms.mounted,
      gun: arms.gun,
      code: { dv: code.dv, ap: code.ap, type: code.type },
      aim: aim === 'driver' ? undefined : aim,
      steadied: !complex && !person.half,
      fire,
      meters,
      words,
      hits,
    };
    // An Action Phase holds one attack, so a shot ends it.
    const cost = person.half && !complex ? 'simple' : 'complex';
    const unable = elsewhere ? requireNoModifiers(shot) : requireLegalShot(seat, weapon, shot);
    if (unable) return unable;
    const steps: Step[] = [{ kind: 'shoot', person: person.id, target, shot, pass: presentPass(chase) }];
    const { label, target: named, detail } = shotLabel(chase, target, shot, weapon);
    const barred: Plan<Sr5>['barred'] = meters < (known ?? 0) ? { kind: 'sr5-gm-only', option: 'distance' } : undefined;
    return { label, target: named, detail, cost, steps, barred };
  },
});

function threatOf(chase: Chase, { person, target, shot, pass }: StepOf<'shoot'>): Threat {
  const weapon: Weapon = WEAPONS[shot.weapon];
  // A lock guides the vehicle's own weapons, not one that is held in the hand.
  const lock = shot.mounted ? (seatById(chase, person).vehicle.track.locks[vehicleAround(chase, target).id] ?? 0) : 0;
  if (shot.fire === 'suppressive') return { suppressive: true };
  return {
    pass,
    modifiers: [
      { label: shot.fire, value: FIRE_MODES[shot.fire].defense },
      { label: 'sensor lock', value: 0 - lock },
      weapon.spread === 'blast' && { label: 'area attack', value: DICE.areaAttack },
    ],
  };
}

function blowOf({ code, fire, aim }: Shot, net: number): Blow {
  const extra = (fire === 'suppressive' ? 0 : net) + (aim === 'vitals' ? VITALS_DV : 0);
  return { dv: code.dv + extra, ap: code.ap, type: code.type, cause: 'shot' };
}

/** The part that a called shot destroys, if the blow gets through. */
function partDestroyed(chase: Chase, { target, shot }: StepOf<'shoot'>, blow: Blow): Aim | undefined {
  const called = shot.aim === 'vitals' ? undefined : shot.aim;
  return whyHarmless(chase, vehicleAround(chase, target), blow) ? undefined : called;
}

/** Who resists a hit that destroys no part. Shot, blasts and suppressive fire reach the vehicle and all in it. */
function resisters(chase: Chase, { target, shot }: StepOf<'shoot'>, blow: Blow): Step[] {
  const vehicle = vehicleAround(chase, target);
  const weapon: Weapon = WEAPONS[shot.weapon];
  const suppressive = shot.fire === 'suppressive';
  const hull: Step = { kind: 'vehicle-damage', vehicle: vehicle.id, blow };
  if (isOnFoot(vehicle)) return [{ kind: 'injury', target, blow }];
  if (shot.aim && shot.aim !== 'vitals') return [hull];
  if (!weapon.spread && !suppressive) return target === vehicle.id ? [hull] : [{ kind: 'injury', target, blow }];
  const sheltered = suppressive && whyHarmless(chase, vehicle, blow) && isEnclosed(vehicle);
  return sheltered ? [hull] : [hull, { kind: 'injury', target: vehicle.id, blow }];
}

function shotGoal(chase: Chase, step: StepOf<'shoot'>, defender: Person): Goal {
  const { aim } = step.shot;
  const chance = byNetHits(defender, (net, later) => {
    const blow = blowOf(step.shot, net);
    return partDestroyed(chase, step, blow) ? 1 : chanceOfHarm(chase, resisters(chase, step, blow), later);
  });
  return { what: aim && aim !== 'vitals' ? `destroy the ${aim}` : 'do damage', chance };
}

/** What so many net hits come to: the DV that someone must resist, or a part, or nothing. */
function shotWorth(chase: Chase, step: StepOf<'shoot'>, net: number): number {
  const blow = blowOf(step.shot, net);
  if (partDestroyed(chase, step, blow)) return 1;
  return canHarm(chase, resisters(chase, step, blow)) ? blow.dv : 0;
}

export const shootStep: StepRuleOf<Sr5, 'shoot'> = {
  asks(chase, step) {
    const { shot, target } = step;
    const { hits } = shot;
    const defense = defenseAsk(chase, target, threatOf(chase, step));
    const known: number[] = [];
    const worth = (net: number): number => {
      if (net <= 0) return 0;
      known[net] ??= shotWorth(chase, step, net);
      return known[net];
    };
    if (hits !== undefined) return [{ ...defense, needs: hits, worth: (result) => worth(hits - result) }];
    const attack = attackAsk(chase, seatById(chase, step.person), shot, vehicleAround(chase, target));
    attack.stakes = 'attack';
    if (!chase.unread) attack.goal = shotGoal(chase, step, defense.who);
    return contest(attack, defense, worth);
  },
  resolve({ chase, step, rolls }) {
    const { shot, target } = step;
    const [attack] = rolls;
    const defense = rolls.at(-1);
    if (!attack || !defense) return [];
    const { track } = seatById(chase, step.person).person;
    track.rounds = shot.steadied ? 0 : track.rounds + FIRE_MODES[shot.fire].rounds;
    if (shot.hits === undefined) track.lastWeapon = armsIn(shot);
    defend(chase, target, threatOf(chase, step), defense);

    const hits = shot.hits ?? attack.roll.result;
    const net = hits - defense.roll.result;
    const { outcome } = attack;
    if (shot.hits !== undefined) outcome.push({ kind: 'sr5-entered-hits', hits });
    if (net <= 0) {
      outcome.push({ kind: 'sr5-miss', target, graze: net === 0 && hits > 0 });
      return [];
    }
    const blow = blowOf(shot, net);
    outcome.push({ kind: 'sr5-shot-hit', target, net, working: { ...shot.code, dv: blow.dv } });
    const part = partDestroyed(chase, step, blow);
    if (!part) return resisters(chase, step, blow);
    outcome.push(destroyPart(chase, vehicleAround(chase, target), part));
    return [];
  },
};
