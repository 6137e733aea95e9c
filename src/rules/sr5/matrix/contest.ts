/** What every Matrix action shares: the hacker's roll, the defense against it, and the price (SR5 pp. 228-242). */

import { type Part, terms, total } from '../../dice/check.ts';
import { distribution } from '../../dice/odds.ts';
import type { AnyStep } from '../../engine/chase/model.ts';
import { endEffects } from '../../engine/chase/running.ts';
import { rowStep } from '../../engine/crew/rows.ts';
import type { CrewAct, CrewResult, CrewRow } from '../../engine/edition/crew.ts';
import { type Result, refuse } from '../../refusal.ts';
import { resisting } from '../combat/blow.ts';
import { crewTest } from '../crew/rules.ts';
import { type Attribute, attributePart } from '../crew/skills.ts';
import { CRASH } from '../data/tables.ts';
import { type Ask, hitsAsk, pool } from '../dice/checks.ts';
import { skillDice } from '../driver.ts';
import { isOnFoot } from '../driving/vehicle.ts';
import type { Person, Sr5 } from '../schema.ts';
import {
  addMarks,
  deckDefense,
  deckPart,
  firewallOf,
  isDeckBricked,
  MATRIX,
  matrixBoxes,
  noiseParts,
  ownerOf,
  ratingPart,
} from './devices.ts';

export type Act = CrewAct<Sr5>;
type Tell = CrewResult<Sr5>['tell'];

export const SKILL_NAMES = {
  hacking: 'Hacking',
  cybercombat: 'Cybercombat',
  electronicWarfare: 'Electronic Warfare',
} as const;

/** The roll of a Matrix action, and the owner's attribute that defends against it. */
export interface MatrixTest {
  name: string;
  skill: keyof typeof SKILL_NAMES;
  attribute: Attribute;
  limit: 'Attack' | 'Sleaze';
  against?: Attribute;
}

export const NOISE = 'Noise';

export function requireDeck({ seat: { person } }: Act, { skill }: MatrixTest): Result<void> {
  if (isDeckBricked(person)) {
    return refuse(`${person.name}'s deck is bricked. The GM can mend it with /chase set field:deck-damage.`);
  }
  if (skill === 'electronicWarfare' && !person.stats[skill]) {
    return refuse(
      'Electronic Warfare cannot be defaulted. The GM can give it with /chase set field:electronic-warfare.',
    );
  }
}

export function requireOnline({ targetSeat: { vehicle } }: Act): Result<void> {
  if (isOnFoot(vehicle)) return refuse(`${vehicle.name} is on foot, and Wheelman hacks vehicles only. Name one.`);
  if (vehicle.stats.wirelessOff) return refuse(`${vehicle.name} has its wireless off. Name another target.`);
}

function hackerDice({ chase, seat, targetSeat }: Act, { skill, attribute }: MatrixTest, extra?: Part): Part[] {
  const { person } = seat;
  return pool(
    skillDice({ label: SKILL_NAMES[skill], value: person.stats[skill] ?? 0 }, attributePart(person, attribute)),
    extra,
    person.track.hotSim && { label: 'hot-sim', value: MATRIX.hotSim },
    ...noiseParts(chase, seat, targetSeat.vehicle),
  );
}

export function hackerAsk(act: Act, test: MatrixTest, extra?: Part): Ask {
  const { name, limit, attribute, against } = test;
  const dice = hackerDice(act, test, extra);
  const title = against ? `${name} on` : name;
  const check = { title, page: MATRIX.page, dice, limit: [deckPart(act.seat.person, limit)], difficulty: undefined };
  const ask = crewTest(act.chase, act.seat, check);
  ask.target = against && act.target;
  ask.uses = [attribute];
  return ask;
}

function defenseDice({ chase, targetSeat: { vehicle } }: Act, against: Attribute): Part[] {
  const owner = ownerOf(chase, vehicle);
  return terms(firewallOf(chase, vehicle), owner ? attributePart(owner, against) : ratingPart(vehicle));
}

/** A roll of the device itself, which no wound hinders and no Edge helps. */
export function deviceAsk({ targetSeat }: Act, title: string, dice: Part[]): Ask {
  const ask = hitsAsk(targetSeat.person, title, { dice, page: MATRIX.page });
  ask.subject = 'vehicle';
  ask.unmodified = true;
  ask.noLuck = true;
  return ask;
}

