/** Ready-made drivers. The ratings are our own. */

import { SAMURAI_KIT, SR5_DECKER } from '../../crew/archetypes.ts';
import { MAGE } from '../../magic/stats.ts';
import type { Sr5 } from '../schema.ts';

/** Every attribute, defense and skill that the rules read, at one level. */
function trained(level: number, values: Sr5['values']): Sr5['values'] {
  const attributes: Sr5['field'][] = [
    'driverBody',
    'agility',
    'reaction',
    'strength',
    'willpower',
    'logic',
    'intuition',
    'charisma',
  ];
  const skills: Sr5['field'][] = ['skill', 'gunnery', 'firearms', 'perception', 'sneaking', 'gymnastics'];
  return { ...Object.fromEntries([...attributes, ...skills].map((key) => [key, level])), rig: 0, edge: 0, ...values };
}

const GANGER = trained(3, {
  skill: 4,
  reaction: 4,
  agility: 4,
  firearms: 4,
  driverArmor: 12,
  initiativeDice: 2,
  weapon: 'SMG',
  morale: 'low',
});
const COP = trained(3, {
  skill: 5,
  reaction: 4,
  driverBody: 4,
  agility: 4,
  firearms: 4,
  driverArmor: 12,
  weapon: 'heavy pistol',
});
const GUARD = trained(4, {
  skill: 5,
  firearms: 5,
  driverArmor: 12,
  weapon: 'assault rifle',
  smartlink: 1,
  lowLight: true,
});

export const ARCHETYPES: Readonly<Record<string, Sr5['values']>> = {
  rigger: trained(3, {
    skill: 5,
    reaction: 5,
    intuition: 4,
    logic: 4,
    willpower: 4,
    gunnery: 5,
    rig: 1,
    dataProcessing: 4,
    firewall: 4,
    edge: 2,
    driverArmor: 12,
    weapon: 'heavy pistol',
    morale: 'high',
  }),
  'getaway driver': trained(3, {
    skill: 6,
    specialized: true,
    reaction: 5,
    intuition: 4,
    initiativeDice: 2,
    interface: 'AR',
    edge: 4,
    driverArmor: 12,
    weapon: 'heavy pistol',
  }),
  decker: trained(3, {
    ...SR5_DECKER,
    skill: 2,
    logic: 6,
    intuition: 5,
    willpower: 4,
    perception: 4,
    edge: 3,
    driverArmor: 12,
    weapon: 'light pistol',
  }),
  mage: trained(3, {
    ...MAGE,
    skill: 2,
    counterspelling: 4,
    willpower: 5,
    logic: 4,
    intuition: 4,
    firearms: 2,
    edge: 2,
    weapon: 'light pistol',
  }),
  'street samurai': trained(4, {
    ...SAMURAI_KIT,
    skill: 3,
    reaction: 7,
    agility: 7,
    driverBody: 6,
    firearms: 6,
    initiativeDice: 3,
    smartlink: 2,
    lowLight: true,
    edge: 2,
    driverArmor: 14,
    weapon: 'assault rifle',
    morale: 'high',
  }),
  ganger: GANGER,
  cop: COP,
  'corporate guard': GUARD,
  civilian: trained(3, { skill: 1, gunnery: 0, firearms: 0, driverArmor: 0, morale: 'low' }),
};
