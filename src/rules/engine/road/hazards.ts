/** The hazards of the road, one row each. No core book has such a table, so all of it is Wheelman's own. */

import { keysOf } from '../../words.ts';
import type { Grade } from '../chase/effects.ts';

export const SETTINGS = ['downtown', 'highway', 'barrens', 'docks', 'wilds'] as const;
export type Setting = (typeof SETTINGS)[number];

/** What a vehicle is, as far as the road cares. */
export type Craft = 'bike' | 'car' | 'truck' | 'hovercraft' | 'boat' | 'aircraft';

/** Whether one could run into the other. No button or NPC tries it otherwise, but a player may still type it. */
export function canMeet(one: Craft | undefined, other: Craft | undefined): boolean {
  if (one === 'aircraft' || other === 'aircraft') return one === other;
  return one === 'hovercraft' || other === 'hovercraft' || (one === 'boat') === (other === 'boat');
}

/** SR5 reads Structure and Armor, and the other editions the Barrier Rating. */
export interface Barrier {
  structure: number;
  armor: number;
  rating: number;
}

export const MATERIALS = {
  'average barrier': { structure: 4, armor: 6, rating: 4 },
  'heavy barrier': { structure: 6, armor: 8, rating: 6 },
  'reinforced barrier': { structure: 8, armor: 12, rating: 8 },
} as const satisfies Record<string, Barrier>;

/** What a failed hazard test can cost, besides a step of ground. */
export const PRICES = ['scrape', 'second step', 'flat tires', 'crash test', 'crash', ...keysOf(MATERIALS)] as const;
export type Price = (typeof PRICES)[number];

export type CrewSkill = 'Perception' | 'Navigation' | 'Computer' | 'Intimidation' | 'Etiquette' | 'Con' | 'Survival';

/** A hazard's name and its two ways, as they stand on the buttons. */
export type Form = readonly [name: string, safe: string, bold: string];

export interface HazardRow {
  setting?: Setting;
  road: Form;
  /** What a boat meets in its place. Without it, boats pass freely. */
  water?: Form;
  /** What aircraft meet in its place, when the quarry flies. */
  air?: Form;
  grade: Grade;
  /** Where it is another grade for some, or they have no bold way. */
  gradeFor?: Partial<Record<Craft, Grade | 'never'>>;
  prices: readonly Price[];
  /** Failing it hurts people who have no part in the chase. */
  bystanders?: true;
  /** It lies on the surface, so a hovercraft passes freely. */
  underfoot?: true;
  /** It hides from the air whoever takes it boldly. */
  covered?: true;
  /** A passenger can help with any of these. */
  crew: readonly CrewSkill[];
}

export const HAZARDS = {
  'dense traffic': {
    setting: 'downtown',
    road: ['Dense traffic', 'Queue', 'Weave'],
    water: ['Harbor traffic', 'Give way', 'Weave'],
    air: ['Cables', 'Climb over', 'Weave'],
    grade: 'average',
    prices: ['scrape'],
    crew: ['Perception'],
  },
  'red light': {
    setting: 'downtown',
    road: ['Red light', 'Wait', 'Run it'],
    grade: 'average',
    prices: ['crash test'],
    crew: ['Computer'],
  },
  alley: {
    setting: 'downtown',
    road: ['Alley', 'Go round', 'Thread it'],
    water: ['Culvert', 'Go round', 'Thread it'],
    air: ['Gap between towers', 'Go round', 'Thread it'],
    grade: 'hard',
    gradeFor: { bike: 'average', truck: 'never' },
    prices: ['scrape'],
    covered: true,
    crew: ['Navigation'],
  },
  market: {
    setting: 'downtown',
    road: ['Market', 'Crawl', 'Cut through the stalls'],
    grade: 'hard',
    prices: ['scrape'],
    bystanders: true,
    crew: ['Intimidation'],
  },
  roadworks: {
    setting: 'highway',
    road: ['Roadworks', 'Merge', 'Take the closed lane'],
    grade: 'average',
    prices: ['average barrier'],
    crew: ['Perception'],
  },
  tunnel: {
    setting: 'highway',
    road: ['Tunnel', 'Stay in lane', 'Take the oncoming lane'],
    grade: 'hard',
    prices: ['crash test'],
    covered: true,
    crew: ['Perception'],
  },
  'spike strip': {
    setting: 'highway',
    road: ['Spike strip', 'Take the verge', 'Skirt it'],
    grade: 'average',
    prices: ['flat tires', 'crash test'],
    underfoot: true,
    crew: ['Perception'],
  },
  roadblock: {
    setting: 'highway',
    road: ['Roadblock', 'Turn off', 'Shoot the gap'],
    water: ['Boom', 'Turn off', 'Shoot the gap'],
    grade: 'hard',
    prices: ['reinforced barrier'],
    crew: ['Navigation'],
  },
  'fallen overpass': {
    setting: 'barrens',
    road: ['Fallen overpass', 'Take the ramp', 'Jump'],
    grade: 'extreme',
    prices: ['crash'],
    crew: ['Navigation'],
  },
  'gang barricade': {
    setting: 'barrens',
    road: ['Gang barricade', 'Detour', 'Take the sidewalk'],
    grade: 'hard',
    prices: ['heavy barrier'],
    crew: ['Etiquette'],
  },
  rubble: {
    setting: 'barrens',
    road: ['Rubble', 'Pick a way', 'Go straight over'],
    grade: 'average',
    prices: ['flat tires'],
    crew: ['Perception'],
  },
  oil: {
    setting: 'docks',
    road: ['Oil', 'Coast', 'Slide'],
    grade: 'average',
    prices: ['crash test'],
    underfoot: true,
    crew: ['Perception'],
  },
  checkpoint: {
    setting: 'docks',
    road: ['Checkpoint', 'Show papers', 'Tailgate'],
    grade: 'hard',
    prices: ['heavy barrier'],
    crew: ['Con', 'Computer'],
  },
  'freight train': {
    setting: 'docks',
    road: ['Freight train', 'Wait', 'Beat it'],
    water: ['Closing lock', 'Wait', 'Beat it'],
    grade: 'extreme',
    prices: ['crash'],
    crew: ['Computer'],
  },
  hairpin: {
    setting: 'wilds',
    road: ['Hairpin', 'Brake', 'Drift'],
    water: ['River bend', 'Throttle back', 'Cut it close'],
    air: ['Canyon', 'Climb out', 'Bank through'],
    grade: 'hard',
    prices: ['crash test'],
    crew: ['Navigation'],
  },
  ford: {
    setting: 'wilds',
    road: ['Ford', 'Find a bridge', 'Splash through'],
    water: ['Shallows', 'Find the channel', 'Skim across'],
    grade: 'average',
    prices: ['second step'],
    underfoot: true,
    crew: ['Survival'],
  },
} as const satisfies Record<string, HazardRow>;

export type HazardKey = keyof typeof HAZARDS;
export const HAZARD_KEYS = keysOf(HAZARDS);

/** What a decker who has a link to the traffic host can put in someone's way. */
export const TRAFFIC_TRICK: HazardKey = 'red light';

export function hazardsOf(setting: Setting): HazardKey[] {
  return HAZARD_KEYS.filter((key) => HAZARDS[key].setting === setting);
}

/** A price as a driver is told of it. */
export function priceName(price: Price): string {
  return price === 'second step' ? 'twice the loss' : price;
}
