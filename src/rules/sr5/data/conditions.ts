import type { Values } from '../../engine/chase/model.ts';
import type { Conditions } from '../../engine/edition/actions.ts';
import { keysOf } from '../../words.ts';
import type { Sr5 } from '../schema.ts';
import { LIGHT, MONITOR, TIRES, VISIBILITY, WIND } from './tables.ts';

type Words = Conditions<Sr5>;

/** A word for each entry of a column of the Environmental Modifiers table. */
function column<Word extends string>(table: Record<Word, number>, values: (word: Word) => Sr5['values']): Words {
  return Object.fromEntries(keysOf(table).map((word) => [word, values(word)]));
}

function numbered(most: number, entry: (amount: number) => [string, Sr5['values']]): Words {
  return Object.fromEntries(Array.from({ length: most }, (_, index) => entry(index + 1)));
}

/** These words stand for no field. The rules look for them with `says`. */
export const TEST_WORDS = { 'speed limit': {}, 'collision course': {} } satisfies Words;
const SHOT_WORDS = {
  mounted: {},
  'hand-held': {},
  'sensor targeting': {},
  'blind fire': {},
  magnification: {},
  tracer: {},
} satisfies Words;

/** The words given in `conditions`. */
export function wordsIn(options: Values): string[] {
  return Array.isArray(options.conditions) ? options.conditions.map(String) : [];
}

export function says(words: readonly string[], word: keyof typeof TEST_WORDS | keyof typeof SHOT_WORDS): boolean {
  return words.includes(word);
}

const { boxesPerPenalty } = MONITOR;
/** A `wounds` word is split over both monitors, since more than this on one would fill it. */
const PENALTIES_PER_MONITOR = 3;

export const WOUNDS = numbered(2 * PENALTIES_PER_MONITOR, (penalty) => [
  `wounds -${penalty}`,
  { physical: boxesPerPenalty * Math.ceil(penalty / 2), stun: boxesPerPenalty * Math.floor(penalty / 2) },
]);

export const BUYING = { 'buy hits': { buyHits: 'always' } } satisfies Words;

export const CONNECTION = {
  AR: { interface: 'AR' },
  VR: { interface: 'VR' },
  'hot-sim': { hotSim: true },
  'cold-sim': { interface: 'VR', hotSim: false },
  manual: { interface: 'manual' },
  'remote AR': { interface: 'remote AR' },
  'remote VR': { interface: 'remote VR' },
} satisfies Words;

const SIGHT = {
  ...column(VISIBILITY, (visibility) => ({ visibility })),
  ...column(LIGHT, (light) => ({ light })),
  'low-light': { lowLight: true },
  thermographic: { thermographic: true },
  ultrasound: { ultrasound: true },
  'flare compensation': { flareCompensation: true },
  sunglasses: { sunglasses: true },
} satisfies Words;

/** These change a driving roll and nothing else. */
export const ROAD = {
  ...SIGHT,
  autopilot: { delegated: true },
  specialization: { specialized: true },
} satisfies Words;

/** For every driving roll. */
export const DRIVING = { ...CONNECTION, ...ROAD, 'off-road': { offRoad: true }, ...BUYING } satisfies Words;

/** What a chase keeps count of, for a test outside one. */
export const STATE = {
  ...WOUNDS,
  ...numbered(4, (penalty) => [`damage -${penalty}`, { damage: boxesPerPenalty * penalty }]),
  ...numbered(TIRES.car, (tires) => [tires === 1 ? 'flat tire' : `${tires} flat tires`, { flatTires: tires }]),
  ...numbered(4, (penalty) => [`shaken -${penalty}`, { shaken: penalty }]),
  uncontrolled: { control: 'uncontrolled' },
} satisfies Words;

export const SHOOTING = {
  ...SHOT_WORDS,
  smartlink: { smartlink: 1 },
  'implanted smartlink': { smartlink: 2 },
  ...SIGHT,
  ...column(WIND, (wind) => ({ wind })),
  ...BUYING,
} satisfies Words;
