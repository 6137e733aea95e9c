import type { Values } from '../../rules/engine/chase/model.ts';
import { keysOf } from '../../rules/words.ts';
import { isNamed, noteOn } from '../decisions.ts';
import { all, integer, type Tree, text } from '../tree.ts';
import { isDispenser } from './crew.ts';
import { VEHICLE_MODS } from './tables.ts';

type Always = 'handling' | 'offRoadHandling' | 'topSpeed' | 'accel' | 'body' | 'armor' | 'signature';
type Electronics = 'autonav' | 'pilot' | 'sensor' | 'ecm' | 'eccm';
export type Ratings = Record<Always | Electronics, number> & { stallSpeed: number | undefined };

/** The two sides of the slash that is outside all brackets. */
function halves(pair: string): [string, string] {
  let depth = 0;
  for (let at = 0; at < pair.length; at++) {
    if (pair[at] === '(') depth++;
    if (pair[at] === ')') depth--;
    if (pair[at] === '/' && depth === 0) return [pair.slice(0, at), pair.slice(at + 1)];
  }
  return [pair, ''];
}

function numbersIn(half: string): number[] {
  return (half.replace(/,(?=\d{3}\b)/g, '').match(/\d+/g) ?? []).map(Number);
}

function pairOf(row: Tree, key: string): (number | undefined)[] {
  return halves(text(row, key)).map((half) => numbersIn(half)[0]);
}

/** In `135(340)/22` the first is a stall speed. Where Accel has brackets too, they are a second way to travel. */
function speedsOf(row: Tree): { topSpeed: number | undefined; stallSpeed: number | undefined; accel: number } {
  const [speed, accel] = halves(text(row, 'Speed/Accel'));
  const [first, second = 0] = numbersIn(speed);
  const stalls = first !== undefined && second > first && speed.includes('(') && !accel.includes('(');
  return { topSpeed: stalls ? second : first, stallSpeed: stalls ? first : undefined, accel: numbersIn(accel)[0] ?? 0 };
}

/** A catalogue row, in which every rating is half of a string such as `105/8`. */
export function readRatings(row: Tree, name: string, notes: string[]): Ratings | undefined {
  const [onRoad, offRoad] = pairOf(row, 'Handling');
  const handling = onRoad ?? offRoad;
  const { topSpeed, stallSpeed, accel } = speedsOf(row);
  if (handling === undefined || topSpeed === undefined) {
    notes.push(`${name} is left out: it has no ${handling === undefined ? 'Handling' : 'Speed'}.`);
    return undefined;
  }
  for (const key of ['Body/Armor', 'Sig/Autonav']) {
    if (text(row, key) === '') notes.push(`${name} has no ${key}, so both count as 0.`);
  }
  const [body = 0, armor = 0] = pairOf(row, 'Body/Armor');
  const [signature = 0, autonav = 0] = pairOf(row, 'Sig/Autonav');
  const [pilot = 0, sensor = 0] = pairOf(row, 'Pilot/Sensor');
  const [ecm = 0, eccm = 0] = [/\bECM[ -]?(\d+)/, /\bECCM[ -]?(\d+)/].map((it) =>
    Number(it.exec(text(row, 'Notes'))?.[1] ?? 0),
  );
  const motion = { handling, offRoadHandling: offRoad ?? handling, topSpeed, stallSpeed, accel };
  return { ...motion, body, armor, signature, autonav, pilot, sensor, ecm, eccm };
}

type Changes = Partial<Record<Always | Electronics, number>>;

const handlingBy = (amount: number): Changes => ({ handling: amount, offRoadHandling: amount });

/** What each modification adds to the ratings, at a level or rating. */
const MODS = new Map<string, (level: number, now: Ratings) => Changes>([
  ['autonav-system', (level, now) => ({ autonav: level - now.autonav })],
  ['advanced-drone-pilot', (level, now) => ({ pilot: level - now.pilot })],
  ['remote-control-interface', (_, now) => ({ pilot: now.pilot === 0 ? 1 : 0 })],
  ['ecm', (level, now) => ({ ecm: level - now.ecm })],
  ['eccm', (level, now) => ({ eccm: level - now.eccm })],
  ['drive-by-wire', (level) => handlingBy(-level)],
  ['improved-control-surfaces', (level) => handlingBy(-level)],
  ['improved-suspension', (level) => ({ handling: -level })],
  ['off-road-suspension', (level) => ({ offRoadHandling: -level, topSpeed: -15 })],
  ['turbocharging', (level) => ({ topSpeed: 15 * level, accel: level, signature: -level })],
  ['vehicle-armor', (level) => ({ armor: level, ...handlingBy(Math.floor(level / 6)) })],
  ['concealed-armor', (level) => ({ armor: level })],
  ['thermal-baffles', (level) => ({ signature: level })],
  ['radar-absorbent-materials', (level) => ({ signature: level })],
]);

/** Safety equipment, by the id of its modification and as a row's notes have it. */
const SAFETY = { apps: ['apps', /\bAPPS\b/], crashCage: ['crash-cages', /crash cage/i] } as const;

export function safetyOf(row: Tree): Values {
  const ids = all(row, 'vehicleMods').map((mod) => text(mod, 'id'));
  const has = ([id, words]: readonly [string, RegExp]): boolean => ids.includes(id) || words.test(text(row, 'Notes'));
  return Object.fromEntries(keysOf(SAFETY).map((key) => [key, has(SAFETY[key]) || undefined]));
}

/** The generator never counts modifications into the row. */
export function applyMods(ratings: Ratings, row: Tree, name: string, edition: string, notes: string[]): void {
  const left: string[] = [];
  for (const mod of all(row, 'vehicleMods')) {
    const id = text(mod, 'id');
    const change = MODS.get(id);
    const counted =
      change || isDispenser(id) || (edition === 'sr3' && Object.values(SAFETY).some(([one]) => one === id));
    if (!counted && isNamed(VEHICLE_MODS(id))) left.push(text(mod, 'name', 'id') || 'a modification');
    const level = integer(mod, 'rating') || integer(mod, 'levelCount') || 1;
    const changes = change?.(level, ratings) ?? {};
    for (const key of keysOf(ratings)) {
      if (key === 'stallSpeed') continue;
      ratings[key] += changes[key] ?? 0;
    }
  }
  notes.push(...noteOn(`${name}, not counted`, left));
  for (const key of keysOf(ratings)) if (key !== 'stallSpeed') ratings[key] = Math.max(0, ratings[key]);
}
