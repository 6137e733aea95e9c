/** The ready scenes. Each is written once, and an edition supplies the NPCs' stats and the figures for gaps and roads. */

import type { Chase, Values } from '../chase/model.ts';
import type { Reserve, Scene } from './scene.ts';
import type { TemplateKey } from './templates.ts';
import { type Twist, tellTwists } from './twists.ts';

/** Where an NPC starts: on the players' tail, further back, or ahead of them. */
type Start = 'close' | 'behind' | 'ahead';
type Road = 'highway' | 'streets';

/** What a scene's words come to in one edition. */
export interface Staging<V extends Values = Values> {
  starts: Record<Start, V>;
  /** Fields of the chase, which hold until a leg of the route changes them. */
  roads: Record<Road, Values>;
  /** A scene's NPCs face a whole team, so some are better than their templates. */
  veterans: Partial<Record<TemplateKey, V & { passengers?: Reserve['passengers'] }>>;
}

interface Part extends Omit<Reserve, 'template' | 'side' | 'values'> {
  template: TemplateKey;
  start?: Start;
  /** It takes the players by surprise as it comes in. */
  ambushes?: boolean;
}

interface Outline extends Omit<Scene, 'twist' | 'values' | 'cast' | 'reserves'> {
  twists: Twist[];
  road: Road;
  turns: number;
  race?: boolean;
  /** Those with a cue wait in reserve. */
  parts: Part[];
}

/**
 * Their words give no count of the opposition, since a low rung of the ladder leaves some of it out. Nor does a goal
 * count turns: the GM can change the finish, and the lobby shows it.
 */
