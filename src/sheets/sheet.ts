import type { Skill, Values } from '../rules/engine/chase/model.ts';
import { normalizeName } from '../rules/matching.ts';
import type { Model } from '../rules/saved.ts';

/** Where the sheet does not show what kind of vehicle it is, its values have no `type`. */
export interface SheetVehicle extends Model {
  /** What the sheet tells it from its twins by, if anything. */
  guid?: string | undefined;
  damage: number;
}

/** What the player is told about the reading. */
export interface Report {
  /** The bonuses that went into the figures. */
  counted: string[];
  /** What bears on a roll but is not counted, could not be read, or was read with a guess. */
  notes: string[];
}

/** A character as read from a file. Its values are not yet checked against the edition's ranges. */
export interface Sheet extends Report {
  edition: string;
  name: string;
  values: Values;
  skills: Skill[];
  vehicles: SheetVehicle[];
}

/** Without its spaces, its punctuation or a bracketed suffix. */
export function bareName(name: string): string {
  return normalizeName(name.replace(/\([^()]*\)/g, '')).replace(/[^\p{L}\p{N}]/gu, '');
}

const SHORTEST_NAME = 8;

/** The stock vehicle that a sheet means, whatever its punctuation, bracketed suffix or missing last word. */
export function stockNamed<Stats>(stock: Readonly<Record<string, Stats>>, name: string): [string, Stats] | undefined {
  const wanted = bareName(name);
  const entries = Object.entries(stock);
  const partly = ([known]: [string, Stats]): boolean =>
    wanted.length >= SHORTEST_NAME && (bareName(known).startsWith(wanted) || wanted.startsWith(bareName(known)));
  return entries.find(([known]) => bareName(known) === wanted) ?? entries.find(partly);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function highest(numbers: readonly number[]): number {
  return numbers.reduce((most, number) => Math.max(most, number), 0);
}

const MOST_SUPPLIES = 99;

/** An amount of grenades or the like, as a seat can keep it. */
export function supply(amount: number): number | undefined {
  return amount > 0 ? Math.min(MOST_SUPPLIES, amount) : undefined;
}

/** A saved driver starts each chase unhurt, so what the sheet says otherwise is only pointed out. */
export function notCarried(amounts: Readonly<Record<string, number | undefined>>): string[] {
  const parts = Object.entries(amounts).flatMap(([what, amount]) => (amount ? `${what} ${amount}` : []));
  return parts.length === 0 ? [] : [`Not carried over: ${parts.join(', ')}. A GM can set that in a chase.`];
}
