/** The stats of the NPC templates and of the ready scenes. The figures are our own. */

import { readyScenes } from '../../engine/opposition/ready.ts';
import { namedTemplates } from '../../engine/opposition/templates.ts';
import type { Sr2 } from '../schema.ts';
import { ARCHETYPES } from './npcs.ts';

export const TEMPLATES = namedTemplates<Sr2>({
  ganger: { vehicle: 'Yamaha Rapier', driver: 'Ganger' },
  'gang boss': { vehicle: 'Harley Scorpion', driver: 'Ganger', values: { skill: 6, firearms: 5, weapon: 'shotgun' } },
  'patrol cop': {
    name: 'Patrol',
    vehicle: 'Chrysler-Nissan Patrol-1',
    driver: 'Patrol cop',
    values: { law: true },
    passengers: [{ name: 'Partner', values: { ...ARCHETYPES['Patrol cop'], firearms: 4, weapon: 'shotgun' } }],
  },
  'corporate security': {
    vehicle: 'Toyota Elite',
    driver: 'Security guard',
    passengers: [{ name: 'Guard', values: ARCHETYPES['Security guard'] }],
  },
  rigger: { vehicle: 'Eurocar Westwind 2000', driver: 'Rigger' },
  drone: { vehicle: 'Patrol vehicle drone', values: { weapon: 'mounted rifle' } },
  'street racer': { vehicle: 'Ford Americar', driver: 'Getaway driver', values: { karma: 0 } },
  courier: { vehicle: 'Toyota Elite', driver: 'Getaway driver' },
  'cargo van': {
    vehicle: 'GMC Bulldog Step-Van',
    driver: 'Security guard',
    passengers: [{ name: 'Guard', values: ARCHETYPES['Security guard'] }],
  },
});

export const SCENES = readyScenes<Sr2['values']>({
  starts: { close: { distance: 40 }, behind: { distance: 100 }, ahead: { distance: -50 } },
  roads: { highway: { terrain: 'open', escapeGap: 500 }, streets: { terrain: 'normal', escapeGap: 500 } },
});
