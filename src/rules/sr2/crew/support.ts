/** SR2's side of the crew's actions, magic aside. Its book has none of them for a chase, so all are our rulings. */

import type { Weapon } from '../../classic/combat/weapons.ts';
import { classicSupport } from '../../classic/crew/support.ts';
import { supportTopics } from '../../classic/crew/support-topics.ts';
import { terrainPart } from '../../classic/driving/terrain.ts';
import type { GameOf } from '../../crew/skills.ts';
import { terms } from '../../dice/check.ts';
import { isRemote } from '../../engine/chase/skills.ts';
import { type CrewRules, OUR_RULING } from '../../engine/edition/crew.ts';
import { codeAgainst, type Strike } from '../combat/hits.ts';
import { chanceOfDamage } from '../combat/shoot.ts';
import { POSITION } from '../data/tables.ts';
import { autopilotPart, handlingPart, rigOf } from '../driver.ts';
import { gapOf, leadOver } from '../driving/gaps.ts';
import type { Sr2 } from '../schema.ts';

function strikeOf({ weaponPower: power, weaponLevel: level }: Weapon): Strike {
  return { power, level, base: { power, level }, stun: false };
}

export function supportActions(game: GameOf<Sr2>): CrewRules<Sr2>['actions'] {
  return classicSupport<Sr2>({
    game,
    jammingPage: OUR_RULING,
    spotPage: OUR_RULING,
    ecm: ({ person }) => person.stats.jammer ?? 0,
    more: [],
    drivingTarget: (vehicle) => terms(handlingPart(vehicle), terrainPart(POSITION.terrain, vehicle)),
    autopilotDice: autopilotPart,
    meters: (_, one, other) => gapOf(one, other),
    metersBehind({ mode }, vehicle, other) {
      const lead =
        mode !== 'race' && vehicle.side === 'pursuing' ? -leadOver(other, vehicle) : leadOver(vehicle, other);
      return lead >= 0 ? lead : undefined;
    },
    hasHands: (seat) => !isRemote(seat) && rigOf(seat) === 0,
    hit({ chase, targetSeat: { vehicle } }, weapon, successes) {
      const code = codeAgainst(chase, vehicle, strikeOf(weapon));
      return typeof code === 'string' ? [] : [{ kind: 'hit-vehicle', vehicle: vehicle.id, ...code, successes }];
    },
    chanceOfHarm: ({ chase, seat, targetSeat: { vehicle } }, weapon, successes, later) =>
      chanceOfDamage(chase, seat.person, { vehicle }, strikeOf(weapon))?.(later, successes) ?? 0,
  });
}

export const SUPPORT_TOPICS = supportTopics(OUR_RULING, []);
