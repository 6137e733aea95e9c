/** Ready-made drivers, NPCs and scenes. The ratings are our own. */

import { SAMURAI_KIT, SR5_DECKER } from '../../crew/archetypes.ts';
import type { Scene, Template } from '../../engine/edition/data.ts';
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

export const TEMPLATES: Readonly<Record<string, Template<Sr5>>> = {
  ganger: { name: 'Ganger', vehicle: 'Suzuki Mirage', driver: 'ganger' },
  'gang boss': {
    name: 'Boss',
    vehicle: 'Suzuki Mirage',
    driver: 'ganger',
    values: {
      skill: 6,
      reaction: 5,
      agility: 5,
      firearms: 6,
      weapon: 'assault rifle',
      interface: 'AR',
      morale: 'high',
    },
  },
  'patrol cop': {
    name: 'Patrol car',
    vehicle: 'Hyundai Shin-Hyung',
    driver: 'cop',
    values: { interface: 'AR', initiativeDice: 2 },
    passengers: [{ name: 'Officer', values: COP }],
  },
  'corporate security': {
    name: 'Security',
    vehicle: 'Rover 2072',
    driver: 'corporate guard',
    values: { interface: 'AR' },
    passengers: [{ name: 'Guard', values: GUARD }],
  },
  rigger: { name: 'Rigger', vehicle: 'Hyundai Shin-Hyung', driver: 'rigger', values: { mount: 'SMG' } },
  drone: {
    name: 'Drone',
    vehicle: 'MCT-Nissan Roto-drone',
    values: { maneuvering: 3, targeting: 3, evasion: 3, mount: 'assault rifle' },
  },
};

export const SCENES: Readonly<Record<string, Scene<Sr5>>> = {
  patrol: {
    name: 'Patrol',
    about: 'Two patrol cars want you to pull over. Lose them or last 8 turns.',
    values: { environment: 'handling', terrain: 'open', finish: { unit: 'turns', amount: 8 } },
    players: 'fleeing',
    cast: [{ template: 'patrol cop', side: 'pursuing', count: 2, values: { range: 'short' } }],
  },
  'go-gang': {
    name: 'Go-gang',
    about: 'Four bikers own this highway. Lose them, or last the 10 turns to the end of their turf.',
    values: { environment: 'speed', terrain: 'open', finish: { unit: 'turns', amount: 10 } },
    players: 'fleeing',
    cast: [
      { template: 'gang boss', side: 'pursuing', stance: 'kill', values: { range: 'short' } },
      { template: 'ganger', side: 'pursuing', count: 3, stance: 'kill', values: { range: 'short' } },
    ],
  },
  extraction: {
    name: 'Extraction',
    about: 'Corporate security and a drone want their asset back. Last 8 turns.',
    values: { environment: 'handling', terrain: 'light', finish: { unit: 'turns', amount: 8 } },
    players: 'fleeing',
    cast: [
      { template: 'corporate security', side: 'pursuing', count: 2, stance: 'kill', values: { range: 'short' } },
      { template: 'drone', side: 'pursuing', stance: 'kill' },
    ],
  },
  hijack: {
    name: 'Hijack',
    about: 'Stop a guarded courier before it reaches the compound in 8 turns.',
    values: { environment: 'handling', terrain: 'light', finish: { unit: 'turns', amount: 8 } },
    players: 'pursuing',
    cast: [{ template: 'corporate security', side: 'fleeing', values: { range: 'long' } }],
  },
};
