/** `/crew cast`: what each spell is in every edition. An edition adds its rolls, its figures and its Drain. */

import type { Keeping } from '../engine/chase/effects.ts';
import type { Id } from '../engine/chase/kinds.ts';
import type { AnyStep, Chase, Seat, Vehicle } from '../engine/chase/model.ts';
import { isRemote } from '../engine/chase/skills.ts';
import { keptBy } from '../engine/crew/kept.ts';
import { effectOn } from '../engine/crew/rows.ts';
import type { Shape } from '../engine/edition/actions.ts';
import type { RollAsk, Stakes } from '../engine/edition/asks.ts';
import type { Aim, CrewAct, CrewAction, CrewChoice, CrewRow } from '../engine/edition/crew.ts';
import type { Result } from '../refusal.ts';
import { refuse } from '../refusal.ts';
import { count, list } from '../words.ts';
import type { Magical } from './magician.ts';
import {
  forceChoice,
  forceOf,
  forceOption,
  hasNoMagic,
  isMagician,
  learned,
  requireForce,
  requireSkill,
} from './magician.ts';
import type { SpellName } from './stats.ts';

interface Traits {
  aim: Aim;
  /** The target must be a body that the caster can see, or a vehicle that rolls on the ground. */
  needs?: 'body' | 'wheels';
  sustained?: boolean;
  stakes?: Stakes;
  promise: string;
  reason: string;
}

const AT_A_BODY = { aim: 'enemy person', needs: 'body', stakes: 'attack', reason: 'the driver is in sight' } as const;
const AT_A_VEHICLE = { aim: 'enemy', stakes: 'attack', promise: 'do damage', reason: 'it is in sight' } as const;
const ON_THE_ROAD = { aim: 'enemy', needs: 'wheels', reason: 'it has to drive through' } as const;

const SPELLS = {
  Manabolt: { ...AT_A_BODY, promise: 'wound them' },
  Stunbolt: { ...AT_A_BODY, promise: 'stun them' },
  Powerbolt: AT_A_VEHICLE,
  'Lightning Bolt': AT_A_VEHICLE,
  Flamethrower: AT_A_VEHICLE,
  'Ice Sheet': { ...ON_THE_ROAD, promise: 'crash it' },
  'Physical Barrier': { ...ON_THE_ROAD, promise: 'make it collide' },
  Chaos: { aim: 'enemy person', sustained: true, promise: 'distract them', reason: 'to distract the driver' },
  'Improved Invisibility': { aim: 'friend', sustained: true, promise: 'hide from an enemy', reason: 'to vanish' },
} as const satisfies Record<SpellName, Traits>;

/** One spell in an edition's terms. */
export interface Spell<T extends Magical>
  extends Pick<CrewChoice<T>, 'may' | 'opposes' | 'effects' | 'succeeds' | 'after' | 'worth'> {
  name: SpellName;
  /** A Force, and any other option, at which it works well and seldom drains. */
  sensible(act: CrewAct<T>): CrewAct['options'];
  roll(act: CrewAct<T>): RollAsk<T>;
  drain(act: CrewAct<T>, hits: number): AnyStep<T>;
}

/** How an edition casts. */
export interface Casting<T extends Magical> {
  options: Shape;
  spells: readonly Spell<T>[];
  followUps: readonly CrewRow<T>[];
  /** Whether those in this vehicle are out of sight, where the GM has not said. */
  hidesCrew(vehicle: Vehicle<T>): boolean;
  /** The share of the caster's fuller condition monitor that is filled. */
  weariness(seat: Seat<T>): number;
}

/** Each sustained spell costs 2 dice in SR5, and adds 2 to target numbers in SR2 and SR3. */
const UPKEEP = 2;

/** The step of a spell that hinders for as long as its caster sustains it. */
export function sustain(
  { seat }: Pick<CrewAct, 'seat'>,
  spell: SpellName,
  holder: Id,
  hindrance: { on: 'driving' | 'sight'; by: number },
  extra: Partial<Keeping>,
): ReturnType<typeof effectOn> {
  const keeping = { keeper: seat.person.id, upkeep: UPKEEP, ...extra };
  return effectOn(holder, spell, { kind: 'hinder', ...hindrance, lasts: 'sustained' }, keeping);
}

function sustainedBy(chase: Chase, { person }: Seat): string[] {
  return keptBy(chase, person).flatMap(({ label, keeping }) => (keeping?.upkeep ? label : []));
}

/** Whether the target is a machine, with nobody's mind in it to work on. */
export function isMachine({ targetSeat }: Pick<CrewAct, 'targetSeat'>): boolean {
  return targetSeat.person.autopilot || isRemote(targetSeat);
}

function knows({ person }: Seat<Magical>, spell: SpellName): boolean {
  return person.stats.spells?.includes(spell) ?? true;
}

function requireKnown<T extends Magical>({ spells }: Casting<T>, seat: Seat<T>, spell: SpellName): Result<void> {
  if (knows(seat, spell)) return requireSkill(seat, 'spellcasting');
  const known = spells.map(({ name }) => name).filter((name) => knows(seat, name));
  const rest = known.length > 0 ? `Cast ${list(known, 'or')}, or use` : 'For any other spell, use';
  return refuse(`${seat.person.name} does not know ${spell}. ${rest} /crew improvise.`);
}

