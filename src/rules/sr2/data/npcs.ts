import { reactionFrom } from '../../classic/rig.ts';
import { CLASSIC_DECKER, SAMURAI_KIT } from '../../crew/archetypes.ts';
import type { Scene, Template } from '../../engine/edition/data.ts';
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

export const TEMPLATES: Readonly<Record<string, Template<Sr2>>> = {
  ganger: { name: 'Ganger', vehicle: 'Yamaha Rapier', driver: 'Ganger' },
  'patrol cop': {
    name: 'Patrol',
    vehicle: 'Chrysler-Nissan Patrol-1',
    driver: 'Patrol cop',
    passengers: [{ name: 'Partner', values: { ...ARCHETYPES['Patrol cop'], firearms: 4, weapon: 'shotgun' } }],
  },
  'corporate security': {
    name: 'Security',
    vehicle: 'Toyota Elite',
    driver: 'Security guard',
    passengers: [{ name: 'Guard', values: ARCHETYPES['Security guard'] }],
  },
  rigger: { name: 'Rigger', vehicle: 'Eurocar Westwind 2000', driver: 'Rigger' },
  drone: { name: 'Drone', vehicle: 'Patrol vehicle drone', values: { weapon: 'mounted rifle' } },
};

export const SCENES: Readonly<Record<string, Scene<Sr2>>> = {
  patrol: {
    name: 'Lone Star patrol',
    about: 'Two patrol cars, one of them rigged, are on your tail. Lose them, or last 8 turns.',
    values: { terrain: 'normal', escapeGap: 500, finish: { unit: 'turns', amount: 8 } },
    players: 'fleeing',
    cast: [
      { template: 'patrol cop', side: 'pursuing', values: { distance: 40 } },
      { template: 'patrol cop', side: 'pursuing', values: { distance: 120, rig: 1, skill: 6, reaction: 5 } },
    ],
  },
  'go-gang': {
    name: 'Go-gang',
    about: 'Three bikers, one of them rigged, want you off their road. Their turf ends in 8 turns.',
    values: { terrain: 'open', escapeGap: 500, finish: { unit: 'turns', amount: 8 } },
    players: 'fleeing',
    cast: [
      { template: 'ganger', side: 'pursuing', values: { distance: 40, rig: 1, weapon: 'submachine gun' } },
      { template: 'ganger', side: 'pursuing', count: 2, values: { distance: 20 } },
    ],
  },
  courier: {
    name: 'The courier',
    about: 'A rigged company car has what you were hired to get. Stop it before it is home in 6 turns.',
    values: { terrain: 'normal', escapeGap: 600, finish: { unit: 'turns', amount: 6 } },
    players: 'pursuing',
    cast: [{ template: 'corporate security', side: 'fleeing', values: { rig: 1, skill: 4, distance: -300 } }],
  },
  'street-race': {
    name: 'Street race',
    about: 'Two kilometres of city streets, against a rigger and a biker.',
    values: { terrain: 'normal', mode: 'race', finish: { unit: 'meters', amount: 2000 } },
    players: 'fleeing',
    cast: [
      { template: 'rigger', side: 'fleeing' },
      { template: 'ganger', side: 'fleeing', values: { skill: 7 } },
    ],
  },
};
