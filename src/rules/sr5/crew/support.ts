/** SR5's side of the actions that anyone can take: spotting, dropping, first aid, repairs and grenades. */

import { aidAction, FIRST_AID, requireMedic, requireUntreated } from '../../crew/aid.ts';
import { type Dropping, dropAction } from '../../crew/drop.ts';
import { grenadeAction } from '../../crew/grenade.ts';
import { bareChance, type GameOf } from '../../crew/skills.ts';
import { type Spotting, spotAction } from '../../crew/spot.ts';
import { total } from '../../dice/check.ts';
import { type CrewAct, type CrewChoice, type CrewRules, OUR_RULING } from '../../engine/edition/crew.ts';
import { refuse } from '../../refusal.ts';
import { environmentPart } from '../combat/environment.ts';
import { hasHands } from '../combat/guns.ts';
import { canHarm, chanceOfHarm } from '../combat/harm-odds.ts';
import { isDead, type Monitor } from '../combat/wounds.ts';
import { type Ask, byAutopilot, hitsAsk, pilotDice } from '../dice/checks.ts';
import { pilotSkill } from '../driver.ts';
import { pursues } from '../driving/links.ts';
import { metersBetween } from '../driving/route.ts';
import { handlingLost, isMoving, isOnFoot } from '../driving/vehicle.ts';
import { HACK } from '../matrix/actions.ts';
import type { Blow } from '../schema/steps.ts';
import type { Person, Sr5, Step } from '../schema.ts';
import { movingPart } from './rules.ts';
import { diceOf, type SkillName, skillRoll } from './skills.ts';

type Act = CrewAct<Sr5>;

export const SUPPORT_PAGES = { teamwork: 'SR5 p. 49', firstAid: 'SR5 pp. 205-206' } as const;
export const SMOKE_DICE = 3;
export const AID = { threshold: 2, inCombat: -3 } as const;
export const HAND_GRENADE = { dv: 16, ap: -2, perMeter: 2, threshold: 3, ranges: [2, 4, 6, 10] } as const;

const AVERAGE = { label: 'Average', value: 2 };
/** The book has Leadership do it. That the other two may is our ruling. */
const LOOKOUT_SKILLS: readonly SkillName[] = ['Perception', 'Navigation', 'Leadership'];

function lookout(act: Act): Ask {
  const { person, vehicle } = act.seat;
  const test = { title: 'Spot', page: SUPPORT_PAGES.teamwork };
  if (person.autopilot) {
    const limit = [{ label: 'Sensor', value: vehicle.stats.sensor }];
    const ask = hitsAsk(person, test.title, { page: test.page, dice: pilotDice(vehicle, 'clearsight'), limit });
    ask.needs = 1;
    return byAutopilot(ask, act.seat);
  }
  const size = (skill: SkillName): number => total(diceOf(person, skill));
  const best = LOOKOUT_SKILLS.reduce((one, other) => (size(other) > size(one) ? other : one));
  const ask = skillRoll(act, best, test);
  ask.needs = 1;
  return ask;
}

const SPOTTING: Omit<Spotting<Sr5>, 'game'> = {
  skillRoll,
  lookout,
  gain: ({ chase, targetSeat }, hits) =>
    Math.min(hits, targetSeat.person.autopilot ? targetSeat.vehicle.stats.pilot : pilotSkill(chase, targetSeat).value),
  unit: 'dice',
  inHalfAction: false,
  hazardDifficulty: AVERAGE,
};

const DROPPING: Omit<Dropping<Sr5>, 'game'> = {
  cost: 'free',
  smoke: { sight: SMOKE_DICE, driving: SMOKE_DICE },
  metersBehind(chase, vehicle, other) {
    const behind =
      chase.mode === 'tactical' ? other.track.position <= vehicle.track.position : pursues(chase, other, vehicle);
    return behind ? metersBetween(chase, vehicle, other) : undefined;
  },
};

function aidRoll(act: Act, skill: SkillName, title: string, page: string): Ask {
  const difficulty = [{ label: 'Average', value: AID.threshold }];
  return skillRoll(act, skill, { title, page, difficulty, extra: [{ label: 'in combat', value: AID.inCombat }] });
}

function worseMonitor({ track }: Person): Monitor {
  return track.physical >= track.stun ? 'physical' : 'stun';
}

/** Each net hit heals a box, up to the skill. Without the skill, that is one. */
function boxesHealed({ seat, targetSeat: { person: patient } }: Act, hits: number): number {
  const most = Math.min(seat.person.stats.firstAid || 1, patient.track.physical + patient.track.stun);
  return Math.max(0, Math.min(most, hits - AID.threshold));
}

