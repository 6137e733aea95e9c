/** The unit and bounds of each numeric option and field. */
import * as z from 'zod';
import { isTarget } from '../../rules/engine/edition/define.ts';
import { LIMITS } from '../../rules/limits.ts';
import { type Bounds, UNITS, type Unit } from './quantities.ts';

/** The rules bound every speed and every distance by these limits, so the limit tells the unit. A rating has neither. */
const UNIT_BY_LIMIT: ReadonlyMap<number, Unit> = new Map<number, Unit>([
  [LIMITS.metersPerTurn, UNITS.metersPerTurn],
  [LIMITS.meters, UNITS.meters],
]);

/** Nothing unless the schema is that of a number. */
export function boundsOf(schema: z.ZodType): Bounds | undefined {
  if (!(schema instanceof z.ZodNumber) || isTarget(schema)) return undefined;
  const most = schema.maxValue ?? Number.MAX_SAFE_INTEGER;
  return { unit: UNIT_BY_LIMIT.get(most) ?? UNITS.none, least: schema.minValue ?? Number.MIN_SAFE_INTEGER, most };
}
