import { reactionFrom } from '../../classic/rig.ts';
import { CLASSIC_DECKER, SAMURAI_KIT } from '../../crew/archetypes.ts';
import { MAGE } from '../../magic/stats.ts';
import type { Values } from '../schema.ts';

/** Attributes in the order Body, Quickness, Intelligence, Willpower, then ballistic and impact armor. */
function person(attributes: readonly [number, number, number, number], armor: readonly [number, number]): Values {
  const [driverBody, quickness, intelligence, willpower] = attributes;
  const reaction = reactionFrom({ quickness, intelligence });
  return { driverBody, quickness, intelligence, willpower, reaction, ballistic: armor[0], driverArmor: armor[1] };
}

/** Ready-made drivers. The figures are our own. */
export const ARCHETYPES = {
  Rigger: {
    ...person([4, 4, 6, 4], [5, 3]),
    skill: 5,
    rig: 2,
    gunnery: 4,
    firearms: 3,
    karma: 1,
    weapon: 'mounted LMG',
  },
  'Getaway driver': {
    ...person([4, 5, 5, 4], [4, 2]),
    skill: 6,
    datajack: true,
    firearms: 3,
    karma: 1,
    weapon: 'heavy pistol',
  },
  Decker: {
    ...person([3, 4, 6, 4], [4, 2]),
    ...CLASSIC_DECKER,
    skill: 2,
    firearms: 3,
    karma: 1,
    weapon: 'light pistol',
  },
  'Street samurai': {
    ...person([6, 6, 4, 4], [5, 3]),
    ...SAMURAI_KIT,
    strength: 6,
    skill: 3,
    firearms: 6,
    boostedReaction: 9,
    initiativeDice: 3,
    karma: 1,
    sights: 'smartlink',
    weapon: 'assault rifle',
  },
  Mage: { ...person([3, 4, 5, 6], [4, 2]), ...MAGE, skill: 2, firearms: 2, karma: 1, weapon: 'light pistol' },
  Ganger: { ...person([4, 4, 4, 3], [3, 2]), skill: 4, firearms: 3, weapon: 'heavy pistol' },
  'Patrol cop': { ...person([4, 4, 4, 3], [5, 3]), skill: 5, firearms: 4, datajack: true, weapon: 'heavy pistol' },
  'Corporate guard': {
    ...person([4, 4, 4, 4], [5, 3]),
    skill: 4,
    firearms: 5,
    sights: 'smartlink',
    weapon: 'assault rifle',
  },
  Commuter: { ...person([3, 3, 3, 3], [0, 0]), skill: 2, firearms: 0, gunnery: 0 },
} satisfies Record<string, Values>;
