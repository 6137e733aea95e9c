/** What spells and spirits both ask of a magician. */

import type { Part } from '../dice/check.ts';
import type { Person, Seat, Types } from '../engine/chase/model.ts';
import { isAutomatic } from '../engine/chase/roster.ts';
import { isRemote } from '../engine/chase/skills.ts';
import type { MagicFact } from '../engine/crew/magic-facts.ts';
import { figure } from '../engine/crew/rows.ts';
import type { OptionChoice } from '../engine/edition/actions.ts';
import type { CrewAct } from '../engine/edition/crew.ts';
import { range } from '../engine/edition/define.ts';
import type { Result } from '../refusal.ts';
import { refuse } from '../refusal.ts';
import type { MagicStats, MagicTrack } from './stats.ts';
import { MOST_FORCE } from './stats.ts';

/** An edition that has magicians. */
export interface Magical extends Types {
  vehicleStats: { tinted?: boolean | undefined };
  personStats: MagicStats;
  personTrack: MagicTrack;
}

export const forceOption = range(1, MOST_FORCE);

export function magicOf({ stats }: Person<Magical>): number {
  return stats.magic ?? 0;
}

export function isMagician({ person }: Seat<Magical>): boolean {
  return magicOf(person) > 0;
}

export function hasNoMagic({ person }: Seat): string {
  return `${person.name} has no Magic. Ride as a Mage, save a driver with stats:magic=6, or have the GM use /chase set field:magic.`;
}

/** A skill that nobody has given is taken to equal Magic. */
export function magicSkill(person: Person<Magical>, key: 'spellcasting' | 'summoning', label: string): Part {
  const rating = person.stats[key];
  return rating === undefined ? { label: `${label} (assumed)`, value: magicOf(person) } : { label, value: rating };
}

export function requireSkill({ person }: Seat<Magical>, key: 'spellcasting' | 'summoning'): Result<void> {
  if (person.stats[key] !== 0) return;
  return refuse(`${person.name} has ${key} 0, and magic cannot be defaulted. The GM can use /chase set field:${key}.`);
}

/** What their sheet says of one spell. */
export function learned(
  { stats }: Person<Magical>,
  spell: string,
): { dice?: number | undefined; force?: number | undefined } {
  return stats.learned?.find(({ name }) => name === spell) ?? {};
}

export function forceOf(act: Pick<CrewAct, 'options'>): number {
  return figure(act, 'force');
}

/** Force goes up to twice Magic, and magic needs the magician's own eyes. */
export function requireForce(act: CrewAct<Magical>): Result<void> {
  const { person } = act.seat;
  if (isRemote(act.seat)) return refuse(`${person.name} is not there in the flesh, and magic works through no camera.`);
  const most = 2 * magicOf(person);
  if (forceOf(act) <= most) return;
  return refuse(`${person.name} has Magic ${magicOf(person)}, so Force goes up to ${most}. Lower force.`);
}

export function forceChoice(_: unknown, { person }: Seat<Magical>): OptionChoice {
  const forces = Array.from({ length: 2 * magicOf(person) }, (_, index) => index + 1);
  return { label: 'Force', variants: forces.map((force) => ({ label: `Force ${force}`, options: { force } })) };
}

/** The Force is told for a player's own magic, whose sensible default they may not know. */
export function drainFact(act: CrewAct, felt: boolean): MagicFact {
  const { person } = act.seat;
  return { kind: 'drain', person: person.id, felt, working: isAutomatic(person) ? undefined : { force: forceOf(act) } };
}

/** What Drain is, for a player who is asked about resisting it. */
export const STRAIN = 'Magic strains its caster';
