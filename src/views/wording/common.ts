/** The facts that the engine tells in every edition. */

import type { CommonFact, CommonFactOf, FieldValue, SummaryKind } from '../../rules/engine/chase/facts.ts';
import { showValue } from '../../rules/engine/chase/values.ts';
import { showCue } from '../../rules/engine/opposition/cue.ts';
import { capital, kebab, list, signed } from '../../rules/words.ts';
import { CREW_WORDING } from './crew.ts';
import { effectPhrase } from './effects.ts';
import { rungText } from './ladder.ts';
import { MAGIC_WORDING } from './magic.ts';
import type { Names, Wording } from './names.ts';
import { ROAD_WORDING } from './road.ts';
import { verdictText } from './verdict.ts';
import { WAITING_WORDING } from './waiting.ts';

/** "handling 4, skill 3 (assumed)". */
export function valuesText(values: readonly FieldValue[]): string {
  return values
    .map(({ key, value, assumed }) => `${kebab(key)} ${showValue(value)}${assumed ? ' (assumed)' : ''}`)
    .join(', ');
}

function inputText({ input, seats = [], user = '', what = '', turn }: CommonFactOf<'input'>, names: Names): string {
  const who = names.list(seats);
  const texts: Record<SummaryKind, string> = {
    start: 'start',
    add: `add ${who}`,
    reserve: `reserve ${who}`,
    reveal: 'reveal NPCs',
    discard: `remove ${who} from the reserve`,
    ride: `a passenger for ${who}`,
    leave: `${who} leaves`,
    remove: `remove ${who}`,
    appoint: `appoint ${names.user(user)} as GM`,
    dismiss: `dismiss ${names.user(user)} as GM`,
    set: `set ${kebab(what)}`,
    orders: `orders for ${who}`,
    damage: `damage for ${who}`,
    modifier: `modifier for ${who}`,
    effect: `effect for ${who}`,
    link: 'save a seat',
    route: 'a change to the route',
    hazard: 'the hazard for the next turn',
    'next-terrain': 'terrain for the next turn',
    next: turn ? `Next turn, after turn ${turn}` : 'Begin',
    rung: 'the fitting of the opposition',
    skip: 'skip',
    hold: `a move held for ${who}`,
    withdraw: `taking back what was held for ${who}`,
    timeout: 'patience runs out',
    act: `${what} by ${who}`,
    answer: seats.length > 0 ? `an answer by ${who}` : 'an answer to a prompt',
    test: `/${what}, outside the chase`,
    undo: 'undo',
    end: 'end',
  };
  return texts[input];
}

export function surpriseDeed({ surprised }: CommonFactOf<'surprise-test'>): string {
  return surprised ? 'is surprised: acts later (-10 initiative), with no Combat Pool this turn' : 'is not surprised';
}

const FORFEITS = { pass: 'passes', done: 'is done for this turn', other: 'does something else' };

