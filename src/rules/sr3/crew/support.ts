/** SR3's side of the crew's actions, magic aside. Only SR3 has sensors to jam. */

import type { Weapon } from '../../classic/combat/weapons.ts';
import { classicSupport } from '../../classic/crew/support.ts';
import { supportTopics } from '../../classic/crew/support-topics.ts';
import { gapBetween } from '../../classic/driving/road.ts';
import { terrainPart } from '../../classic/driving/terrain.ts';
import type { GameOf } from '../../crew/skills.ts';
import { terms } from '../../dice/check.ts';
import { isRemote } from '../../engine/chase/skills.ts';
import type { CrewAct, CrewChoice, CrewRules } from '../../engine/edition/crew.ts';
import { refused } from '../../refusal.ts';
import { markOf } from '../combat/aim.ts';
import { chanceToHurt, defenceStep, hitOn } from '../combat/hits.ts';
import { afterJamming, ecmOf, jamContest, planJamming } from '../combat/jamming.ts';
import { DRIVING } from '../data/tables.ts';
import { pilotRating, rigOf } from '../driver.ts';
import { handlingPart } from '../driving/maneuver.ts';
import type { Sr3, StepOf } from '../schema.ts';

type Act = CrewAct<Sr3>;

const SR3_PAGES = { spot: 'SR3 p. 97', link: 'Rigger 3 pp. 36-40' } as const;

function jamOf({ seat, target }: Act): StepOf<'jam'> {
  return { kind: 'jam', vehicle: seat.vehicle.id, person: seat.person.id, target };
}

const ecm: CrewChoice<Sr3> = {
  name: 'ECM',
  label: 'Jam the sensors of',
  aim: 'enemy',
  cost: 'complex',
  reason: 'to blind its sensors',
  known: (seat) => ecmOf(seat) > 0,
  may({ chase, seat, targetSeat }) {
    const plan = planJamming(chase, seat, targetSeat.vehicle);
    return refused(plan) ? plan : undefined;
  },
  // Sensors guide a mounted weapon, and find a quarry that hides.
  worth({ seat: { vehicle }, targetSeat: { vehicle: victim } }) {
    if (victim.track.jamming) return 0;
    if (victim.track.locks.includes(vehicle.id)) return 0.16;
    return vehicle.side === 'fleeing' ? 0.04 + 0.01 * victim.stats.sensor : 0;
  },
  roll: (act) => jamContest(act.chase, jamOf(act))[0],
  opposes: (act) => jamContest(act.chase, jamOf(act))[1],
  after: (act, { hits, rivalHits, tell }) => afterJamming(act.chase, jamOf(act), [hits, rivalHits], tell),
};

function hit({ chase, target }: Act, weapon: Weapon, successes: number): StepOf<'dodge' | 'wound'>[] {
  const mark = markOf(chase, target);
  const { faces } = hitOn(mark, weapon, 1);
  return faces ? [defenceStep(mark, weapon, faces, successes)] : [];
}

export function supportActions(game: GameOf<Sr3>): CrewRules<Sr3>['actions'] {
  return classicSupport<Sr3>({
    game,
    jammingPage: SR3_PAGES.link,
    spotPage: SR3_PAGES.spot,
    ecm: ecmOf,
    more: [ecm],
    drivingTarget: (vehicle) => terms(handlingPart(vehicle), terrainPart(DRIVING.terrain, vehicle)),
    autopilotDice: (vehicle) => ({ label: 'Pilot', value: pilotRating(vehicle) }),
    meters: (_, one, other) => gapBetween(one, other),
    metersBehind: (_, vehicle, other) =>
      other.track.position <= vehicle.track.position ? gapBetween(vehicle, other) : undefined,
    hasHands: (seat) => !isRemote(seat) && rigOf(seat) === 0,
    hit,
    chanceOfHarm(act, weapon, successes, later) {
      const [step] = hit(act, weapon, successes);
      return step ? chanceToHurt(act.chase, step, later) : 0;
    },
  });
}

export const SUPPORT_TOPICS = supportTopics(SR3_PAGES.spot, [
  `That contest follows ${SR3_PAGES.link}, with one channel and no infiltration`,
  "Anyone aboard may work the vehicle's ECM against sensors, or a jammer of their own",
]);