function requireLearned(act: CrewAct<Magical>, spell: SpellName): Result<void> {
  const { force = Number.POSITIVE_INFINITY } = learned(act.seat.person, spell);
  if (forceOf(act) > force)
    return refuse(`${act.seat.person.name} has learned ${spell} at Force ${force}. Lower force.`);
}

function requireSight<T extends Magical>(casting: Casting<T>, act: CrewAct<T>): Result<void> {
  const { vehicle } = act.targetSeat;
  if (act.rules.isDown(act.targetSeat))
    return refuse(`${act.targetSeat.person.name} is down already. Name another target.`);
  if (!(vehicle.stats.tinted ?? casting.hidesCrew(vehicle))) return;
  return refuse(
    `Nobody can be seen through the armor or tinted glass of ${vehicle.name}. Cast at the vehicle, or ask the GM for /chase set field:tinted value:false.`,
  );
}

function requireTarget<T extends Magical>(casting: Casting<T>, act: CrewAct<T>, spell: SpellName): Result<void> {
  const { aim, needs, sustained }: Traits = SPELLS[spell];
  const { chase, rules, targetSeat, target } = act;
  const { name } = targetSeat.vehicle;
  if (needs === 'wheels' && !rules.isRolling(chase, targetSeat.vehicle)) {
    return refuse(`${spell} catches a vehicle that is moving on the ground, and ${name} is none. Cast something else.`);
  }
  if (needs === 'body' && isMachine(act)) {
    return refuse(`${spell} works on people, and nobody sits at the wheel of ${name}. Cast at the vehicle.`);
  }
  if (sustained && chase.effects.some(({ holder, label }) => label === spell && holder === target)) {
    return refuse(`${name} is under ${spell} already, and it does not stack. Cast something else, or end it first.`);
  }
  return aim === 'enemy person' && !isMachine(act) ? requireSight(casting, act) : undefined;
}

/** A caster who is this worn out risks dropping from Drain, and casts only what is worth much. */
const WORN_OUT = 0.6;

function spellRow<T extends Magical>(casting: Casting<T>, spell: Spell<T>): CrewChoice<T> {
  const { name } = spell;
  const { aim, sustained, stakes, promise, reason }: Traits = SPELLS[name];
  const attack = aim !== 'friend';
  return {
    ...spell,
    ...{ aim, attack, promise, reason },
    cost: 'complex',
    known: (seat) => knows(seat, name),
    defaults(act) {
      const options = spell.sensible(act);
      const { force } = learned(act.seat.person, name);
      return force === undefined ? options : { ...options, force: Math.min(force, forceOf({ options })) };
    },
    may: (act) =>
      requireKnown(casting, act.seat, name) ??
      requireForce(act) ??
      requireLearned(act, name) ??
      requireTarget(casting, act, name) ??
      spell.may?.(act),
    roll: (act) => ({
      ...spell.roll(act),
      title: `${name} on`,
      target: act.target,
      detail: ` (Force ${forceOf(act)}${act.options.level ? `, level ${act.options.level}` : ''})`,
      stakes,
      ...(attack && { purpose: 'attacks', at: act.targetSeat.vehicle.id }),
    }),
    after(act, result) {
      result.tell({ kind: 'spell', person: act.seat.person.id, spell: name, target: act.target, works: result.worked });
      return [...(spell.after?.(act, result) ?? []), spell.drain(act, result.hits)];
    },
    worth(act) {
      if (sustained && sustainedBy(act.chase, act.seat).length > 0) return 0;
      return spell.worth(act) * (casting.weariness(act.seat) < WORN_OUT ? 1 : 0.25);
    },
  };
}

/** Dropping a sustained spell is a Free Action. */
function endRow<T extends Magical>({ name: spell }: Spell<T>): CrewChoice<T> {
  return {
    name: `End ${spell}`,
    cost: 'free',
    reason: 'it has done its work',
    known: (seat) => knows(seat, spell),
    may: ({ chase, seat }) =>
      sustainedBy(chase, seat).includes(spell)
        ? undefined
        : refuse(`${seat.person.name} is not sustaining ${spell}. See what is running with /chase status.`),
    worth: () => 0,
    after({ chase, seat }, { tell }) {
      const ended = keptBy(chase, seat.person).filter(({ label }) => label === spell);
      chase.effects = chase.effects.filter((effect) => !ended.includes(effect));
      for (const { holder } of ended) tell({ kind: 'effect-ended', holder, label: spell });
      return [];
    },
  };
}

export function castAction<T extends Magical>(casting: Casting<T>): CrewAction<T> {
  const sustained = casting.spells.filter(({ name }) => 'sustained' in SPELLS[name]);
  return {
    summary: 'Cast a spell, or end one',
    tip: {
      about: 'Casts a spell, and resists its Drain. Left out, the target and the Force are sensible ones.',
      example: 'spell:Ice Sheet force:3',
      topic: 'Spells',
    },
    pick: 'spell',
    options: { force: forceOption, ...casting.options },
    rows: [...casting.spells.map((spell) => spellRow(casting, spell)), ...sustained.map(endRow)],
    followUps: casting.followUps,
    able: isMagician,
    unable: hasNoMagic,
    choice: forceChoice,
    status(chase, seat) {
      const spells = sustainedBy(chase, seat);
      return spells.length > 0 ? `sustains ${count(spells.length, 'spell')}` : undefined;
    },
  };
}
