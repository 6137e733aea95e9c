import { reactionFrom } from '../../classic/rig.ts';
import { CLASSIC_DECKER, SAMURAI_KIT } from '../../crew/archetypes.ts';
import type { Scene, Template } from '../../engine/edition/data.ts';
import { MAGE } from '../../magic/stats.ts';
import type { Sr3, Values } from '../schema.ts';

/** Attributes in the order Body, Quickness, Intelligence, Willpower, then ballistic and impact armor. */
function person(attributes: readonly [number, number, number, number], armor: readonly [number, number]): Values {
  const [driverBody, quickness, intelligence, willpower] = attributes;
  const reaction = reactionFrom({ quickness, intelligence });
  return { driverBody, quickness, intelligence, willpower, reaction, ballistic: armor[0], driverArmor: armor[1] };
}

/** Ready-made drivers. The figures are our own. */
export const ARCHETYPES = {
  Rigger: {
    ...person([4, 4, 6, 4], [5, 3]),
    skill: 5,
    rig: 2,
    gunnery: 4,
    firearms: 3,
    karma: 1,
    weapon: 'mounted LMG',
  },
  'Getaway driver': {
    ...person([4, 5, 5, 4], [4, 2]),
    skill: 6,
    datajack: true,
    firearms: 3,
    karma: 1,
    weapon: 'heavy pistol',
  },
  Decker: {
    ...person([3, 4, 6, 4], [4, 2]),
    ...CLASSIC_DECKER,
    skill: 2,
    firearms: 3,
    karma: 1,
    weapon: 'light pistol',
  },
  'Street samurai': {
    ...person([6, 6, 4, 4], [5, 3]),
    ...SAMURAI_KIT,
    strength: 6,
    skill: 3,
    firearms: 6,
    boostedReaction: 9,
    initiativeDice: 3,
    karma: 1,
    sights: 'smartlink',
    weapon: 'assault rifle',
  },
  Mage: { ...person([3, 4, 5, 6], [4, 2]), ...MAGE, skill: 2, firearms: 2, karma: 1, weapon: 'light pistol' },
  Ganger: { ...person([4, 4, 4, 3], [3, 2]), skill: 4, firearms: 3, weapon: 'heavy pistol' },
  'Patrol cop': { ...person([4, 4, 4, 3], [5, 3]), skill: 5, firearms: 4, datajack: true, weapon: 'heavy pistol' },
  'Corporate guard': {
    ...person([4, 4, 4, 4], [5, 3]),
    skill: 4,
    firearms: 5,
    sights: 'smartlink',
    weapon: 'assault rifle',
  },
  Commuter: { ...person([3, 3, 3, 3], [0, 0]), skill: 2, firearms: 0, gunnery: 0 },
} satisfies Record<string, Values>;

export const TEMPLATES: Readonly<Record<string, Template<Sr3>>> = {
  ganger: { name: 'Ganger', vehicle: 'Yamaha Rapier', driver: 'Ganger' },
  'patrol cop': { name: 'Patrol car', vehicle: 'Chrysler-Nissan Patrol-1', driver: 'Patrol cop' },
  'corporate security': {
    name: 'Security car',
    vehicle: 'Toyota Elite',
    driver: 'Corporate guard',
    passengers: [{ name: 'Guard', values: ARCHETYPES['Corporate guard'] }],
  },
  rigger: { name: 'Rigger', vehicle: 'Eurocar Westwind 2000', driver: 'Rigger', values: { rig: 1 } },
  drone: { name: 'Drone', vehicle: 'Lone Star Strato-9', values: { weapon: 'mounted rifle' } },
};

export const SCENES: Readonly<Record<string, Scene<Sr3>>> = {
  patrol: {
    name: 'Highway patrol',
    about: 'Two patrol cars and a spotter drone want you pulled over. Reach the district line.',
    values: { terrain: 'open', finish: { unit: 'meters', amount: 1200 } },
    players: 'fleeing',
    cast: [
      { template: 'patrol cop', side: 'pursuing', count: 2, values: { speed: 150, distance: 80 } },
      { template: 'drone', side: 'pursuing', stance: 'tail', values: { speed: 100, distance: 40 } },
    ],
  },
  'go-gang': {
    name: 'Go-gang',
    about: 'Four bikers swarm you on their stretch of road. Last until their turf ends.',
    values: { terrain: 'normal', finish: { unit: 'turns', amount: 6 } },
    players: 'fleeing',
    cast: [{ template: 'ganger', side: 'pursuing', count: 4, values: { speed: 120, distance: 40 } }],
  },
  'street-race': {
    name: 'Street race',
    about: 'A rigger and a biker, one kilometre, no rules. First over the line wins.',
    values: { mode: 'race', terrain: 'normal', finish: { unit: 'meters', amount: 1000 } },
    players: 'fleeing',
    cast: [
      { template: 'rigger', side: 'pursuing' },
      { template: 'ganger', side: 'pursuing', values: { skill: 6 } },
    ],
  },
};
