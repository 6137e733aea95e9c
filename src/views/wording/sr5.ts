/** The facts that SR5 tells. */

import { CRASH, DICE, LOST, SURPRISE } from '../../rules/sr5/data/tables.ts';
import { showCode } from '../../rules/sr5/data/weapons.ts';
import { rangeName } from '../../rules/sr5/driving/links.ts';
import type { Fact, FactOf, Interrupt, RollResult, VehicleNews } from '../../rules/sr5/facts.ts';
import { crashDv, knockoutNote, limitNote } from '../../rules/sr5/text/stakes.ts';
import { capital, count } from '../../rules/words.ts';
import type { Names, Wording } from './names.ts';

const RESULTS: Record<RollResult, string> = {
  'maneuver-fails': 'The maneuver fails',
  'still-uncontrolled': 'Still uncontrolled',
  'keeps-control': 'Keeps control',
  uncontrolled: 'Uncontrolled',
  crashes: 'Crashes',
  'no-crash': 'No crash',
  'range-stays': 'The range stays',
  'no-spare-hit': 'No hit over the threshold, so the range stays',
  'out-of-acceleration': 'Acceleration allows no more this turn',
  'hangs-on': 'Hangs on at Extreme',
  'stunt-works': 'Pulls it off: each pursuer must follow or drop back',
  'stunt-fails': 'Uncontrolled, and slowing',
  'glitch-for-gm': 'The GM decides whether the glitch is a crash',
  'no-damage': 'No damage',
  'wreck-crashes': 'The wreck crashes',
  unhurt: 'Unhurt',
  'keeps-nerve': 'Keeps their nerve',
  'not-surprised': 'Not surprised',
  surprised: `Surprised: initiative -${SURPRISE.initiative}, and no defense until their next action`,
  'no-lock': 'No lock',
  'earlier-lock-holds': 'The earlier lock holds',
  'breaks-lock': 'Breaks the lock',
  'lock-holds': 'The lock holds',
};

const UNCONTROLLED = `uncontrolled: ${DICE.uncontrolled} dice for all aboard`;

const NEWS: Record<VehicleNews, (name: string) => string> = {
  lost: (name) => `${name} is out of the chase`,
  escaped: (name) => `${name} gets away`,
  stops: (name) => `${name} stops`,
  'engine-dies': (name) => `The engine of ${name} dies, and it stops`,
  'out-of-sight': (name) => `${name} is lost from sight`,
  'locks-break': (name) => `Every lock on ${name} breaks`,
  'keeps-ranges': (name) => `No range of ${name} changes`,
  'must-drive': (name) => `With no action spent on driving, ${name} ends the turn ${UNCONTROLLED}`,
  undriven: (name) => `Nobody drove ${name}, so it is ${UNCONTROLLED}`,
  autopilot: (name) => `The autopilot of ${name} takes over and follows the traffic`,
  runaway: (name) =>
    `${name} has no Pilot to take over. It is a runaway, until someone regains control or the GM crashes or stops it`,
  'pulls-over': (name) => `Nobody in ${name} is conscious, so its autopilot pulls over`,
};

const GM_ONLY = {
  speed: "A ram is at the vehicle's own speed, unless the GM gives a closing speed",
  distance: "A shorter distance than the chase's is for the GM to give",
  difficulty: 'An easier difficulty is for the GM to give',
};

const PASSED = { maneuver: 'The maneuver works', crash: 'No crash', control: 'Back under control' };

export const INTERRUPTS: Record<Interrupt, string> = {
  'evasive-driving': 'Evasive Driving',
  'full-defense': 'Full Defense',
  dodge: 'Dodge',
};

const EDGE_USES = { blitz: 'to Blitz', seize: 'to Seize the Initiative', surprise: 'and can react after all' };

/** The vehicle of a test outside a chase may have no name, and then it opens a sentence as "The vehicle". */
function subjectName(vehicle: number, names: Names): string {
  return names.of(vehicle).replace(/^the vehicle$/, capital);
}

function rangeText({ pursuer, quarry, by, from, to }: FactOf<'sr5-range'>, names: Names): string {
  if (from === to) return `Stays at ${rangeName(from)}`;
  const subject = {
    pursuer: `Range to ${names.of(quarry)}`,
    quarry: names.of(pursuer),
    follower: 'Drops back',
    effect: `${names.of(pursuer)} to ${names.of(quarry)}`,
  };
  return `${subject[by]}: ${rangeName(from)} -> ${to >= LOST ? 'past Extreme' : rangeName(to)}`;
}

function woundsText(fact: FactOf<'sr5-wounds'>, names: Names): string {
  const { person, monitor, boxes, from, to, overflow, penalty, state, given, working } = fact;
  const lead = given ? `${names.of(person)}: ${capital(monitor)}` : `Takes ${boxes} ${capital(monitor)}:`;
  return [
    `${lead} ${from} -> ${to}${working ? ` of ${working.length}` : ''} boxes`,
    overflow > 0 && `${overflow} overflowing into Physical`,
    state ?? (penalty > 0 && `wounds -${penalty}`),
  ]
    .filter(Boolean)
    .join(', ');
}

