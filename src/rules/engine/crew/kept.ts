/** Running effects that someone keeps up, as a magician does a spell: what they cost, and when they lapse. */

import type { Part } from '../../dice/check.ts';
import type { Running } from '../chase/effects.ts';
import type { Chase, Person } from '../chase/model.ts';
import { findSeat, isIn } from '../chase/roster.ts';
import { effectsOn, endEffects } from '../chase/running.ts';
import type { RollAsk } from '../edition/asks.ts';
import type { Game } from '../edition/edition.ts';

export function keptBy({ effects }: Chase, { id }: Person): Running[] {
  return effects.filter(({ keeping }) => keeping?.keeper === id);
}

/** What a person's sustained spells take off their rolls, as help. */
export function upkeepOf(chase: Chase, person: Person): Part[] {
  const parts: Part[] = [];
  for (const { label, keeping } of chase.effects) {
    if (keeping?.keeper === person.id && keeping.upkeep)
      parts.push({ label: `sustaining ${label}`, value: -keeping.upkeep });
  }
  return parts;
}

/** Ends the effects whose keeper has dropped, or whose keeper or holder is out of the chase, and gives them. */
export function endLapsed({ edition, chase }: Game): Running[] {
  if (!chase.effects.some(({ keeping }) => keeping)) return [];
  return endEffects(chase, ({ holder, keeping }) => {
    if (!keeping) return false;
    const [keeper, held] = [findSeat(chase, keeping.keeper), findSeat(chase, holder)];
    return !keeper || !held || edition.crew.isDown(keeper) || !isIn(keeper.vehicle) || !isIn(held.vehicle);
  });
}

/** Ends the fragile effects that a successful roll has seen through, and gives them. */
export function endSeenThrough(chase: Chase, ask: RollAsk): Running[] {
  const fragile = effectsOn(chase, ask).filter(({ keeping }) => keeping?.fragile);
  return fragile.length === 0 ? [] : endEffects(chase, (effect) => fragile.includes(effect));
}
