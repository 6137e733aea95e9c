/** What a leg is like where it does not say, and how legs are drawn from a setting. */

import type { Dice } from '../../dice/dice.ts';
import { capital } from '../../words.ts';
import type { HazardKey, Setting } from './hazards.ts';
import { hazardsOf } from './hazards.ts';
import type { Leg, Route, RouteTerrain, Stage } from './route.ts';

/** Long enough to show a hazard in one turn and meet it in the next. */
export const USUAL_TURNS = 2;

const USUAL: Record<Setting, { terrain: RouteTerrain; environment: NonNullable<Leg['environment']> }> = {
  downtown: { terrain: 'normal', environment: 'handling' },
  highway: { terrain: 'open', environment: 'speed' },
  barrens: { terrain: 'normal', environment: 'handling' },
  docks: { terrain: 'normal', environment: 'handling' },
  wilds: { terrain: 'normal', environment: 'speed' },
};

/** The place in which a drawn route puts each hazard. */
const PLACES: Record<HazardKey, Pick<Leg, 'name' | 'terrain'>> = {
  'dense traffic': { name: 'The avenue' },
  'red light': { name: 'The business district' },
  alley: { name: 'The back streets', terrain: 'restricted' },
  market: { name: 'The old quarter', terrain: 'restricted' },
  roadworks: { name: 'The ring road' },
  tunnel: { name: 'The expressway' },
  'spike strip': { name: 'The long straight' },
  roadblock: { name: 'The toll road' },
  'fallen overpass': { name: 'The dead freeway', terrain: 'open' },
  'gang barricade': { name: 'Gang turf' },
  rubble: { name: 'The burnt blocks', terrain: 'restricted' },
  oil: { name: 'The tank farm' },
  checkpoint: { name: 'The container yard', terrain: 'restricted' },
  'freight train': { name: 'The rail yard' },
  hairpin: { name: 'The pass', terrain: 'restricted' },
  ford: { name: 'The valley' },
};

export const PLACE_NAMES = Object.values(PLACES).map(({ name }) => name);

export function legName({ name, setting }: Pick<Leg, 'name' | 'setting'>): string {
  return name ?? (setting === 'downtown' ? capital(setting) : `The ${setting}`);
}

export function goingOf({ setting, terrain, environment }: Leg): (typeof USUAL)[Setting] {
  return { terrain: terrain ?? USUAL[setting].terrain, environment: environment ?? USUAL[setting].environment };
}

export function turnsOf({ turns = USUAL_TURNS }: Leg): number {
  return turns;
}

/** The turn that opens on a leg's hazard, given the leg's first. It is always shown a turn ahead. */
export function hazardTurn(leg: Leg, first: number): number {
  return first + Math.max(1, turnsOf(leg) - 1);
}

export function waysOf(stage: Stage): Leg[] {
  return 'fork' in stage ? stage.fork : [stage];
}

/** Two dice make 36 even chances, and those that would favor some of the items are thrown again. */
export function pick<T>(dice: Dice, items: readonly T[]): T | undefined {
  if (items.length === 0) return undefined;
  for (;;) {
    const drawn = (dice() - 1) * 6 + dice() - 1;
    if (drawn < 36 - (36 % items.length)) return items[drawn % items.length];
  }
}

/** Each of the setting's hazards once, in a leg of its own. Where there are four, the last two make a fork. */
export function drawRoute(setting: Setting, dice: Dice): Route {
  const legs: Leg[] = [];
  let left = hazardsOf(setting);
  for (let hazard = pick(dice, left); hazard; hazard = pick(dice, left)) {
    legs.push({ ...PLACES[hazard], setting, turns: USUAL_TURNS, hazard });
    left = left.filter((other) => other !== hazard);
  }
  return legs.length < 4 ? legs : [...legs.slice(0, 1), { fork: legs.slice(2) }, ...legs.slice(1, 2)];
}
