import { reactionFrom } from '../../classic/rig.ts';
import { CLASSIC_DECKER, SAMURAI_KIT } from '../../crew/archetypes.ts';
import { MAGE } from '../../magic/stats.ts';
import type { Sr2 } from '../schema.ts';

type Values = Sr2['values'];
type Attributes = readonly [body: number, quickness: number, intelligence: number, willpower: number];

function character(skill: number, attributes: Attributes, rest: Values): Values {
  const [driverBody, quickness, intelligence, willpower] = attributes;
  const reaction = reactionFrom({ quickness, intelligence });
  return { skill, reaction, rig: 0, driverBody, quickness, intelligence, willpower, ...rest };
}

const VEST = { ballistic: 2, driverArmor: 1 };
const JACKET = { ballistic: 5, driverArmor: 3 };

/** Ready-made drivers. The figures are our own. */
export const ARCHETYPES = {
  Rigger: character(4, [4, 4, 5, 4], { rig: 1, firearms: 3, gunnery: 4, weapon: 'heavy pistol', karma: 1, ...JACKET }),
  'Getaway driver': character(6, [4, 5, 4, 4], { firearms: 3, weapon: 'heavy pistol', karma: 1, ...JACKET }),
  Decker: character(2, [3, 4, 6, 4], { ...CLASSIC_DECKER, firearms: 3, weapon: 'light pistol', karma: 1, ...JACKET }),
  'Street samurai': character(3, [6, 5, 4, 4], {
    ...SAMURAI_KIT,
    strength: 6,
    boostedReaction: 8,
    initiativeDice: 3,
    firearms: 6,
    weapon: 'assault rifle',
    sights: 'smartlink',
    karma: 1,
    ...JACKET,
  }),
  Mage: character(2, [3, 4, 5, 6], { ...MAGE, firearms: 2, weapon: 'light pistol', karma: 1, ...JACKET }),
  Ganger: character(5, [4, 4, 3, 3], { firearms: 3, weapon: 'light pistol', ...VEST }),
  'Patrol cop': character(5, [4, 4, 3, 3], { firearms: 3, weapon: 'heavy pistol', ...JACKET }),
  'Security guard': character(5, [4, 4, 4, 3], { firearms: 4, weapon: 'submachine gun', ...JACKET }),
  Civilian: character(2, [3, 3, 3, 3], { firearms: 0, ballistic: 0, driverArmor: 0 }),
} satisfies Record<string, Values>;
