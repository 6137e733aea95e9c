/** The stats of the NPC templates and of the ready scenes. The figures are our own. */

import { readyScenes } from '../../engine/opposition/ready.ts';
import { namedTemplates } from '../../engine/opposition/templates.ts';
import type { Sr3 } from '../schema.ts';
import { ARCHETYPES } from './npcs.ts';

const GUARD = { name: 'Guard', values: ARCHETYPES['Corporate guard'] };

export const TEMPLATES = namedTemplates<Sr3>({
  ganger: { vehicle: 'Yamaha Rapier', driver: 'Ganger' },
  'gang boss': {
    vehicle: 'Harley-Davidson Scorpion',
    driver: 'Ganger',
    values: { skill: 6, firearms: 6, sights: 'smartlink', weapon: 'shotgun' },
  },
  'patrol cop': { vehicle: 'Chrysler-Nissan Patrol-1', driver: 'Patrol cop', values: { law: true } },
  'corporate security': {
    name: 'Security car',
    vehicle: 'Toyota Elite',
    driver: 'Corporate guard',
    passengers: [GUARD],
  },
  rigger: { vehicle: 'Eurocar Westwind 2000', driver: 'Rigger', values: { rig: 1 } },
  drone: { vehicle: 'Lone Star Strato-9', values: { weapon: 'mounted rifle' } },
  'street racer': { vehicle: 'Toyota Elite', driver: 'Getaway driver', values: { karma: 0 } },
  courier: { vehicle: 'Toyota Elite', driver: 'Getaway driver' },
  'cargo van': { vehicle: 'GMC Bulldog Step-Van', driver: 'Corporate guard', passengers: [GUARD] },
});

export const SCENES = readyScenes<Sr3['values']>({
  starts: {
    close: { speed: 100, distance: 40 },
    behind: { speed: 100, distance: 100 },
    ahead: { distance: -50 },
  },
  roads: { highway: { terrain: 'open' }, streets: { terrain: 'normal' } },
});
