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
  interceptor: {
    vehicle: 'Chrysler-Nissan Patrol-1',
    driver: 'Rigger',
    values: { law: true, karma: 0, weapon: 'mounted rifle' },
  },
  'security mage': {
    vehicle: 'Mitsubishi Nightsky',
    driver: 'Security guard',
    passengers: [{ name: 'Security mage', values: { ...ARCHETYPES.Mage, karma: 0 } }],
  },
  'security decker': {
    vehicle: 'Mitsubishi Nightsky',
    driver: 'Security guard',
    passengers: [{ name: 'Security decker', values: { ...ARCHETYPES.Decker, karma: 0 } }],
  },
  'bike courier': { vehicle: 'Harley Scorpion', driver: 'Getaway driver' },
  'street racer': { vehicle: 'Ford Americar', driver: 'Getaway driver', values: { karma: 0 } },
  courier: { vehicle: 'Toyota Elite', driver: 'Getaway driver' },
  'cargo van': {
    vehicle: 'GMC Bulldog Step-Van',
    driver: 'Security guard',
    passengers: [{ name: 'Guard', values: ARCHETYPES['Security guard'] }],
  },
});

export const SCENES = readyScenes<Sr2['values']>({
  starts: { close: { distance: 40 }, behind: { distance: 100 }, ahead: { distance: -400 } },
  veterans: {
    'patrol cop': { rig: 1, skill: 5, body: 5 },
    interceptor: { body: 6, armor: 12, skill: 5, weapon: 'heavy pistol', tinted: true },
    ganger: { skill: 4, rig: 1, ballistic: 5 },
    'gang boss': { rig: 1, skill: 5, weapon: 'heavy pistol' },
    'corporate security': { armor: 6, rig: 1, skill: 4, speed: 50, tinted: true },
    'security decker': { armor: 9, rig: 1, skill: 4, speed: 35, tinted: true, weapon: 'heavy pistol' },
    'security mage': { armor: 6, skill: 6 },
    'cargo van': { body: 6, armor: 12, rig: 1, skill: 5, tinted: true },
    courier: { karma: 1, body: 6, armor: 12, tinted: true, rig: 1, skill: 6, speed: 35 },
    'bike courier': { karma: 1, willpower: 6, armor: 6, ballistic: 6, rig: 1, skill: 5, speed: 35 },
    'street racer': { rig: 1, skill: 6 },
  },
  roads: { highway: { terrain: 'open', escapeGap: 700 }, streets: { terrain: 'normal', escapeGap: 700 } },
});