export const COMMON_WORDING: Wording<CommonFact> = {
  ...CREW_WORDING,
  ...WAITING_WORDING,
  ...ROAD_WORDING,
  input: inputText,
  text: ({ text, working }) => working ?? text,
  remark: ({ person, text }, names) => `${person === undefined ? 'Note' : names.of(person)}: ${text}`,

  joined({ person, vehicle, side, cued }, names) {
    const joins = `joins the ${side ? `${side} side` : 'race'}`;
    if (!cued) return `${names.seat(person, vehicle)} ${joins}`;
    return `${side === 'pursuing' ? 'Backup arrives' : 'Out of nowhere'}: ${names.of(vehicle)} ${joins}`;
  },
  described: ({ vehicle, values }, names) => `${names.of(vehicle)}: ${valuesText(values)}`,
  reserved: ({ vehicle, cue }, names) =>
    `${names.of(vehicle)} waits in reserve${cue === undefined ? ' until /chase reveal' : `, and joins ${showCue(cue)}`}`,
  'surprise-test': (fact, names) => `${names.of(fact.person)} ${surpriseDeed(fact)}`,
  'called-ahead': ({ person, target }, names) =>
    `${names.of(person)} calls ahead: a spike strip awaits ${names.of(target)} next turn`,
  'falls-back': ({ vehicle }, names) => `${names.of(vehicle)} is too damaged to stay close, and falls back to tail`,
  'tire-shot': ({ vehicle, modifier }, names) => `${names.of(vehicle)} loses a tire and drives worse (+${modifier} TN)`,
  'response-raised': () => 'The law is under attack, and from here on shoots to kill',
  discarded: ({ vehicle }, names) => `${names.of(vehicle)} is removed from the reserve`,
  rides: ({ person, vehicle, crowd }, names) =>
    `${names.of(person)} rides in ${names.of(vehicle)}${crowd ? `. That makes ${crowd} on one bike, if the GM allows it` : ''}`,
  removed: ({ seats }, names) => `${names.list(seats)} ${seats.length > 1 ? 'are' : 'is'} out of the chase`,
  left: ({ person, vehicle }, names) => `${names.seat(person, vehicle)} gives up the chase`,
  appointed: ({ user, gm }, names) => `${names.user(user)} is ${gm ? 'now' : 'no longer'} a GM of this chase`,

  'field-set'({ user, key, seats, working }, names) {
    const value = working && ` to ${working.names ? names.of(Number(working.value)) : showValue(working.value)}`;
    return `${names.user(user)} sets ${kebab(key)}${value ?? ''} for ${names.list(seats)}`;
  },
  'chase-set': ({ user, key, was, value }, names) =>
    `${names.user(user)} sets ${kebab(key)}: ${showValue(was)} -> ${showValue(value)}`,
  'standing-order': ({ person, key, value, cost }, names) =>
    `${names.of(person)}: ${kebab(key)} ${showValue(value)}${cost ? `, as a ${capital(cost)} Action` : ''}`,
  modified({ holder, label, over, working }, names) {
    const value = working ? ` ${signed(working.value)}` : '';
    return `${names.of(holder)}: ${label}${over ? ' no longer applies' : value}`;
  },
  'next-terrain': ({ terrain }) => `The next turn is in ${terrain} terrain`,
  rung: rungText,
  skipped: ({ people, gm }, names) =>
    `Skipped: ${list([...people.map((id) => names.of(id)), ...(gm ? ['the GM'] : [])])}`,

  'death-ruled': ({ person, dies }, names) => `${names.of(person)} ${dies ? 'dies' : 'is left dying, but alive'}`,
  jumped({ person, vehicle, from }, names) {
    const left = from === undefined ? '' : `. ${names.of(from)} is on autopilot`;
    return `${names.of(person)} takes control of ${names.of(vehicle)}${left}`;
  },
  forfeited: ({ person, how }, names) => `${names.of(person)} ${FORFEITS[how]}`,

  'effect-given': ({ targets, label, working }, names) =>
    `${label} on ${names.list(targets)}${working ? `: ${effectPhrase(working.effect)}` : ''}`,
  'effect-ended': ({ holder, label }, names) => `${label} on ${names.of(holder)} is over`,
  'no-effect': ({ target }, names) => `It has no effect on ${names.of(target)}`,
  'new-stance': ({ vehicle, stance }, names) => `${names.of(vehicle)} now has the stance ${stance}`,

  ...MAGIC_WORDING,

  'one-sided': ({ empty }) =>
    `${empty ? `Nobody is ${empty}` : 'There is nobody to race against'}. Players can still use /chase join, and the GM /chase add`,
  verdict: ({ verdict }, names) => verdictText(verdict, names),
  reopened: () => 'The chase is on again',
  'reserve-waits': ({ vehicles }, names) => `Still in reserve until /chase reveal: ${names.list(vehicles)}`,
  'reserve-crowded': ({ vehicles }, names) =>
    `Due, but the chase is full: ${names.list(vehicles)}. It comes in once /chase remove has made room`,
  undone({ user, author, summary }, names) {
    const what = summary && (summary.kind === 'text' ? summary.text : inputText(summary, names));
    return `${names.user(user)} undoes${what ? `: ${what}` : ' the last input'}${author ? ` (${names.user(author)})` : ''}`;
  },
  ended: ({ user }, names) => `${names.user(user)} ends the chase`,
};
