/** Casting, Drain and conjuring, as SR2 and SR3 share them. */

import * as z from 'zod';
import type { Part } from '../../dice/check.ts';
import { poolSize, targetNumber } from '../../dice/check.ts';
import { dieReaches } from '../../dice/odds.ts';
import type { AnyStep, Person, Seat } from '../../engine/chase/model.ts';
import { figure, netOf, rowStep } from '../../engine/crew/rows.ts';
import type { PoolOffer, RollAsk } from '../../engine/edition/asks.ts';
import type { CrewAct, CrewRow } from '../../engine/edition/crew.ts';
import { actionsLeft } from '../../engine/play/initiative.ts';
import type { Magical } from '../../magic/magician.ts';
import { drainFact, forceOf, magicOf, magicSkill, STRAIN } from '../../magic/magician.ts';
import type { Spell } from '../../magic/spells.ts';
import { isMachine, sustain } from '../../magic/spells.ts';
import type { Conjuring, Power } from '../../magic/spirits.ts';
import { bindSpirit, spiritForce } from '../../magic/spirits.ts';
import { refuse } from '../../refusal.ts';
import { capital } from '../../words.ts';
import { takeWound } from '../combat/harm.ts';
import type { Level, Wounds } from '../combat/monitor.ts';
import { levelSchema, MONITOR_BOXES, stage } from '../combat/monitor.ts';
import { resistanceAsk } from '../combat/resistance.ts';
import type { ClassicFact } from '../facts.ts';
import type { Classic } from '../types.ts';

type Attribute = 'willpower' | 'intelligence' | 'quickness' | 'charisma';

/** SR2 or SR3, with magicians. */
export interface ClassicMagic extends Magical {
  personStats: Magical['personStats'] & Classic['personStats'] & Record<Attribute, number>;
  personTrack: Magical['personTrack'] & Wounds;
}

/** What differs between the two. */
export interface MagicBook<T extends ClassicMagic> {
  spellPage: string;
  spiritPage: string;
  /** Spell Pool or Magic Pool. */
  pool: string;
  /** The level of Drain for a spirit of this Force, and whether it is Physical. */
  conjuringDrain(force: number, person: Person<T>): { level: Level; physical: boolean };
}

export const levelOption = z.enum(['L', 'M', 'S', 'D']).meta({
  aliases: { Light: 'L', Moderate: 'M', Serious: 'S', Deadly: 'D' },
});

export function levelIn({ options }: Pick<CrewAct, 'options'>): Level {
  return levelSchema.parse(options.level);
}

export function attribute(person: Person<ClassicMagic>, key: Attribute): Part {
  return { label: capital(key), value: person.stats[key] };
}

export function forcePart(act: Pick<CrewAct, 'options'>): Part {
  return { label: 'Force', value: forceOf(act) };
}

/** Unless the caster says otherwise, half of what is left goes into the spell, and the rest against its Drain. */
export function castingPool(person: Person, name: string, cap: Part): PoolOffer {
  const left = person.pools[name] ?? 0;
  const why = left < cap.value ? 'that is all that is left' : `${cap.label} caps it`;
  return { name, max: Math.min(left, cap.value), why, spend: Math.ceil(left / 2) };
}

export function weariness({ person: { track } }: Seat<ClassicMagic>): number {
  return Math.max(track.stun, track.physical) / MONITOR_BOXES;
}

/** The chance that a driver's test has no success, with all the pool dice that they may add. */
export function chanceToFail(ask: Pick<RollAsk, 'check' | 'pool'> | undefined): number {
  if (ask?.check.kind !== 'target') return 0;
  return (1 - dieReaches(targetNumber(ask.check))) ** (poolSize(ask.check) + (ask.pool?.max ?? 0));
}

/** What an edition makes of someone who has just been wounded. */
type AfterWound<T extends ClassicMagic> = (chase: CrewAct<T>['chase'], person: Person<T>) => void;

const DRAIN = 'Drain';

