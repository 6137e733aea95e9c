/** The story of the facts that SR5 tells. */

import { DICE, LOST } from '../../../rules/sr5/data/tables.ts';
import { rangeName } from '../../../rules/sr5/driving/links.ts';
import type { Fact, FactOf, RollResult } from '../../../rules/sr5/facts.ts';
import { capital, count } from '../../../rules/words.ts';
import { INTERRUPTS, SR5_WORDING } from '../sr5.ts';
import {
  type Beat,
  boxesFilled,
  clause,
  hasCause,
  itSuffers,
  keepsControl,
  type Moment,
  noDamage,
  personSuffers,
  type Story,
  shotHits,
  shotMisses,
  untold,
  vehicleSuffers,
} from './beats.ts';
import { isFallingBack } from './common.ts';

const UNCONTROLLED = `is out of control (${DICE.uncontrolled} dice for all aboard)`;

const RESULTS: Record<RollResult, (moment: Moment) => Beat | Beat[]> = {
  'maneuver-fails': ({ driver }) => clause(driver, 'fails the maneuver'),
  'still-uncontrolled': ({ vehicle }) => clause(vehicle, 'is still out of control'),
  'keeps-control': ({ driver }) => keepsControl(driver),
  uncontrolled: ({ vehicle }) => clause(vehicle, UNCONTROLLED),
  crashes: ({ vehicle }) => clause(vehicle, 'crashes'),
  'no-crash': ({ driver }) => keepsControl(driver),
  'range-stays': ({ driver }) => clause(driver, 'gains no ground'),
  'no-spare-hit': ({ driver, own }) => clause(driver, own ? 'is one hit short of gaining ground' : 'gains no ground'),
  'out-of-acceleration': untold,
  'hangs-on': ({ driver }) => clause(driver, 'hangs on', { relief: true }),
  'stunt-works': ({ driver }) => clause(driver, 'pulls off a stunt'),
  'stunt-fails': ({ driver, vehicle }) => [clause(driver, 'botches a stunt'), clause(vehicle, UNCONTROLLED)],
  'glitch-for-gm': () => 'The GM decides whether the glitch is a crash',
  'no-damage': ({ names, roller }) => (roller ? noDamage(names, roller.vehicle) : []),
  'wreck-crashes': ({ vehicle }) => clause(vehicle, 'crashes'),
  unhurt: (moment) => (moment.roller ? personSuffers(moment, moment.roller.person) : []),
  'keeps-nerve': ({ own, person }) => (own ? clause(person, 'stays calm') : []),
  'not-surprised': ({ person }) => clause(person, 'is not surprised'),
  surprised: ({ person }) => clause(person, 'is surprised, with no defense until their next action'),
  'no-lock': ({ person }) => clause(person, 'gets no lock'),
  'earlier-lock-holds': ({ person }) => clause(person, 'keeps the earlier lock'),
  'breaks-lock': ({ driver }) => clause(driver, 'breaks the lock'),
  'lock-holds': ({ driver }) => clause(driver, 'fails to break the lock'),
};

const NEWS_DEEDS: Partial<Record<FactOf<'sr5-vehicle'>['news'], string>> = {
  lost: 'is out of the chase',
  'engine-dies': 'rolls to a halt',
};

const PASSED = { maneuver: 'makes the maneuver', crash: 'keeps control', control: 'regains control' };

/** It is always the pursuer that is said to move, unless the quarry's roll has just gained it ground. */
function rangeBeats({ pursuer, by, from, to }: FactOf<'sr5-range'>, moment: Moment): Beat[] {
  if (isFallingBack(pursuer, moment)) return [];
  const { names, driver } = moment;
  const range = to >= LOST ? 'past Extreme' : `to ${rangeName(to)} range`;
  const closing = to < from ? `closes ${range}` : `drops ${range}`;
  const holding = by === 'follower' ? 'keeps up' : `stays at ${rangeName(to)} range`;
  const moves = clause(names.of(pursuer), to === from ? holding : closing);
  const leads = clause(driver, 'breaks away');
  return by === 'quarry' && to > from ? [leads, moves] : [moves];
}

function woundBeats(fact: FactOf<'sr5-wounds'>, moment: Moment): Beat | Beat[] {
  const { person, monitor, boxes, penalty, state, given } = fact;
  if (given && !hasCause(moment)) return SR5_WORDING['sr5-wounds'](fact, moment.names);
  if (fact.to < fact.from) return clause(moment.names.of(person), `heals to ${fact.to} ${capital(monitor)}`);
  const slowed = penalty > 0 && !state && !moment.npc ? ` (-${count(penalty, 'die', 'dice')})` : '';
  const taken = personSuffers(moment, person, `${boxes} ${capital(monitor)}${slowed}`);
  return state ? [taken, clause(taken.subject, `is ${state}`)] : taken;
}