export const SR5_WORDING: Wording<Fact> = {
  'sr5-result': ({ result }) => RESULTS[result],
  'sr5-vehicle': ({ vehicle, news }, names) => NEWS[news](names.of(vehicle)),
  'sr5-gm-only': ({ option }) => GM_ONLY[option],

  'sr5-test-passed': ({ purpose, net }) => `${PASSED[purpose]}, with ${count(net, 'net hit')}`,
  'sr5-limit-too-low': limitNote,
  'sr5-gm-may-rule': ({ working }) =>
    `The GM may rule a loss of control, or a crash${working ? ` at ${crashDv(working)}` : ''}`,
  'sr5-drives': ({ person }, names) => `${names.of(person)} just drives, and keeps control`,
  'sr5-passes': ({ person }, names) => `${names.of(person)} passes`,
  'sr5-takes-wheel': ({ person, vehicle }, names) => `${names.of(person)} takes the wheel of ${names.of(vehicle)}`,
  'sr5-speed': ({ vehicle, from, to }, names) => `${names.of(vehicle)}: ${from} -> ${to} m/turn`,
  'sr5-boards': ({ person, vehicle, way }, names) =>
    `${names.of(person)} gets ${way === 'out' ? 'out of' : 'into'} ${names.of(vehicle)}${way === 'wheel' ? ' and takes the wheel' : ''}`,

  'sr5-range': rangeText,
  'sr5-overtakes': ({ pursuer, quarry, by }, names) =>
    `${by === 'effect' ? `${names.of(pursuer)} overtakes` : 'Overtakes'} ${names.of(quarry)} and leads`,
  'sr5-loses': ({ quarry }, names) => `Loses ${names.of(quarry)}`,
  'sr5-cut-off': ({ target, net }, names) =>
    net > 0 ? `Cuts ${names.of(target)} off, with ${count(net, 'net hit')}` : `${names.of(target)} slips by`,
  'sr5-ram-hit'({ vehicle, target, net, working }, names) {
    if (!working) return `Hits ${names.of(target)} with ${count(net, 'net hit')}`;
    return `Hits with ${count(net, 'net hit')}: DV ${working.dv} to ${names.of(target)}, DV ${working.rammerDv} to ${names.of(vehicle)}`;
  },
  'sr5-crash': ({ vehicle, working }, names) =>
    `${subjectName(vehicle, names)} crashes${working ? `: DV ${working.body} (its Body, at any speed), AP ${CRASH.ap}` : ''}`,

  'sr5-entered-hits': ({ hits }) => `Against ${count(hits, 'hit')} rolled at the table`,
  'sr5-miss': ({ target, graze }, names) => `${graze ? 'Only grazes' : 'Misses'} ${names.of(target)}`,
  'sr5-shot-hit': ({ target, net, working }, names) =>
    `Hits ${names.of(target)} with ${count(net, 'net hit')}${working ? `: ${showCode(working)}` : ''}`,
  'sr5-part-destroyed': ({ part, flatTires }) =>
    part === 'tire' ? `Shoots out a tire: it drives worse (${DICE.flatTire * flatTires} dice)` : `Destroys the ${part}`,
  'sr5-unharmed'({ vehicle, why, working }, names) {
    const armor = working ? `DV ${working.dv} does not get through Armor ${working.armor}` : 'its Armor holds';
    return `${subjectName(vehicle, names)} is unharmed: ${why === 'stun' ? 'vehicles ignore Stun damage' : armor}`;
  },
  'sr5-damage': ({ vehicle, boxes, from, to, length, given }, names) =>
    `${given ? names.of(vehicle) : `Takes ${count(boxes, 'box', 'boxes')}`}: ${from} -> ${to} of ${length} boxes${to === length ? ', wrecked' : ''}`,
  'sr5-handling': ({ working }) => (working ? `Handling ${working.from} -> ${working.to}` : 'Its Handling changes'),
  'sr5-wounds': woundsText,
  'sr5-knockout': ({ hits }) => knockoutNote(hits),
  'sr5-shaken': ({ dice }) => `Shaken: -${count(dice, 'die', 'dice')} for this turn and ${dice} more`,
  'sr5-dumped': ({ working }) =>
    `Dumped: ${DICE.dumpshock} dice${working ? ` for ${count(working.minutes, 'minute')}` : ''}`,

  'sr5-interrupt': ({ interrupt, from, to }) => `${INTERRUPTS[interrupt]}: initiative ${from} -> ${to}`,
  'sr5-evades': ({ person, interrupt, from, to, working }, names) =>
    `${names.of(person)}: ${INTERRUPTS[interrupt]}, ${working ? `+${count(working.dice, 'die', 'dice')}` : 'more dice'} to defend this turn, initiative ${from} -> ${to}`,
  'sr5-detects'({ found, target }, names) {
    if (!found) return 'Detects nothing';
    return `Detects ${target === undefined ? 'it' : names.of(target)}`;
  },
  'sr5-locked': ({ target, hits }, names) =>
    `Locked on: ${names.of(target)} defends against mounted weapons with ${count(hits, 'die', 'dice')} less`,

  'sr5-edge-spent': ({ person, on, working }, names) =>
    `${names.of(person)} spends Edge ${EDGE_USES[on]}${working ? `: ${working.left} left` : ''}`,
  'sr5-no-edge': ({ person }, names) => `${names.of(person)} has no Edge left to spend on initiative`,
};
