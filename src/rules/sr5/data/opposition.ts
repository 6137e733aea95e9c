/** The stats of the NPC templates and of the ready scenes. The figures are our own. */

import { readyScenes } from '../../engine/opposition/ready.ts';
import { namedTemplates } from '../../engine/opposition/templates.ts';
import type { Sr5 } from '../schema.ts';
import { ARCHETYPES } from './npcs.ts';
import { STOCK } from './stock.ts';

const OFFICER = { name: 'Officer', values: { ...ARCHETYPES.cop } };
const GUARD = { name: 'Guard', values: { ...ARCHETYPES['corporate guard'] } };
const SECURE = { interface: 'AR', deviceRating: 3 } as const;

export const TEMPLATES = namedTemplates<Sr5>({
  ganger: { vehicle: 'Suzuki Mirage', driver: 'ganger' },
  'gang boss': {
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
    vehicle: 'Hyundai Shin-Hyung',
    driver: 'cop',
    values: { ...SECURE, initiativeDice: 2, law: true },
    passengers: [OFFICER],
  },
  'corporate security': { vehicle: 'Rover 2072', driver: 'corporate guard', values: SECURE, passengers: [GUARD] },
  rigger: { vehicle: 'Hyundai Shin-Hyung', driver: 'rigger', values: { mount: 'SMG' } },
  drone: {
    vehicle: 'MCT-Nissan Roto-drone',
    values: { maneuvering: 3, targeting: 3, evasion: 3, mount: 'assault rifle' },
  },
  interceptor: {
    vehicle: 'Dodge Charger',
    driver: 'rigger',
    values: { law: true, deviceRating: 3, edge: 0, mount: 'SMG' },
  },
  'security mage': {
    vehicle: 'Saeder-Krupp-Bentley Concordat',
    driver: 'corporate guard',
    values: SECURE,
    passengers: [{ name: 'Security mage', values: { ...ARCHETYPES.mage, edge: 0 } }],
  },
  'security decker': {
    vehicle: 'Saeder-Krupp-Bentley Concordat',
    driver: 'corporate guard',
    values: SECURE,
    passengers: [
      {
        name: 'Security decker',
        values: { ...ARCHETYPES.decker, edge: 0, hacking: 4, cybercombat: 3, electronicWarfare: 3 },
      },
    ],
  },
  'bike courier': { vehicle: 'Harley-Davidson Scorpion', driver: 'getaway driver' },
  'street racer': { vehicle: 'Honda Spirit', driver: 'getaway driver', values: { edge: 0 } },
  courier: { vehicle: 'Saeder-Krupp-Bentley Concordat', driver: 'getaway driver' },
  'cargo van': { vehicle: 'GMC Bulldog Step-Van', driver: 'corporate guard', values: SECURE, passengers: [GUARD] },
});

export const SCENES = readyScenes<Sr5['values']>({
  starts: { close: { range: 'short' }, behind: { range: 'medium' }, ahead: { range: 'extreme' } },
  veterans: {
    'patrol cop': {
      body: 14,
      armor: 14,
      skill: 6,
      reaction: 5,
      intuition: 5,
      willpower: 5,
      tinted: true,
      morale: 'high',
    },
    interceptor: { body: 14, armor: 14, tinted: true },
    ganger: { skill: 6, reaction: 5, intuition: 5, morale: 'high', interface: 'AR' },
    'corporate security': {
      armor: 13,
      skill: 6,
      reaction: 5,
      intuition: 5,
      morale: 'high',
      tinted: true,
      weapon: 'SMG',
      passengers: [{ name: 'Guard', values: { ...GUARD.values, weapon: 'SMG' } }],
    },
    drone: { targeting: 2, mount: 'SMG' },
    'security decker': { weapon: 'SMG', armor: 15, skill: 6, reaction: 6, intuition: 5, morale: 'high', tinted: true },
    'security mage': { skill: 5, reaction: 6, intuition: 5, morale: 'high', tinted: true },
    'cargo van': {
      ...STOCK['Ares Roadmaster'],
      handling: 5,
      topSpeed: 4,
      accel: 2,
      body: 20,
      skill: 6,
      reaction: 6,
      intuition: 5,
      morale: 'high',
      tinted: true,
      deviceRating: 5,
      passengers: [{ name: 'Guard', values: { ...GUARD.values, weapon: 'SMG' } }],
    },
    courier: {
      oil: 2,
      smoke: 2,
      armor: 16,
      body: 14,
      topSpeed: 4,
      handling: 5,
      morale: 'high',
      tinted: true,
      deviceRating: 4,
    },
    'bike courier': { skill: 7, edge: 4, morale: 'high', deviceRating: 5 },
    'street racer': { edge: 3, handling: 5, reaction: 6 },
  },
  roads: {
    highway: { environment: 'speed', terrain: 'open' },
    streets: { environment: 'handling', terrain: 'light' },
  },
});
