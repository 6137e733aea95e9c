/** How the chase stands for one vehicle, as far as a viewer may know. It reads the present gaps, and forecasts nothing. */

import { extended } from '../../extended.ts';
import { hidersAudience } from '../chase/audience.ts';
import { mayKnow, type Viewer } from '../chase/events.ts';
import type { Vehicle } from '../chase/model.ts';
import { isIn, opponentsOf, vehicleById } from '../chase/roster.ts';
import { type Gap, TRENDS, type Trend } from '../edition/briefing.ts';
import type { Game } from '../edition/edition.ts';

/** A game as someone sees it. */
export interface Seen extends Game {
  viewer: Viewer;
}

export interface Rival extends Gap {
  vehicle: Vehicle;
}

/** What outweighs the gaps: a quarry or a whole pursuit that is nearly wrecked, or a last turn. */
export type Cause = Trend | 'quarry battered' | 'pursuit battered' | 'last turn';

export type Outlook = { rivals: Rival[] } & (
  | { kind: 'chase'; cause: Cause }
  | { kind: 'race'; leader: Vehicle; place: number; racers: number; level: boolean }
);

/** The share of its boxes at which a vehicle is taken to be losing, wherever it is. */
const BATTERED = 0.6;

const UNSEEN: Gap = { words: 'out of sight', size: Number.MAX_SAFE_INTEGER, trend: 'hidden' };

export function isLocated(seen: Seen, vehicle: Vehicle): boolean {
  return mayKnow(seen.viewer, hidersAudience(seen, vehicle));
}

function rivalOf(seen: Seen, vehicle: Vehicle, quarry: Vehicle, pursuer: Vehicle): Rival[] {
  const known = isLocated(seen, quarry) && isLocated(seen, pursuer);
  const gap = known ? seen.edition.display.briefing.gap(seen.chase, quarry, pursuer) : UNSEEN;
  return gap ? [extended(gap, { vehicle })] : [];
}

function isBattered({ edition }: Game, vehicle: Vehicle): boolean {
  return vehicle.damage >= BATTERED * edition.seats.boxes(vehicle);
}

/** Escorts count only where there is nothing else. */
function principals(vehicles: readonly Vehicle[]): readonly Vehicle[] {
  const own = vehicles.filter(({ owner }) => owner === undefined);
  return own.length > 0 ? own : vehicles;
}

function rivalsOf(seen: Seen, vehicle: Vehicle): Rival[] {
  const flees = vehicle.side === 'fleeing';
  const opponents = opponentsOf(seen.chase, vehicle);
  return (flees ? opponents : principals(opponents))
    .flatMap((other) => (flees ? rivalOf(seen, other, vehicle, other) : rivalOf(seen, other, other, vehicle)))
    .sort((a, b) => a.size - b.size);
}

/** A pursuit goes as well as it does for its best pursuer. */
function causeFor(seen: Seen, quarry: Vehicle): Cause {
  const { finish, turn } = seen.chase;
  const pursuit = rivalsOf(seen, quarry);
  const trend = TRENDS.find((one) => pursuit.some((rival) => rival.trend === one)) ?? 'hidden';
  if (trend === 'hidden') return trend;
  if (finish?.unit === 'turns' && turn >= finish.amount) return 'last turn';
  if (isBattered(seen, quarry) && trend !== 'far') return 'quarry battered';
  return pursuit.every(({ vehicle }) => isBattered(seen, vehicle)) ? 'pursuit battered' : trend;
}

function raceOutlook(seen: Seen, vehicle: Vehicle): Outlook | undefined {
  const { edition, chase, viewer } = seen;
  const rows = edition.display.board(chase, viewer).rows.filter((row) => isIn(vehicleById(chase, row.vehicle)));
  const racers = principals(rows.map((row) => vehicleById(chase, row.vehicle)));
  const [leader, second] = racers;
  if (!leader || !second || !racers.includes(vehicle)) return undefined;
  const behind = ({ id }: Vehicle): number | undefined => rows.find((row) => row.vehicle === id)?.behind;
  const other = vehicle === leader ? second : leader;
  return {
    kind: 'race',
    leader,
    place: racers.indexOf(vehicle) + 1,
    racers: racers.length,
    level: behind(other) === behind(vehicle),
    rivals: rivalOf(seen, other, leader, vehicle === leader ? second : vehicle),
  };
}

/** There is none for a vehicle that is out, or has nobody to run against. */
export function outlookOf(seen: Seen, vehicle: Vehicle): Outlook | undefined {
  if (!isIn(vehicle)) return undefined;
  if (seen.chase.mode === 'race') return raceOutlook(seen, vehicle);
  const rivals = rivalsOf(seen, vehicle);
  const [nearest] = rivals;
  return (
    nearest && { kind: 'chase', rivals, cause: causeFor(seen, vehicle.side === 'fleeing' ? vehicle : nearest.vehicle) }
  );
}
