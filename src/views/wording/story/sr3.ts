/** The story of the facts that only SR3 tells. */

import type { ClassicFact } from '../../../rules/classic/facts.ts';
import type { Fact as AnyFact } from '../../../rules/engine/chase/facts.ts';
import { SENSORS } from '../../../rules/sr3/data/tables.ts';
import type { Fact, FactOf } from '../../../rules/sr3/schema.ts';
import { HARMLESS_HITS } from '../sr3.ts';
import { type Beat, clause, keepsControl, type Moment, type Story, shotHits, shotMisses, untold } from './beats.ts';

function speedBeat({ before, after }: FactOf<'sr3-speed'>, { driver }: Moment): Beat {
  if (after === before) return clause(driver, `stays at ${after} m/turn`);
  if (after === 0) return clause(driver, 'stops');
  return clause(driver, `${after > before ? 'speeds up' : 'slows'} to ${after} m/turn`);
}

function spotBeat({ result, meters, speed }: FactOf<'sr3-spot'>, { driver }: Moment): Beat {
  const spot = `the spot ${meters} m on`;
  const deeds = {
    stops: `stops at ${spot}`,
    reaches: `reaches ${spot} at ${speed} m/turn`,
    short: `falls short of ${spot}`,
    overshoots: `overshoots ${spot} at ${speed} m/turn`,
  };
  return clause(driver, deeds[result]);
}

function isCleanDodge(fact: AnyFact): boolean {
  return fact.kind === 'sr3-dodge' && 'clean' in fact && fact.clean === true;
}

export const SR3_STORY: Story<Exclude<Fact, ClassicFact>> = {
  'sr3-drive-failed': (_, { driver }) => [clause(driver, 'fails the maneuver'), 'The GM may call for a Crash Test'],
  'sr3-speed': speedBeat,
  'sr3-overspeed': (_, { driver }) => clause(driver, 'is past top speed'),
  'sr3-stall': (_, { vehicle }) => `${vehicle} is below stall speed: in the air, the GM may call for a Crash Test`,
  'sr3-ram-opening': ({ targets }, { names, driver }) => clause(driver, `lines up a ram on ${names.list(targets)}`),
  'sr3-position'({ gained, bonus }, { driver, own }) {
    if (!gained) return clause(driver, 'gains no position');
    return clause(driver, own ? `drives better next turn (Maneuver Score +${bonus})` : 'gains position');
  },
  'sr3-spot': spotBeat,

  'sr3-hide'({ result, bonus }, { driver }) {
    const deeds = {
      hidden: `shakes them off (harder to find by ${bonus})`,
      'no-better': 'is no better hidden than before',
      seen: 'fails to shake them',
    };
    return clause(driver, deeds[result]);
  },
  'sr3-relocate': ({ target, found }, { names, person }) =>
    clause(person, found ? `finds ${names.of(target)} again` : `finds no sign of ${names.of(target)}`),

  'sr3-ram'({ target, hit, impact }, { names, driver }) {
    const what = target === undefined ? 'the barrier' : names.of(target);
    if (!hit) return clause(driver, `fails to ram ${what}`);
    return clause(driver, `rams ${what}${impact?.headOn ? ' head-on' : ''}`, { strikes: target });
  },
  'sr3-pedestrian-hit': ({ speed }) => `A pedestrian is hit at ${speed} m/turn`,
  'sr3-barrier-holds': (_, { vehicle }) => clause(vehicle, 'hits the barrier'),
  'sr3-barrier-broken': ({ after }, { vehicle }) => clause(vehicle, `comes out the other side at ${after} m/turn`),
  'sr3-crash': ({ speed }, { vehicle }) => clause(vehicle, `crashes at ${speed} m/turn`),
  'sr3-no-crash': ({ coastsFrom }, { vehicle, driver }) =>
    coastsFrom === undefined ? keepsControl(driver) : clause(vehicle, 'coasts to a stop'),
  'sr3-spared': ({ vehicle, people }, { names, npc }) =>
    people.map((person) => clause(names.occupant(person, vehicle), 'is unhurt', { harmless: true, minor: npc })),

  'sr3-sensor-contact'({ detail }, { person, facts }) {
    if (detail === 0) return clause(person, 'gets nothing on the sensors');
    const locks = facts.some(({ kind }) => kind === 'sr3-lock');
    return locks ? [] : clause(person, `gets a ${SENSORS.contacts[detail]?.toLowerCase()}`);
  },
  'sr3-lock': ({ target }, { names, person }) => clause(person, `locks on to ${names.of(target)}`),
  'sr3-jamming': ({ vehicle, jamming }, { names }) =>
    clause(names.of(vehicle), jamming > 0 ? `is jammed: sensors see worse (+${jamming} TN)` : 'has clear sensors'),

  'sr3-passenger-limit': ({ person, vehicle }, { names }) =>
    `${names.of(person)} has no opening to attack: ${names.of(vehicle)} has too few Driver Points`,
  'sr3-shot-missed': (_, moment) => shotMisses(moment),
  'sr3-shot-hit': ({ effect }, moment) =>
    moment.facts.some(isCleanDodge) ? shotMisses(moment) : shotHits(moment, HARMLESS_HITS[effect]),
  'sr3-dodge': ({ clean }, { own, person }) =>
    clean || own ? clause(person, clean ? 'dodges' : 'fails to dodge') : [],
  'sr3-tally': untold,
};
