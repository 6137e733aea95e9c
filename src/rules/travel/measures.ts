/** Distances and speeds as people type them. */
import { type Result, refuse } from '../refusal.ts';
import { quote } from '../words.ts';
import { KMH_PER_METER_PER_TURN } from './modes.ts';

const KM_PER_MILE = 1.609344;
const KM_PER_NAUTICAL_MILE = 1.852;

interface Measure {
  name: string;
  /** Each way to write a unit, and what one is worth. A bare number is in the first. */
  units: readonly (readonly [RegExp, number])[];
  examples: string;
  most: number;
  unit: string;
}

const DISTANCE: Measure = {
  name: 'distance',
  units: [
    [/^(|kms?|k|kilomet(er|re)s?|[kc]licks?)$/, 1],
    [/^(m|met(er|re)s?)$/, 0.001],
    [/^(mi|miles?)$/, KM_PER_MILE],
    [/^(nmi?|nauticalmiles?)$/, KM_PER_NAUTICAL_MILE],
  ],
  examples: '120, 12.5 km or 80 miles',
  most: 100_000,
  unit: 'km',
};

const SPEED: Measure = {
  name: 'speed',
  units: [
    [/^(|km\/?h|kph)$/, 1],
    [/^(m\/(t|ct|turn)|met(er|re)s?(\/|per)turn)$/, KMH_PER_METER_PER_TURN],
    [/^mph$/, KM_PER_MILE],
    [/^(kn|kts?|knots?)$/, KM_PER_NAUTICAL_MILE],
  ],
  examples: '90 km/h, 55 mph or 75 m/turn',
  most: 100_000,
  unit: 'km/h',
};

/** A point or a comma may mark decimals or thousands. One mark before exactly three digits could be either. */
function readNumber(digits: string, typed: string): Result<number> {
  const [, whole, thousandths] = /^([1-9]\d{0,2})[.,](\d{3})$/.exec(digits) ?? [];
  if (whole && thousandths) {
    const small = Number(`${whole}.${thousandths}`);
    const exact = thousandths.endsWith('0') ? small : `${small}0`;
    return refuse(
      `${quote(typed)} is ambiguous: the mark could set off thousands or decimals. Write ${whole}${thousandths} or ${exact}.`,
    );
  }
  const [, grouped, mark = '', decimals = ''] =
    /^(\d{1,3}([.,'’ ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/.exec(digits) ?? [];
  if (grouped && !grouped.startsWith('0')) return Number(`${grouped.replaceAll(mark, '')}.${decimals}0`);
  return /^\d*[.,]?\d+$/.test(digits) ? Number(digits.replace(',', '.')) : Number.NaN;
}

function read(typed: string, { name, units, examples, most, unit }: Measure): Result<number> {
  const text = typed.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
  const [, digits = '', written = ''] = /^([\d.,'’ ]*\d)(\D*)$/.exec(text) ?? [];
  const worth = units.find(([pattern]) => pattern.test(written.replace(/[ .]/g, '')))?.[1];
  const amount = readNumber(digits, typed);
  if (typeof amount !== 'number') return amount;
  if (worth === undefined || Number.isNaN(amount))
    return refuse(`${quote(typed)} is no ${name}. Give one such as ${examples}.`);
  if (amount * worth < LEAST || amount * worth > most)
    return refuse(`Give a ${name} from ${LEAST} to ${most} ${unit}.`);
  return amount * worth;
}

const LEAST = 0.001;

export function parseKm(typed: string): Result<number> {
  return read(typed, DISTANCE);
}

export function parseKmh(typed: string): Result<number> {
  return read(typed, SPEED);
}