interface Drain {
  level: Level;
  tn: number;
  physical: boolean;
  conjured?: boolean;
}

export function drainStep(act: CrewAct, { conjured = false, ...drain }: Drain): ReturnType<typeof rowStep> {
  return rowStep({ name: DRAIN }, act, { ...drain, conjured, force: forceOf(act) }, act.seat.person.id);
}

/** A spell's Drain code: its target number is half the Force plus `modifier`. */
export function spellDrain(act: CrewAct<ClassicMagic>, modifier: number, level: Level): Drain {
  const force = forceOf(act);
  return { level, tn: Math.max(2, Math.floor(force / 2) + modifier), physical: force > magicOf(act.seat.person) };
}

export function drainNote({ level, tn, physical }: Drain): string {
  return `Drain ${tn}${level}${physical ? ' Physical' : ' Stun'}`;
}

/** Two successes take it down a level. A spell's is resisted with Willpower and the pool, a spirit's with Charisma. */
export function drainRow<T extends ClassicMagic>(book: MagicBook<T>, afterWound?: AfterWound<T>): CrewRow<T> {
  const monitorIn = ({ options }: CrewAct<T>): keyof Wounds => (options.physical ? 'physical' : 'stun');
  return {
    name: DRAIN,
    roll(act) {
      const { person } = act.seat;
      const { conjured, physical } = act.options;
      const threat = { power: figure(act, 'tn'), level: levelIn(act), stun: !physical };
      const left = person.pools[book.pool] ?? 0;
      const ask = resistanceAsk(person, 'person', threat, person.track[monitorIn(act)], {
        page: conjured ? book.spiritPage : book.spellPage,
        dice: [attribute(person, conjured ? 'charisma' : 'willpower')],
        target: [{ label: conjured ? 'Force' : 'Drain code', value: threat.power }],
      });
      const pool = { name: book.pool, max: left, why: 'that is all that is left', spend: left };
      return {
        ...ask,
        title: DRAIN,
        plight: STRAIN,
        pool: conjured ? undefined : pool,
        uses: [conjured ? 'charisma' : 'willpower'],
      };
    },
    after(act, { hits, tell }) {
      const level = stage(levelIn(act), -hits);
      tell(drainFact(act, level !== 'none'));
      if (level !== 'none') tell(takeWound(act.seat.person, level, monitorIn(act)));
      afterWound?.(act.chase, act.seat.person);
      return [];
    },
  };
}

/** The target resists with the attribute that set the caster's target number, against Force. */
export function resistsSpell<T extends ClassicMagic>(
  { spellPage: page }: MagicBook<T>,
  act: CrewAct<T>,
  who: Person<T>,
  key: Attribute,
): RollAsk<T> {
  const check = { kind: 'target' as const, page, dice: [attribute(who, key)], target: [forcePart(act)] };
  return { kind: 'roll', who, subject: 'person', title: 'Resist the spell', check, unmodified: true, uses: [key] };
}

type SpellParts<T extends Magical> = Omit<Spell<T>, 'sensible' | 'roll' | 'drain'>;

/** Two net successes add a level. `levelOf` gives the level that it starts from, and `tie` what a tie comes to. */
export function manabolt<T extends ClassicMagic & { fact: ClassicFact | T['fact'] }>(
  book: MagicBook<T>,
  levelOf: (act: CrewAct<T>) => Level,
  tie: 'fails' | 'hits',
  afterWound?: AfterWound<T>,
): SpellParts<T> {
  return {
    name: 'Manabolt',
    opposes: (act) => ({ ...resistsSpell(book, act, act.targetSeat.person, 'willpower'), stakes: 'harm' }),
    succeeds: (_, thrown) => thrown.result > 0 && netOf(thrown) >= (tie === 'hits' ? 0 : 1),
    after(act, { hits, rivalHits, worked, tell }) {
      if (!worked) return [];
      tell(takeWound(act.targetSeat.person, stage(levelOf(act), hits - rivalHits)));
      afterWound?.(act.chase, act.targetSeat.person);
      return [];
    },
    worth: ({ targetSeat }) => 0.9 * dieReaches(targetSeat.person.stats.willpower),
  };
}