const OUTLINES: Readonly<Record<string, Outline>> = {
  patrol: {
    name: 'Highway patrol',
    about: 'The police want you pulled over.',
    goal: 'Lose them, or hold out to the district line.',
    twists: [
      { cue: 3, words: 'Backup joins in turn 3.' },
      { cue: 6, words: 'More backup joins in turn 6.' },
      { leg: 'The district line', words: 'A roadblock waits at the district line.' },
    ],
    players: 'fleeing',
    road: 'highway',
    turns: 8,
    route: [
      { name: 'The interstate', setting: 'highway', hazard: 'roadworks' },
      { name: 'The dead freeway', setting: 'barrens', terrain: 'open', hazard: 'fallen overpass' },
      {
        fork: [
          { name: 'The underpass', setting: 'highway', hazard: 'tunnel' },
          { name: 'The old quarter', setting: 'downtown', hazard: 'market' },
        ],
      },
      { name: 'The district line', setting: 'highway', hazard: 'roadblock' },
    ],
    parts: [
      { template: 'patrol cop', count: 2, start: 'behind' },
      { template: 'interceptor', start: 'close', cue: 3 },
      { template: 'interceptor', start: 'close', cue: 6 },
    ],
  },
  'go-gang': {
    name: 'Go-gang',
    about: 'Bikers want you off their road.',
    goal: 'Lose them, or hold out to the end of their turf.',
    twists: [
      { cue: 'unit down', words: 'When a biker goes down, their boss springs an ambush.' },
      { cue: 3, words: 'More bikers join in turn 3.' },
      { cue: 5, words: 'A last wave joins in turn 5.' },
    ],
    players: 'fleeing',
    road: 'highway',
    turns: 8,
    route: [
      { name: 'The ring road', setting: 'highway', hazard: 'tunnel' },
      { name: 'The dead freeway', setting: 'barrens', terrain: 'open', hazard: 'fallen overpass' },
      {
        fork: [
          { name: 'The tank farm', setting: 'docks', hazard: 'oil' },
          { name: 'The burnt blocks', setting: 'barrens', hazard: 'rubble' },
        ],
      },
      { name: 'The edge of their turf', setting: 'barrens', hazard: 'gang barricade' },
    ],
    parts: [
      { template: 'ganger', count: 3, start: 'behind' },
      { template: 'gang boss', stance: 'kill', start: 'close', cue: 'unit down', ambushes: true },
      { template: 'ganger', count: 3, start: 'close', cue: 3 },
      { template: 'ganger', count: 3, start: 'close', cue: 5 },
    ],
  },
  'street-race': {
    name: 'Street race',
    about: 'A street race, a city at night, and no rules.',
    goal: 'Be in front at the finish.',
    twists: [{ leg: 'The rail yard', words: 'A freight train crosses at the rail yard.' }],
    players: 'fleeing',
    road: 'streets',
    turns: 8,
    race: true,
    route: [
      { name: 'The avenue', setting: 'downtown', hazard: 'dense traffic' },
      {
        fork: [
          { name: 'The business district', setting: 'downtown', hazard: 'red light' },
          { name: 'The back streets', setting: 'downtown', terrain: 'restricted', hazard: 'alley' },
        ],
      },
      { name: 'The night market', setting: 'downtown', hazard: 'market' },
      { name: 'The rail yard', setting: 'docks', hazard: 'freight train' },
    ],
    parts: [{ template: 'street racer', count: 2 }],
  },
  extraction: {
    name: 'Extraction',
    about: 'You have their asset on your back seat, and corporate security wants it returned.',
    goal: 'Lose them, or hold out to the boat.',
    twists: [
      { cue: 'first shot', words: 'The first shot launches an armed drone.' },
      { cue: 3, words: 'A decker joins in turn 3.' },
      { cue: 5, words: 'A mage joins in turn 5.' },
    ],
    players: 'fleeing',
    road: 'streets',
    turns: 8,
    route: [
      { name: 'The corporate plaza', setting: 'downtown', hazard: 'red light' },
      { name: 'The rail yard', setting: 'docks', hazard: 'freight train' },
      {
        fork: [
          { name: 'The tank farm', setting: 'docks', hazard: 'oil' },
          { name: 'The back streets', setting: 'downtown', terrain: 'restricted', hazard: 'alley' },
        ],
      },
      { name: 'The pier gate', setting: 'docks', hazard: 'checkpoint' },
    ],
    parts: [
      { template: 'corporate security', count: 2, start: 'behind' },
      { template: 'drone', start: 'behind', cue: 'first shot' },
      { template: 'security decker', start: 'close', cue: 3 },
      { template: 'security mage', start: 'close', cue: 5 },
    ],
  },
  hijack: {
    name: 'Hijack',
    about: 'An armored van is carrying what you were hired to take, and a decker rides escort.',
    goal: 'Stop both before they reach the compound.',
    twists: [{ cue: 'first shot', words: 'The first shot launches an armed drone from the van.' }],
    players: 'pursuing',
    road: 'highway',
    turns: 8,
    route: [
      { name: 'The ring road', setting: 'highway', hazard: 'roadworks' },
      { name: 'The washed-out bridge', setting: 'barrens', terrain: 'open', hazard: 'fallen overpass' },
      {
        fork: [
          { name: 'The valley', setting: 'wilds', hazard: 'ford' },
          { name: 'The pass', setting: 'wilds', hazard: 'hairpin' },
        ],
      },
      { name: 'The compound gate', setting: 'docks', hazard: 'checkpoint' },
    ],
    parts: [
      { template: 'cargo van', start: 'ahead' },
      { template: 'security decker', start: 'ahead' },
      { template: 'drone', name: 'Escort drone', cue: 'first shot', owner: 'Cargo van' },
    ],
  },
  courier: {
    name: 'The courier',
    about: 'A courier who knows every back street has the chip that you need.',
    goal: 'Stop whoever carries it before the drop.',
    twists: [{ cue: 'unit down', words: 'When the car is stopped, a biker takes the chip and runs.' }],
    players: 'pursuing',
    road: 'streets',
    turns: 8,
    route: [
      { name: 'The avenue', setting: 'downtown', hazard: 'dense traffic' },
      { name: 'The rail yard', setting: 'docks', hazard: 'freight train' },
      {
        fork: [
          { name: 'The night market', setting: 'downtown', terrain: 'restricted', hazard: 'market' },
          { name: 'The business district', setting: 'downtown', hazard: 'red light' },
        ],
      },
      { name: 'The back streets', setting: 'downtown', terrain: 'restricted', hazard: 'alley' },
    ],
    parts: [
      { template: 'courier', start: 'ahead' },
      { template: 'bike courier', start: 'ahead', cue: 'unit down' },
    ],
  },
};

function staged({ road, turns, race, parts, twists, ...told }: Outline, staging: Staging): Scene {
  const { starts, roads, veterans } = staging;
  const side = told.players === 'fleeing' ? 'pursuing' : 'fleeing';
  const units = parts.map(({ start, ambushes, ...unit }): Reserve => {
    const { passengers, ...better } = veterans[unit.template] ?? {};
    const values = { ...better, ...(start && starts[start]), ...(ambushes && { ambush: 'ambusher' }) };
    return { ...unit, side, values, ...(passengers && { passengers }) };
  });
  return {
    ...told,
    twist: tellTwists(twists),
    values: { ...roads[road], ...(race && { mode: 'race' }), finish: { unit: 'turns', amount: turns } },
    cast: units.filter(({ cue }) => cue === undefined),
    reserves: units.filter(({ cue }) => cue !== undefined),
  };
}

export function readyScenes<V extends Values>(staging: Staging<V>): Record<string, Scene> {
  return Object.fromEntries(Object.entries(OUTLINES).map(([key, outline]) => [key, staged(outline, staging)]));
}

/** A ready scene, less any part of its twist that this lobby lacks or that would come after its finish. */
export function asOpened(ready: Scene, lobby: Chase): Scene {
  const { twists = [] } = Object.values(OUTLINES).find(({ name }) => name === ready.name) ?? {};
  return { ...ready, twist: tellTwists(twists, lobby) };
}