function firstAidRoll(act: Act): Ask | undefined {
  if (act.targetSeat.person.track.healing) return undefined;
  const ask = aidRoll(act, 'First Aid', 'First aid for', SUPPORT_PAGES.firstAid);
  const needs = AID.threshold + 1;
  const goal = { what: 'heal a box', chance: ({ result }: { result: number }) => result >= needs };
  return { ...ask, target: act.target, needs, goal, worth: (hits) => boxesHealed(act, hits) };
}

/** The roll heals the first box. Each further one takes a Complex Action in another turn, with no roll. */
const firstAid: CrewChoice<Sr5> = {
  ...FIRST_AID,
  may(act) {
    const { person: patient } = act.targetSeat;
    const { physical, stun, healing } = patient.track;
    if (physical + stun === 0) return refuse(`${patient.name} is unhurt. Name someone who is wounded.`);
    if (isDead(patient)) return refuse(`${patient.name} is past first aid. The GM can heal with /chase damage.`);
    if (healing?.turn === act.chase.turn) return refuse('First aid heals one box in a turn. Go on in the next.');
    return requireMedic(act, patient) ?? (healing ? undefined : requireUntreated(patient));
  },
  worth(act) {
    const ask = firstAidRoll(act);
    const { physical, stun } = act.targetSeat.person.track;
    return Math.min(0.2, 0.05 * (physical + stun)) * (ask ? bareChance(ask) : 0.7);
  },
  roll: firstAidRoll,
  after(act, { own, hits, tell }) {
    const { person: patient } = act.targetSeat;
    const { track } = patient;
    const boxes = track.healing?.boxes ?? boxesHealed(act, hits);
    track.aid = boxes > 0 ? 'worked' : 'tried';
    track.healing = boxes > 1 ? { boxes: boxes - 1, turn: act.chase.turn } : undefined;
    tell({
      kind: 'crew-first-aid',
      person: act.seat.person.id,
      patient: patient.id,
      worked: boxes > 0,
      boxes: own ? boxes : 1,
    });
    return boxes > 0 ? [{ kind: 'harm', target: patient.id, boxes: -1, monitor: worseMonitor(patient) }] : [];
  },
};

const aid = aidAction<Sr5>(firstAid, {
  roll: (act) => aidRoll(act, 'Mechanic', 'Field repair', OUR_RULING),
  modifier: handlingLost,
});

/** A blast is an area attack: the vehicle and all in it resist the same DV. */
function blast({ targetSeat: { vehicle } }: Act, meters: number): Step[] {
  const { dv, ap, perMeter } = HAND_GRENADE;
  const blow: Blow = { dv: dv - perMeter * meters, ap, type: 'physical', cause: 'shot' };
  const crew: Step = { kind: 'injury', target: vehicle.id, blow };
  return isOnFoot(vehicle) ? [crew] : [{ kind: 'vehicle-damage', vehicle: vehicle.id, blow }, crew];
}

const shoot = grenadeAction<Sr5>({
  options: {},
  // An Action Phase holds one attack, so a throw ends it, as a shot does.
  cost: ({ person }) => (person.half ? 'simple' : 'complex'),
  ranges: HAND_GRENADE.ranges,
  meters: metersBetween,
  strength: ({ person }) => person.stats.strength,
  hasHands,
  roll(act, row, meters) {
    const { chase, seat } = act;
    const aim = { row, meters, magnified: false, tracer: false, blind: false, smart: false };
    return skillRoll(act, 'Throwing', {
      title: '',
      page: OUR_RULING,
      difficulty: [{ label: 'On target', value: HAND_GRENADE.threshold }],
      extra: [movingPart(chase, seat), environmentPart(chase, seat, aim)],
    });
  },
  // Our ruling: a vehicle under way has left the spot by the time that a miss bursts.
  leastHits: ({ chase, targetSeat: { vehicle } }) => (isMoving(chase, vehicle) ? HAND_GRENADE.threshold : 0),
  steadying: (hits) => (hits >= HAND_GRENADE.threshold ? Number.POSITIVE_INFINITY : hits),
  burst: (act, meters) => (canHarm(act.chase, blast(act, meters)) ? blast(act, meters) : []),
  chanceOfHarm: (act, meters, _, later) => chanceOfHarm(act.chase, blast(act, meters), later),
});

export function supportActions(game: GameOf<Sr5>): CrewRules<Sr5>['actions'] {
  return { hack: HACK, spot: spotAction({ ...SPOTTING, game }), drop: dropAction({ ...DROPPING, game }), aid, shoot };
}
