/** The stats of the NPC templates and of the ready scenes. The figures are our own. */

import { readyScenes } from '../../engine/opposition/ready.ts';
import { namedTemplates } from '../../engine/opposition/templates.ts';
import type { Sr3 } from '../schema.ts';
import { ARCHETYPES } from './npcs.ts';
import { STOCK } from './stock.ts';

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
  interceptor: {
    vehicle: 'Chrysler-Nissan Patrol-1',
    driver: 'Rigger',
    values: { law: true, karma: 0, weapon: 'mounted rifle', sensor: 3 },
  },
  'security mage': {
    vehicle: 'Mitsubishi Nightsky',
    driver: 'Corporate guard',
    passengers: [{ name: 'Security mage', values: { ...ARCHETYPES.Mage, karma: 0 } }],
  },
  'security decker': {
    vehicle: 'Mitsubishi Nightsky',
    driver: 'Corporate guard',
    passengers: [{ name: 'Security decker', values: { ...ARCHETYPES.Decker, karma: 0 } }],
  },
  'bike courier': { vehicle: 'Harley-Davidson Scorpion', driver: 'Getaway driver' },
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
  veterans: {
    'patrol cop': { armor: 4, ballistic: 2 },
    interceptor: { armor: 3, rig: 1, skill: 4, sensor: 1 },
    ganger: { skill: 6, firearms: 4, ballistic: 5 },
    'corporate security': {
      intelligence: 6,
      armor: 4,
      weapon: 'heavy pistol',
      sights: 'none',
      passengers: [{ name: 'Guard', values: { ...GUARD.values, weapon: 'heavy pistol', sights: 'none' } }],
    },
    drone: { ...STOCK['MCT-Nissan Roto-Drone'], topSpeed: 100, weapon: 'heavy pistol', weaponMount: 'turret' },
    'security decker': { armor: 6, weapon: 'heavy pistol', sights: 'none', tinted: true },
    'security mage': { weapon: 'heavy pistol', sights: 'none' },
    'cargo van': {
      armor: 12,
      body: 5,
      tinted: true,
      skill: 5,
      rig: 1,
      weapon: 'heavy pistol',
      passengers: [{ name: 'Guard', values: { ...GUARD.values, weapon: 'heavy pistol' } }],
    },
    courier: { skill: 7, armor: 8, tinted: true, topSpeed: 100 },
    'bike courier': { rig: 2, skill: 7, willpower: 6, armor: 2, ballistic: 6 },
    'street racer': { rig: 2, skill: 5, topSpeed: 110 },
  },
  roads: { highway: { terrain: 'open' }, streets: { terrain: 'normal' } },
});