function damageBeats(fact: FactOf<'sr5-damage'>, moment: Moment): Beat | Beat[] {
  if (fact.given && !hasCause(moment)) return SR5_WORDING['sr5-damage'](fact, moment.names);
  return vehicleSuffers(moment.names, fact.vehicle, boxesFilled(fact, fact.boxes), fact);
}

export const SR5_STORY: Story<Fact> = {
  'sr5-result': ({ result }, moment) => RESULTS[result](moment),
  'sr5-vehicle'(fact, { names }) {
    const deed = NEWS_DEEDS[fact.news];
    return deed ? clause(names.of(fact.vehicle), deed) : SR5_WORDING['sr5-vehicle'](fact, names);
  },
  'sr5-test-passed': ({ purpose }, { driver }) => clause(driver, PASSED[purpose], { relief: true }),
  'sr5-limit-too-low': (fact, { own, names }) => (own ? SR5_WORDING['sr5-limit-too-low'](fact, names) : []),

  'sr5-speed'({ vehicle, from, to }, { names }) {
    const change = to > from ? 'speeds up to' : 'slows to';
    return clause(names.of(vehicle), to === 0 ? 'stops' : `${to === from ? 'stays at' : change} ${to} m/turn`);
  },

  'sr5-range': rangeBeats,
  'sr5-overtakes': ({ pursuer, quarry }, { names }) =>
    clause(names.of(pursuer), `takes the lead from ${names.of(quarry)}`),
  'sr5-loses': ({ pursuer, quarry }, { names }) => clause(names.of(pursuer), `loses ${names.of(quarry)}`),
  'sr5-cut-off': ({ target, net }, { names, driver }) =>
    clause(driver, `${net > 0 ? 'cuts' : 'fails to cut'} off ${names.of(target)}`),
  'sr5-ram-hit': ({ target }, { names, driver }) => clause(driver, `rams ${names.of(target)}`, { strikes: target }),
  'sr5-crash': ({ vehicle }, { names }) => clause(names.of(vehicle), 'crashes'),

  'sr5-entered-hits': untold,
  'sr5-miss'({ target, graze }, moment) {
    // A ram's miss is the only one that says nothing of a graze.
    if (graze === undefined) return clause(moment.driver, `fails to ram ${moment.names.of(target)}`);
    return shotMisses({ ...shooterOf(moment), target }, graze ? 'only grazes' : 'misses');
  },
  'sr5-shot-hit': ({ target }, moment) => shotHits({ ...shooterOf(moment), target }),
  'sr5-part-destroyed': ({ vehicle, part, flatTires }, { names }) => {
    const briefly =
      part === 'tire' ? `a tire is out (drives worse, ${DICE.flatTire * flatTires} dice)` : `the ${part} is gone`;
    return clause(names.of(vehicle), `loses a ${part}`, { suffers: itSuffers(vehicle, briefly) });
  },
  'sr5-unharmed'({ vehicle, why }, { names }) {
    const briefly = why === 'stun' ? 'vehicles ignore Stun damage' : 'the armor holds';
    const suffers = itSuffers(vehicle, briefly);
    return clause(names.of(vehicle), 'is unharmed', { suffers, harmless: true });
  },
  'sr5-damage': damageBeats,
  'sr5-handling': untold,
  'sr5-wounds': woundBeats,
  'sr5-knockout': untold,
  'sr5-shaken': ({ dice }, { occupant, npc }) =>
    clause(occupant, npc ? 'is shaken' : `is shaken (-${count(dice, 'die', 'dice')})`),
  'sr5-dumped': (_, { occupant }) => clause(occupant, `is dumped out of VR (${DICE.dumpshock} dice)`),

  'sr5-interrupt': ({ interrupt }, { person }) => clause(person, `uses ${INTERRUPTS[interrupt]}`),
  'sr5-evades'({ person, interrupt, from, to, working }, { names }) {
    const dice = working ? `+${count(working.dice, 'die', 'dice')}` : 'more dice';
    return clause(
      names.of(person),
      `gains ${dice} to defend this turn (${INTERRUPTS[interrupt]}, initiative ${to - from})`,
    );
  },
  'sr5-detects': ({ found, target }, { names, person }) =>
    clause(person, found ? `detects ${target === undefined ? 'it' : names.of(target)}` : 'detects nothing'),
  'sr5-locked': ({ target, hits }, { names, person, own }) =>
    clause(
      person,
      `locks on to ${names.of(target)}${own ? `, which loses ${count(hits, 'die', 'dice')} of defense` : ''}`,
    ),
};

/** An attack that was rolled at the table is told with the defender's roll, which has no weapon. */
function shooterOf(moment: Moment): Moment {
  return moment.weapon ? moment : { ...moment, person: 'The attack' };
}
