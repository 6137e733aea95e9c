import type { Part } from '../../dice/check.ts';
import { list } from '../../words.ts';
import { ENVIRONMENT_DICE, EXTREME, LIGHT, PAGES, RANGES, VISIBILITY, WIND } from '../data/tables.ts';
import { around } from '../driving/vehicle.ts';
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
  const rows = aided.filter((result) => typeof result === 'number');
  return Math.max(0, Math.min(EXTREME, rows.length > 0 ? Math.min(...rows) : row));
}

/** A column of sight after its aids. Its label says if they changed the row, which only sunglasses do for the worse. */
function seenThrough(name: string, row: number, aids: (number | false | undefined)[]): Column {
  const aided = bestOf(row, aids);
  return { label: aided === row ? name : `${name} (${aided < row ? 'aided' : 'sunglasses'})`, row: aided };
}

function sightColumns(chase: Chase, { person, vehicle }: Seat, aim: Aiming | undefined): Column[] {
  const { lowLight, thermographic, ultrasound, flareCompensation, sunglasses } = person.stats;
  const visibility = around(chase, vehicle, 'visibility') ?? 'clear';
  const light = around(chase, vehicle, 'light') ?? 'full light';
  const haze = VISIBILITY[visibility];
  const dark = LIGHT[light];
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
  const wind = around(chase, vehicle, 'wind') ?? 'calm';
  const gusts = WIND[wind];
  return [
    { label: wind, row: bestOf(gusts, [(smart || (tracer && gusts > 1)) && gusts - 1]) },
    { label: `${RANGES[row]} range`, row: bestOf(row, [(magnified || tracer) && row - 1]) },
  ];
}

/** The worst column counts, and one row worse if another is as bad (SR5 p. 175). */
export function environmentPart(chase: Chase, seat: Seat, aim?: Aiming): Part {
  const columns = [...sightColumns(chase, seat, aim), ...(aim ? aimColumns(chase, seat, aim) : [])];
  const worst = Math.max(...columns.map(({ row }) => row));
  const labels = worst === 0 ? [] : columns.filter(({ row }) => row === worst).map(({ label }) => label);
  const value = ENVIRONMENT_DICE[labels.length > 1 ? worst + 1 : worst] ?? 0;
  return { label: list(labels), value, page: PAGES.environment };
}