/** Each net success adds 1 to the victim's target numbers, up to `most`. */
export function chaos<T extends ClassicMagic>(book: MagicBook<T>, most: (act: CrewAct<T>) => number): SpellParts<T> {
  return {
    name: 'Chaos',
    may: (act) =>
      isMachine(act)
        ? refuse(
            `Chaos needs a mind to confuse, and ${act.targetSeat.vehicle.name} has none aboard. Cast at the vehicle.`,
          )
        : undefined,
    opposes: (act) => resistsSpell(book, act, act.targetSeat.person, 'intelligence'),
    effects(act, thrown) {
      const by = Math.min(most(act), netOf(thrown));
      return by > 0 ? [sustain(act, 'Chaos', act.target, { on: 'driving', by }, { andAttacks: true })] : [];
    },
    worth: ({ targetSeat }) => 0.4 * dieReaches(targetSeat.person.stats.intelligence),
  };
}

/** Each success is a service. A hermetic mage's elemental takes hours to call, so it must be at hand already. */
export function summon<T extends ClassicMagic>(book: MagicBook<T>): Conjuring<T>['summon'] {
  const drainOf = (act: CrewAct<T>): Drain => ({
    ...book.conjuringDrain(forceOf(act), act.seat.person),
    tn: forceOf(act),
    conjured: true,
  });
  return {
    may: ({ seat: { person } }) =>
      person.stats.tradition === 'hermetic'
        ? refuse(
            `Only a shaman summons on the move. For an elemental that ${person.name} has bound, the GM can use /chase set field:services.`,
          )
        : undefined,
    roll(act) {
      const dice = [magicSkill(act.seat.person, 'summoning', 'Conjuring')];
      const test = { title: 'Summon a spirit', page: book.spiritPage, dice, difficulty: [forcePart(act)] };
      const notes = [drainNote(drainOf(act))];
      return { ...act.rules.test(act.chase, act.seat, test), detail: ` (Force ${forceOf(act)})`, notes };
    },
    succeeds: (_, { result }) => result > 0,
    after(act, { hits, tell }) {
      bindSpirit(act, hits, tell);
      return [drainStep(act, drainOf(act))];
    },
  };
}

/** A driver who fails loses their next action of the turn. That a Crash Test always follows is our ruling. */
export function accident<T extends ClassicMagic>(
  book: MagicBook<T>,
  autopilotDice: (seat: Seat<T>) => Part,
  chanceToCrash: (act: CrewAct<T>) => number,
): Power<T> {
  const diceOf = (seat: Seat<T>): Part => {
    const { quickness, intelligence } = seat.person.stats;
    if (seat.person.autopilot) return autopilotDice(seat);
    return attribute(seat.person, quickness > intelligence ? 'quickness' : 'intelligence');
  };
  return {
    roll({ chase, rules, seat, targetSeat }) {
      const difficulty = [{ label: "spirit's Force", value: spiritForce(seat.person) }];
      const test = { title: 'Avoid an Accident', page: book.spiritPage, dice: [diceOf(targetSeat)], difficulty };
      return { ...rules.test(chase, targetSeat, test), stakes: 'harm', worth: (result) => Math.min(1, result) };
    },
    effects: ({ chase, rules, targetSeat }, { result }): AnyStep<T>[] =>
      result === 0 ? [rules.crashTest(chase, targetSeat.vehicle, 1)] : [],
    after({ targetSeat: { person } }, { worked, tell }) {
      if (!worked || actionsLeft(person) === 0) return [];
      Object.assign(person, { acted: person.acted + 1, half: false, moves: person.moves + 1 });
      tell({ kind: 'action-lost', person: person.id });
      return [];
    },
    worth: (act) =>
      (1 - dieReaches(spiritForce(act.seat.person))) ** diceOf(act.targetSeat).value * (0.1 + chanceToCrash(act)),
  };
}
