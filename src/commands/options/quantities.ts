/** The one reader of numbers and their units, as people type them. */
import { type Result, refuse, refused } from '../../rules/refusal.ts';
import { KMH_PER_METER_PER_TURN } from '../../rules/travel/modes.ts';
import { quote } from '../../rules/words.ts';

export interface Unit {
  name: string;
  of: 'length' | 'speed' | 'time' | 'people' | 'nothing';
  /** A pattern for every way to write it, in lower case. */
  written: string;
  /** In metres, or in metres an hour. */
  worth: number;
  /** Nobody gives it to three decimals, so "1,500" of it is fifteen hundred. */
  fine?: boolean;
}

const MILE = 1609.344;
const NAUTICAL_MILE = 1852;
const M = 'm|met(?:er|re)s?';
const KM = 'kms?|k|kilomet(?:er|re)s?|[kc]licks?';
const MI = 'mi|miles?';

function per(length: string, time: string): string {
  return `(?:${length})(?: ?/ ?| per | an? )(?:${time})`;
}

const HOUR = 'h|hr|hour';

export const UNITS = {
  none: { name: '', of: 'nothing', written: '', worth: 1, fine: true },
  meters: { name: 'm', of: 'length', written: M, worth: 1, fine: true },
  km: { name: 'km', of: 'length', written: KM, worth: 1000 },
  miles: { name: 'miles', of: 'length', written: MI, worth: MILE },
  nauticalMiles: { name: 'nautical miles', of: 'length', written: 'nmi?|nautical ?miles?', worth: NAUTICAL_MILE },
  yards: { name: 'yards', of: 'length', written: 'yds?|yards?', worth: 0.9144, fine: true },
  feet: { name: 'feet', of: 'length', written: 'ft|foot|feet', worth: 0.3048, fine: true },
  metersPerTurn: {
    name: 'm/turn',
    of: 'speed',
    written: per(M, 't|ct|(?:combat )?turn|round'),
    worth: 1000 * KMH_PER_METER_PER_TURN,
    fine: true,
  },
  metersPerSecond: { name: 'm/s', of: 'speed', written: per(M, 's|sec|second'), worth: 3600 },
  kmh: { name: 'km/h', of: 'speed', written: `${per(KM, HOUR)}|km ?h|kmph|kph`, worth: 1000 },
  mph: { name: 'mph', of: 'speed', written: `${per(MI, HOUR)}|mph`, worth: MILE },
  knots: { name: 'knots', of: 'speed', written: 'kn|kts?|knots?', worth: NAUTICAL_MILE },
  turns: { name: 'turns', of: 'time', written: 't|(?:combat )?turns?|rounds?', worth: 1, fine: true },
  people: { name: 'people', of: 'people', written: 'people|persons?|occupants?|aboard', worth: 1, fine: true },
} as const satisfies Record<string, Unit>;

const ALL: readonly Unit[] = Object.values(UNITS);
const PATTERNS = ALL.map((unit) => ({ unit, pattern: new RegExp(`^(?:${unit.written})$`) }));

/** A pattern for any unit of length or speed, for readers that split a text into its values. */
export const LENGTH_OR_SPEED = ALL.flatMap(({ of, written }) =>
  of === 'length' || of === 'speed' ? written : [],
).join('|');

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const NUMBER_WORD = new RegExp(`^(?:${NUMBER_WORDS.join('|')})\\b|^an?(?= )`);
const LONGEST = 64;

/** A point or a comma may mark decimals or thousands. One mark before exactly three digits could be either. */
function readFigures(figures: string, unit: Unit, typed: string): Result<number> {
  const [, whole, thousandths] = /^([1-9]\d{0,2})[.,](\d{3})$/.exec(figures) ?? [];
  if (whole && thousandths && !unit.fine) {
    const small = Number(`${whole}.${thousandths}`);
    const exact = thousandths.endsWith('0') ? small : `${small}0`;
    return refuse(
      `${quote(typed)} is ambiguous: the mark could set off thousands or decimals. Write ${whole}${thousandths} or ${exact} ${unit.name}.`,
    );
  }
  const [, grouped, mark = '', decimals = ''] =
    /^(\d{1,3}([.,'\u2019 ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/.exec(figures) ?? [];
  if (grouped && !grouped.startsWith('0')) return Number(`${grouped.replaceAll(mark, '')}.${decimals}0`);
  return /^\d*[.,]?\d+$/.test(figures) ? Number(figures.replace(',', '.')) : Number.NaN;
}

export interface Quantity {
  amount: number;
  unit: Unit;
}

/** Nothing if the text is no number with a known unit. A number without a unit is in `bare`. */
export function readQuantity(typed: string, bare: Unit): Result<Quantity | undefined> {
  if (typed.length > LONGEST) return undefined;
  if (/^\d+$/.test(typed)) return { amount: Number(typed), unit: bare };
  const text = typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Dash}/gu, '-')
    .replace(/\p{Cf}/gu, '')
    .trim()
    .replace(NUMBER_WORD, (word) => `${word.startsWith('a') ? 1 : NUMBER_WORDS.indexOf(word)}`);
  const [, sign, figures, rest = ''] = /^([+-]?) ?([\d.,'\u2019 ]*\d)(\D*)$/.exec(text) ?? [];
  const written = rest.replaceAll('.', '').trim();
  const unit = written === '' ? bare : PATTERNS.find(({ pattern }) => pattern.test(written))?.unit;
  if (figures === undefined || !unit) return undefined;
  const amount = readFigures(figures, unit, typed);
  if (refused(amount)) return amount;
  return Number.isNaN(amount) ? undefined : { amount: sign === '-' ? 0 - amount : amount, unit };
}

/** Nothing if it measures something else. The books give speeds in plain metres, which are metres a turn. */
export function convert({ amount, unit }: Quantity, to: Unit): number | undefined {
  if (unit === to || (unit === UNITS.meters && to === UNITS.metersPerTurn)) return amount;
  return unit.of === to.of ? (amount * unit.worth) / to.worth : undefined;
}

/** What comes from another unit is rounded. A fraction of the unit itself is not, since it may be a slip. */
export function wholeIn(quantity: Quantity | undefined, to: Unit): number | undefined {
  const amount = quantity && convert(quantity, to);
  if (amount === undefined || Number.isInteger(amount)) return amount;
  return amount === quantity?.amount ? undefined : Math.round(amount);
}

export interface Bounds {
  unit: Unit;
  least: number;
  most: number;
}

const ALSO: Partial<Record<Unit['of'], string>> = { length: 'km or miles', speed: 'km/h or mph' };

/** "0 to 10000 m/turn, or the same in km/h or mph". */
export function describeBounds({ unit, least, most }: Bounds): string {
  const also = ALSO[unit.of];
  return `${least} to ${most} ${unit.name}${also ? `, or the same in ${also}` : ''}`.trim();
}

/** A whole number within bounds. `name` is the option's, for a refusal. */
export function readWhole(typed: string, bounds: Bounds, name: string): Result<number> {
  const quantity = readQuantity(typed, bounds.unit);
  if (refused(quantity)) return quantity;
  const amount = wholeIn(quantity, bounds.unit);
  if (amount !== undefined && amount >= bounds.least && amount <= bounds.most) return amount;
  const unitless = bounds.unit === UNITS.none && quantity && quantity.unit !== UNITS.none;
  const why = unitless ? ' It is a rating or a count, and has no unit.' : '';
  return refuse(`${name} must be a whole number from ${describeBounds(bounds)}, not ${quote(typed)}.${why}`);
}
