import type { Values } from '../../engine/chase/model.ts';
import { keysOf } from '../../words.ts';
import { LIGHT, MONITOR, VISIBILITY, WIND } from './tables.ts';

type Conditions = Readonly<Record<string, Values>>;

function column(key: string, table: Readonly<Record<string, number>>): Conditions {
  return Object.fromEntries(keysOf(table).map((word) => [word, { [key]: word }]));
}

function numbered(most: number, entry: (amount: number) => [string, Values]): Conditions {
  return Object.fromEntries(Array.from({ length: most }, (_, index) => entry(index + 1)));
}

/** The words given in `conditions`. Those that stand for no field are read from here. */
export function wordsIn(options: Values): string[] {
  return Array.isArray(options.conditions) ? options.conditions.map(String) : [];
}

const { boxesPerPenalty } = MONITOR;
/** As many as the shortest usual monitor holds without being full. */
const PENALTIES_PER_MONITOR = 3;

export const WOUNDS = numbered(2 * PENALTIES_PER_MONITOR, (penalty) => [
  `wounds -${penalty}`,
  { physical: boxesPerPenalty * Math.ceil(penalty / 2), stun: boxesPerPenalty * Math.floor(penalty / 2) },
]);

export const BUYING: Conditions = { 'buy hits': { buyHits: 'always' } };

export const CONNECTION: Conditions = {
  AR: { interface: 'AR' },
  VR: { interface: 'VR' },
  'hot-sim': { hotSim: true },
  'cold-sim': { interface: 'VR', hotSim: false },
  manual: { interface: 'manual' },
  'remote AR': { interface: 'remote AR' },
  'remote VR': { interface: 'remote VR' },
};

const SIGHT: Conditions = {
  ...column('visibility', VISIBILITY),
  ...column('light', LIGHT),
  'low-light': { lowLight: true },
  thermographic: { thermographic: true },
  ultrasound: { ultrasound: true },
  'flare compensation': { flareCompensation: true },
  sunglasses: { sunglasses: true },
};

/** For every driving roll. */
export const DRIVING: Conditions = {
  ...CONNECTION,
  ...SIGHT,
  autopilot: { delegated: true },
  'off-road': { offRoad: true },
  specialization: { specialized: true },
  ...BUYING,
};

/** What a chase keeps count of, for a test outside one. */
export const STATE: Conditions = {
  ...WOUNDS,
  ...numbered(4, (penalty) => [`damage -${penalty}`, { damage: boxesPerPenalty * penalty }]),
  ...numbered(4, (tires) => [tires === 1 ? 'flat tire' : `${tires} flat tires`, { flatTires: tires }]),
  ...numbered(4, (penalty) => [`shaken -${penalty}`, { shaken: penalty }]),
  uncontrolled: { control: 'uncontrolled' },
};

export const SHOOTING: Conditions = {
  mounted: {},
  'hand-held': {},
  'sensor targeting': {},
  'blind fire': {},
  magnification: {},
  tracer: {},
  smartlink: { smartlink: 1 },
  'implanted smartlink': { smartlink: 2 },
  ...SIGHT,
  ...column('wind', WIND),
  ...BUYING,
};
