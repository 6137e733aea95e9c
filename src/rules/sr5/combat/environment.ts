import type { Part } from '../../dice/check.ts';
import { list } from '../../words.ts';
import { ENVIRONMENT_DICE, EXTREME, LIGHT, PAGES, RANGES, VISIBILITY, WIND } from '../data/tables.ts';
import { weatherOf } from '../driving/vehicle.ts';
import type { Chase, Seat } from '../schema.ts';

/** What an attack adds to the two columns that driving uses. */
export interface Aiming {
  /** The weapon's range, as a row. */
  row: number;
  meters: number;
  magnified: boolean;
  tracer: boolean;
  blind: boolean;
  /** A smartlink is helping. */
  smart: boolean;
}

type Column = { label: string; row: number };

export const ULTRASOUND_METERS = 50;

/** Several aids to one column do not add up: the best counts. */
function bestOf(row: number, aided: (number | false | undefined)[]): number {
  let best: number | undefined;
  for (const result of aided) if (typeof result === 'number') best = Math.min(best ?? result, result);
  return Math.max(0, Math.min(EXTREME, best ?? row));
}

/** A column of sight after its aids. Its label says if they changed the row, which only sunglasses do for the worse. */
function seenThrough(name: string, row: number, aids: (number | false | undefined)[]): Column {
  const aided = bestOf(row, aids);
  return { label: aided === row ? name : `${name} (${aided < row ? 'aided' : 'sunglasses'})`, row: aided };
}

function sightColumns(chase: Chase, { person, vehicle }: Seat, aim: Aiming | undefined): Column[] {
  const { lowLight, thermographic, ultrasound, flareCompensation, sunglasses } = person.stats;
  const { visibility, light } = weatherOf(chase, vehicle);
  const haze = VISIBILITY[visibility];
  const dark = LIGHT[light];
  // No aid betters the best row, and only sunglasses make it worse.
  if (haze === 0 && dark === 0 && !sunglasses) return [];
  const echo = ultrasound && (aim?.meters ?? 0) <= ULTRASOUND_METERS && 0;
  const lightAids = light.endsWith('glare')
    ? [echo, flareCompensation && dark - 2, sunglasses && dark - 1]
    : [
        echo,
        lowLight && light !== 'total darkness' && 0,
        thermographic && dark - 1,
        sunglasses && dark + 1,
        // Blind fire takes the place of total darkness.
        aim?.blind && light === 'total darkness' && 0,
      ];
  const hazeAids = [thermographic && visibility !== 'thermal smoke' && haze - 1, ultrasound && haze - 1];
  return [seenThrough(visibility, haze, hazeAids), seenThrough(light, dark, lightAids)];
}

function aimColumns(chase: Chase, { vehicle }: Seat, { row, magnified, tracer, smart }: Aiming): Column[] {
  const { wind } = weatherOf(chase, vehicle);
  const gusts = WIND[wind];
  return [
    { label: wind, row: bestOf(gusts, [(smart || (tracer && gusts > 1)) && gusts - 1]) },
    { label: `${RANGES[row]} range`, row: bestOf(row, [(magnified || tracer) && row - 1]) },
  ];
}

const CLEAR: Part = { label: '', value: 0 };

/** The worst column counts, and one row worse if another is as bad (SR5 p. 175). */
export function environmentPart(chase: Chase, seat: Seat, aim?: Aiming): Part {
  const columns = sightColumns(chase, seat, aim);
  if (aim) columns.push(...aimColumns(chase, seat, aim));
  const worst = columns.reduce((most, { row }) => Math.max(most, row), 0);
  if (worst === 0) return CLEAR;
  const labels = columns.filter(({ row }) => row === worst).map(({ label }) => label);
  const value = ENVIRONMENT_DICE[labels.length > 1 ? worst + 1 : worst] ?? 0;
  return { label: list(labels), value, page: PAGES.environment };
}
