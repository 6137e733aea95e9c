/** What the road means in SR5. The book has no rule for a vehicle that hits a barrier, so that is ours too. */

import { GRADES } from '../../engine/chase/effects.ts';
import { driverOf, isIn } from '../../engine/chase/roster.ts';
import type { RoadRules } from '../../engine/edition/road.ts';
import { crossLine } from '../../engine/play/ending.ts';
import type { Barrier, Craft } from '../../engine/road/hazards.ts';
import { MATERIALS } from '../../engine/road/hazards.ts';
import { capital } from '../../words.ts';
import { DICE, DIFFICULTY, PAGES, type VehicleType } from '../data/tables.ts';
import { shiftRanges } from '../effects.ts';
import type { Chase, Sr5, Vehicle } from '../schema.ts';
import { crashOf } from './crash.ts';
import { linksFrom } from './links.ts';
import { collide } from './ram.ts';
import { difficultyPart, drivingAsk } from './roll.ts';
import { isAircraft, isMoving, isOnFoot, speedOf, tiresOf } from './vehicle.ts';

const CRAFTS: Partial<Record<VehicleType, Craft>> = { bike: 'bike', truck: 'truck', boat: 'boat' };

export function bodyToBreak({ structure, armor }: Pick<Barrier, 'structure' | 'armor'>): number {
  return structure + Math.floor((structure + armor) / 4);
}

/** Tactical combat keeps metres, so a step there is half the speed. */
function halfSpeed(chase: Chase, vehicle: Vehicle): number {
  return Math.floor(speedOf(chase, vehicle) / 2);
}

const SCRAPE_BOXES = 3;
const thresholds = GRADES.map((grade) => `${capital(grade)} ${DIFFICULTY[grade]}`);
const bodies = Object.entries(MATERIALS).map(([name, barrier]) => `${name} ${bodyToBreak(barrier)}`);

export const ROAD: RoadRules<Sr5> = {
  rulings: [
    `The test is a Vehicle Test [Handling] without terrain, at a threshold of ${thresholds.join(', ')}, less the control rig. A glitch adds nothing to the price.`,
    "A step is one range, or half the speed in tactical combat. Both sides' steps are netted on each link, and past Extreme the pursuer tests to keep sight.",
    `A scrape is ${SCRAPE_BOXES} boxes, unresisted. Flat tires are ${DICE.flatTire} dice, once. A crash test is Average.`,
    `A vehicle breaks through a barrier if its Body reaches Structure + (Structure + Armor) / 4, rounded down, and is then in a collision at DV Body / 2. Otherwise it crashes. Body needed: ${bodies.join(', ')}.`,
  ],
  terrains: { open: 'open', normal: 'light', light: 'light', restricted: 'restricted', tight: 'tight' },
  craft(vehicle) {
    if (isOnFoot(vehicle)) return undefined;
    return isAircraft(vehicle) ? 'aircraft' : (CRAFTS[vehicle.stats.type] ?? 'car');
  },
  isMoving,
  place(chase, vehicle) {
    const { position, place, overtook } = vehicle.track;
    if (chase.mode === 'tactical') return position;
    // The fraction puts whoever passed last in front of their equals.
    if (chase.mode === 'race') return place + overtook / (overtook + 1);
    return vehicle.side === 'fleeing' ? 1 : -(linksFrom(chase, vehicle)[0]?.range ?? 0);
  },
  test(chase, seat, grade) {
    const threshold = [difficultyPart(grade, 'average')];
    const roll = { title: 'Vehicle Test', limit: 'handling', threshold, reacting: true, page: PAGES.test } as const;
    const ask = drivingAsk(chase, seat, roll);
    // The hazard's price takes the place of what failing or a glitch would cost.
    return { ...ask, notes: undefined, risks: undefined, uses: ask.uses?.filter((key) => key !== 'terrain') };
  },
  meters: (chase, vehicle, steps) =>
    chase.mode === 'tactical' ? Math.abs(steps) * halfSpeed(chase, vehicle) : undefined,
  shift(chase, stepsOf, say) {
    if (chase.mode !== 'tactical') return shiftRanges(chase, stepsOf, say) ?? [];
    for (const vehicle of chase.vehicles.filter(isIn)) {
      const from = vehicle.track.position;
      vehicle.track.position += stepsOf(vehicle) * halfSpeed(chase, vehicle);
      crossLine(chase, vehicle, from, vehicle.track.position);
    }
    return [];
  },
  scrapeBoxes: SCRAPE_BOXES,
  flatten(_, vehicle) {
    vehicle.track.flatTires ||= Math.min(1, tiresOf(vehicle));
    return [];
  },
  crash: (_, vehicle) => crashOf(vehicle),
  ram(chase, vehicle, barrier) {
    const { body } = vehicle.stats;
    const breaks = body >= bodyToBreak(barrier);
    const dv = Math.ceil(body / 2);
    // The button is public, and the DV would give an NPC's Body away.
    const outcome = driverOf(chase, vehicle).user === undefined ? 'light damage' : `up to ${dv} damage`;
    return {
      through: breaks ? { outcome, dread: 1 } : undefined,
      play(say) {
        if (!breaks) say({ kind: 'hazard-price', vehicle: vehicle.id, price: 'held' });
        return breaks ? collide(vehicle, dv) : crashOf(vehicle);
      },
    };
  },
  dread: { scrape: 0.5, 'flat tires': 1, crash: 5 },
};
