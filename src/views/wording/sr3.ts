/** The facts that only SR3 tells. */

import { showCode } from '../../rules/classic/combat/monitor.ts';
import type { ClassicFact } from '../../rules/classic/facts.ts';
import { SEARCH_TURNS, SENSORS } from '../../rules/sr3/data/tables.ts';
import type { ShotEffect } from '../../rules/sr3/facts.ts';
import type { Fact, FactOf } from '../../rules/sr3/schema.ts';
import { list } from '../../rules/words.ts';
import type { Names, Wording } from './names.ts';

const DROPPED_OUT = {
  'no-driver': 'rolls to a stop: nobody is fit to drive it',
  'no-contact': `gives up after ${SEARCH_TURNS} turns without contact`,
  engine: 'comes to a stop: its engine is dead',
};

function speedText({ before, after, working }: FactOf<'sr3-speed'>): string {
  if (before === after) return `Speed stays ${before} m/turn`;
  const change = `${before} -> ${after} m/turn`;
  if (!working) return change;
  const { accel, successes, limit } = working;
  const limits = {
    asked: 'the speed asked for',
    ceiling: `the ceiling of ${limit?.at} m/turn`,
    cap: `the cap of ${limit?.at} gained in a turn`,
    standstill: 'a standstill',
  };
  return `${change} (Accel ${accel} × ${successes}${limit ? `, held to ${limits[limit.by]}` : ''})`;
}

function spotText({ result, meters, speed, working }: FactOf<'sr3-spot'>): string {
  const still = `still at ${speed} m/turn`;
  switch (result) {
    case 'stops':
      return `Stops at the point, ${meters} m on: ${speed} -> 0 m/turn`;
    case 'reaches':
      return `Reaches the spot, ${meters} m on, ${still}`;
    case 'short':
      return `${working ? `Makes ${working.reach} m of ${meters}: ${working.missing}` : 'Falls'} short, ${still}`;
    case 'overshoots':
      return `Too fast to stop in ${meters} m: overshoots${working ? ` by ${working.missing} m` : ''}, ${still}`;
  }
}

function ramText({ target, hit, impact }: FactOf<'sr3-ram'>, names: Names): string {
  const what = `${hit ? 'Hits' : 'Misses'} ${target === undefined ? 'the barrier' : names.of(target)}`;
  if (!impact) return what;
  return `${what} ${impact.headOn ? 'head-on at' : 'at a difference of'} ${impact.speed} m/turn: ${showCode(impact)}`;
}

/** Why a hit does nothing. */
export const HARMLESS_HITS: Partial<Record<ShotEffect, string>> = {
  stun: 'Stun does nothing to a vehicle',
  light: 'a Light weapon does nothing to a vehicle',
  armor: 'the armor stops it',
  cover: 'the vehicle stops it',
};

function shotText({ effect, called, faces, working }: FactOf<'sr3-shot-hit'>): string {
  const code = faces ? showCode(faces) : '';
  const effects: Partial<Record<ShotEffect, string>> = {
    ...HARMLESS_HITS,
    'anti-vehicle': called ? `${code} anti-vehicle` : 'anti-vehicle',
    vehicle: `${code} against a vehicle`,
    through: `${code} through the vehicle`,
    direct: called ? code : '',
  };
  const rest = `${effects[effect]}${called && faces ? ', with a level for the called shot' : ''}`;
  return `Hits${working ? ` for ${showCode(working.fired)}` : ''}${rest && `: ${rest}`}`;
}

export const SR3_WORDING: Wording<Exclude<Fact, ClassicFact>> = {
  'sr3-score-bonus': ({ source, bonus }) => `${source === 'escape' ? 'Escape Bonus' : 'Positioning'} +${bonus}`,
  'sr3-dropped-out': ({ vehicle, why }, names) => `${names.of(vehicle)} ${DROPPED_OUT[why]}`,
  'sr3-drive-failed': () => 'The maneuver fails. The GM may call for a Crash Test',
  'sr3-speed': speedText,
  'sr3-overspeed': () => 'Overspeed',
  'sr3-stall': ({ working }) =>
    `Below its stall speed${working ? ` of ${working.stallSpeed}` : ''}: in the air, the GM may call for a Crash Test`,
  'sr3-ram-opening': ({ targets }, names) => `Ram opening on ${names.list(targets)}, for the next action`,
  'sr3-position': ({ gained, bonus }) => (gained ? `Driver Points +${bonus} next turn` : 'No position gained'),
  'sr3-spot': spotText,

  'sr3-hide': ({ result, bonus }) =>
    ({
      hidden: `Contact broken: harder to find (Escape Bonus ${bonus})`,
      'no-better': 'No better hidden than before',
      seen: 'Fails to shake them',
    })[result],
  'sr3-relocate': ({ target, found }, names) =>
    found ? `Contact with ${names.of(target)} regained` : `No sign of ${names.of(target)}`,
  'sr3-contact-broken': ({ vehicle, breaks }, names) =>
    breaks === 'lock'
      ? `No sensor has a lock on ${names.of(vehicle)}`
      : `Its pursuers lose contact with ${names.of(vehicle)}`,

  'sr3-ram': ramText,
  'sr3-pedestrian-hit': ({ speed, onPedestrian, onVehicle }) =>
    `At ${speed} m/turn the pedestrian faces ${showCode(onPedestrian)} and the vehicle ${showCode(onVehicle)}`,
  'sr3-barrier-holds': ({ barrier, limit }) => `Barrier ${barrier} stops anything up to ${limit} m/turn`,
  'sr3-barrier-broken': ({ barrier, impact, before, after }) =>
    `Breaks through Barrier ${barrier}: impact ${showCode(impact)}, ${before} -> ${after} m/turn`,
  'sr3-crash': ({ speed, impact }) => `Crashes: impact ${showCode(impact)}, ${speed} -> 0 m/turn`,
  'sr3-no-crash': ({ coastsFrom }) =>
    `No crash: ${coastsFrom === undefined ? 'keeps control' : `the wreck coasts to a stop, ${coastsFrom} -> 0 m/turn`}`,
  'sr3-spared': ({ vehicle, people }, names) =>
    `No damage reaches ${list(people.map((person) => names.occupant(person, vehicle)))}`,
  'sr3-ejected': ({ person, from, into }, names) =>
    `${names.of(person)} drops out of ${names.of(from)}, back into ${names.of(into)}`,

  'sr3-sensor-contact': ({ detail, working }) =>
    `${SENSORS.contacts[detail]}${working ? `. Range ${working.rangeKm} km (Flux ${working.flux})` : ''}`,
  'sr3-lock': ({ target }, names) => `Sensor lock on ${names.of(target)}`,
  'sr3-jamming': ({ jamming }) =>
    jamming > 0 ? `Sensors jammed: they see worse (+${jamming} TN)` : 'Sensors stay clear',

  'sr3-passenger-limit': ({ person, vehicle, working }, names) =>
    `${names.of(person)} has no opening to attack: Initiative${working ? ` ${working.initiative}` : ''} is above the${working ? ` ${working.driverPoints}` : ''} Driver Points of ${names.of(vehicle)} (passenger-limit)`,
  'sr3-shot-missed': () => 'Misses',
  'sr3-shot-hit': shotText,
  'sr3-dodge': ({ clean, working }) =>
    clean ? 'A clean miss' : `Still hit${working?.successes ? `, but ${working.successes} more to resist with` : ''}`,
  'sr3-tally': ({ attack, working }) => `Attack ${attack}${working ? ` against defence ${working.defence}` : ''}`,
};