export function defenseAsk(act: Act, { against = 'intuition' }: MatrixTest): Ask {
  return deviceAsk(act, 'Firewall', defenseDice(act, against));
}

/** The chance of more hits than the defense, by the dice alone. It is quick enough for a row's `worth`. */
export function bareOdds(act: Act, test: MatrixTest, extra?: Part): number {
  const own = distribution(hackerAsk(act, test, extra).check);
  const theirs = distribution(defenseAsk(act, test).check);
  let [chance, fewer] = [0, 0];
  own.forEach((share, hits) => {
    chance += share * fewer;
    fewer += theirs[hits] ?? 0;
  });
  return chance;
}

/** A hacker holds back once the defense's usual hits could bring the Overwatch Score to its end. */
export function caution(act: Act, test: MatrixTest): number {
  const left = MATRIX.convergence - (act.seat.person.track.overwatch ?? 0);
  return left <= total(defenseDice(act, test.against ?? 'intuition')) / 2 ? 0.3 : 1;
}

function dumpshock(person: Person): AnyStep<Sr5>[] {
  if (!person.track.hotSim) return [];
  const firewall = deckPart(person, 'Firewall');
  return [{ kind: 'feedback', person: person.id, dv: CRASH.dumpshockDv, physical: true, firewall, dumpshock: true }];
}

function damageDeck(person: Person, boxes: number, tell: Tell): void {
  const length = matrixBoxes(person.stats.deck ?? 0);
  const to = Math.min(length, (person.track.deckDamage ?? 0) + boxes);
  person.track.deckDamage = to;
  if (to === length) person.track.marks = undefined;
  tell({
    kind: 'matrix-damage',
    device: person.id,
    deck: true,
    boxes,
    to,
    bricked: to === length,
    working: { length },
  });
}

/** Jamming lasts until the deck acts again. */
export function endNoise({ chase, seat: { person } }: Act): void {
  if (!person.track.noise) return;
  person.track.noise = undefined;
  endEffects(chase, ({ label, keeping }) => label === NOISE && keeping?.keeper === person.id);
}

function fail(act: Act, { limit }: MatrixTest, margin: number, tell: Tell): void {
  const { person } = act.seat;
  const owner = limit === 'Sleaze' ? ownerOf(act.chase, act.targetSeat.vehicle) : undefined;
  const boxes = limit === 'Attack' ? margin : 0;
  tell({ kind: 'matrix-failed', person: person.id, vehicle: act.target, alerted: limit === 'Sleaze' });
  if (owner) addMarks(owner, person, 1);
  if (boxes > 0) damageDeck(person, boxes, tell);
}

/** Counts what an opposed action costs, whether it worked or not. */
export function payPrice(act: Act, test: MatrixTest, { hits, rivalHits, tell }: CrewResult<Sr5>): AnyStep<Sr5>[] {
  const { person } = act.seat;
  endNoise(act);
  if (hits <= rivalHits) fail(act, test, rivalHits - hits, tell);
  const score = (person.track.overwatch ?? 0) + rivalHits;
  person.track.overwatch = score;
  if (rivalHits > 0) tell({ kind: 'matrix-overwatch', person: person.id, by: rivalHits, score });
  if (isDeckBricked(person)) return dumpshock(person);
  return score >= MATRIX.convergence ? [rowStep(CONVERGENCE, act, {}, act.seat.vehicle.id)] : [];
}

/** Being dumped restarts the deck, so its Overwatch Score begins again. */
export const CONVERGENCE: CrewRow<Sr5> = {
  name: 'Convergence',
  roll({ seat: { person } }) {
    const { convergenceDv: dv, page } = MATRIX;
    const ask = hitsAsk(person, `Deck resists DV ${dv}`, { dice: deckDefense(person), page });
    return { ...ask, ...resisting(dv), subject: 'person', stakes: 'harm' };
  },
  after({ seat: { person } }, { hits, tell }) {
    tell({ kind: 'matrix-converged', person: person.id });
    damageDeck(person, Math.max(0, MATRIX.convergenceDv - hits), tell);
    person.track.marks = undefined;
    person.track.overwatch = 0;
    return dumpshock(person);
  },
};
