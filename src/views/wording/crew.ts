/** The facts of the crew's actions, magic aside. */

import type { CrewFact, CrewFactOf } from '../../rules/crew/facts.ts';
import { capital, count } from '../../rules/words.ts';
import type { Names, Wording } from './names.ts';

const boxesText = (boxes: number): string => count(boxes, 'box', 'boxes');

function spotted({ person, vehicle, by, unit }: CrewFactOf<'crew-spotted'>, names: Names): string {
  if (by === 0) return `${names.of(person)} sees nothing that helps`;
  const gain = unit === 'dice' ? count(by, 'die', 'dice') : count(by, 'success', 'successes');
  return `${names.of(person)} spots: +${gain} for ${names.of(vehicle)}`;
}

function eased({ person, vehicle, worked, grade }: CrewFactOf<'crew-eased'>, names: Names): string {
  if (!worked) return `${names.of(person)} finds no way past the hazard`;
  const left = !grade ? 'needs no test' : `has only ${grade === 'hard' ? 'a' : 'an'} ${capital(grade)} test`;
  return `${names.of(person)} finds a way: ${names.of(vehicle)} ${left}`;
}

const DROPPED = { smoke: 'lays smoke', oil: 'drops oil', strips: 'drops a spike strip' };

function firstAid({ person, patient, worked, boxes }: CrewFactOf<'crew-first-aid'>, names: Names): string {
  const [medic, whom] = [names.of(person), person === patient ? 'their own wounds' : names.of(patient)];
  if (!worked) return `${medic} can do nothing for ${whom}`;
  if (boxes === undefined) return `${medic} treats ${whom}: the wound modifier is 1 less`;
  const rest = boxes > 1 ? `: ${boxesText(boxes)} will heal, one for each turn with a /crew aid` : '';
  return `${medic} treats ${whom}${rest}`;
}

export function burstDeed({ target, meters }: CrewFactOf<'crew-grenade'>, names: Names): string {
  return `bursts ${meters ? `${meters} m from` : 'right on'} ${names.of(target)}`;
}

function grenade(fact: CrewFactOf<'crew-grenade'>, names: Names): string {
  const thrower = names.of(fact.person);
  return fact.meters === undefined
    ? `${thrower} lobs a grenade at ${names.of(fact.target)}`
    : `${thrower}'s grenade ${burstDeed(fact, names)}`;
}

function host({ person, vehicle, how }: CrewFactOf<'crew-host'>, names: Names): string {
  if (how === 'failed') return `The traffic host shuts ${names.of(person)} out`;
  return how === 'lights'
    ? `${names.of(person)} turns the lights against ${names.of(vehicle)}`
    : `${names.of(person)} clears the hazard for ${names.of(vehicle)}`;
}

const FULL_SIGNAL = 10;

function signal({ person, vehicle, boxes, filled }: CrewFactOf<'crew-signal'>, names: Names): string {
  if (boxes === 0) return `${names.of(vehicle)}'s link holds against ${names.of(person)}`;
  return filled >= FULL_SIGNAL
    ? `${names.of(person)} cuts ${names.of(vehicle)}'s link, and it is left to its autopilot`
    : `${names.of(person)} jams ${names.of(vehicle)}: ${filled} of ${FULL_SIGNAL} signal boxes are filled`;
}

/** What one, two and three marks allow. */
const MARKS_ALLOW = ['One more opens its brakes', 'That opens its brakes', 'That allows crashing it'];

function marked({ person, vehicle, marks, steered }: CrewFactOf<'matrix-marks'>, names: Names): string {
  const special = { rigger: 'That makes it easier to fry', autopilot: marks === 1 && 'That allows false orders to it' };
  const allows = (steered && special[steered]) || MARKS_ALLOW[marks - 1];
  return `${names.of(person)} has access to ${names.of(vehicle)} (${count(marks, 'mark')}). ${allows}`;
}

function matrixFailed({ person, vehicle, alerted }: CrewFactOf<'matrix-failed'>, names: Names): string {
  const price = alerted ? ', and is marked' : '';
  return `${names.of(person)} fails to hack ${names.of(vehicle)}${price}`;
}

function matrixDamage(
  { device, deck, boxes, to, bricked, working }: CrewFactOf<'matrix-damage'>,
  names: Names,
): string {
  const what = deck ? `${names.of(device)}'s deck` : names.of(device);
  if (bricked) return `${what} is bricked`;
  if (boxes === 0) return `${what} takes no Matrix damage`;
  return `${what} takes ${boxesText(boxes)} of Matrix damage${working ? ` (${to}/${working.length})` : ''}`;
}

const CONTROLLED = {
  unlock: (name: string) => `wipes ${name}'s sensor locks`,
  brake: (name: string) => `slams on ${name}'s brakes`,
  swerve: (name: string) => `wrenches ${name}'s steering`,
  spoof: (name: string) => `sends ${name} a false order`,
};

export const CREW_WORDING: Wording<CrewFact> = {
  'crew-spotted': spotted,
  'crew-eased': eased,
  'crew-dropped': ({ vehicle, what, caught }, names) =>
    `${names.of(vehicle)} ${DROPPED[what]}${caught.length > 0 ? ` in front of ${names.list(caught)}` : ''}`,
  'crew-first-aid': firstAid,
  'crew-repair': ({ person, vehicle, worked }, names) =>
    worked
      ? `${names.of(person)} patches ${names.of(vehicle)} up: its damage modifier is 1 less`
      : `${names.of(person)} cannot patch ${names.of(vehicle)} up on the move`,
  'crew-grenade': grenade,
  'crew-grenade-wide': ({ person, target }, names) => `${names.of(person)}'s grenade falls wide of ${names.of(target)}`,
  'crew-harmless': ({ target }, names) => `The blast does nothing to ${names.of(target)}`,
  'crew-improvised': ({ person, target, worked }, names) =>
    `${names.of(person)} tries it${target === undefined ? '' : ` on ${names.of(target)}`}, and the dice ${worked ? 'are good' : 'fail'}`,
  'crew-ruling': ({ person }, names) => `The GM rules that ${names.of(person)}'s idea changes nothing`,

  'crew-host': host,
  'crew-signal': signal,

  'matrix-marks': marked,
  'matrix-failed': matrixFailed,
  'matrix-overwatch': ({ by, score }) => `Overwatch +${by}, to ${score}`,
  'matrix-spiked': ({ person, vehicle, working }, names) =>
    `${names.of(person)} spikes ${names.of(vehicle)}${working ? `, at DV ${working.dv}` : ''}`,
  'matrix-damage': matrixDamage,
  'matrix-controlled': ({ person, vehicle, order }, names) =>
    `${names.of(person)} ${CONTROLLED[order](names.of(vehicle))}`,
  'matrix-noise': ({ person, noise }, names) =>
    noise > 0
      ? `${names.of(person)} floods the air with Noise ${noise}, until the deck acts again`
      : `${names.of(person)} makes no Noise worth the name`,
  'matrix-converged': ({ person }, names) =>
    `The grid's watchers find ${names.of(person)}, who is dumped, located, and loses every mark`,
};
