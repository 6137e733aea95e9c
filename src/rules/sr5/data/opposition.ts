/** The stats of the NPC templates and of the ready scenes. The figures are our own. */

import { readyScenes } from '../../engine/opposition/ready.ts';
import { namedTemplates } from '../../engine/opposition/templates.ts';
import type { Sr5 } from '../schema.ts';
import { ARCHETYPES } from './npcs.ts';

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
  'street racer': { vehicle: 'Honda Spirit', driver: 'getaway driver', values: { edge: 0 } },
  courier: { vehicle: 'Saeder-Krupp-Bentley Concordat', driver: 'getaway driver' },
  'cargo van': { vehicle: 'GMC Bulldog Step-Van', driver: 'corporate guard', values: SECURE, passengers: [GUARD] },
});

export const SCENES = readyScenes<Sr5['values']>({
  starts: { close: { range: 'short' }, behind: { range: 'medium' }, ahead: { range: 'medium' } },
  roads: {
    highway: { environment: 'speed', terrain: 'open' },
    streets: { environment: 'handling', terrain: 'light' },
  },
});
