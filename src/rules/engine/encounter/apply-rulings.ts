/** Gives a new lobby the rulings of its scene. */

import { LIMITS } from '../../limits.ts';
import { type Result, refuse, refused } from '../../refusal.ts';
import { quote } from '../../words.ts';
import { setField } from '../chase/fields.ts';
import type { Id } from '../chase/kinds.ts';
import type { Chase } from '../chase/model.ts';
import { findVehicle, namesIn, seatById } from '../chase/roster.ts';
import type { Game } from '../edition/edition.ts';
import { place } from '../road/ahead.ts';
import type { Rulings } from './rulings.ts';

function seatNamed(chase: Chase, name: string, key: string): Result<Id> {
  return namesIn(chase).get(name) ?? refuse(`${key} names ${quote(name)}, who is not in the cast.`);
}

function giveModifiers({ chase }: Game, { modifiers = [] }: Rulings): Result<void> {
  for (const { seat, ...modifier } of modifiers) {
    const id = seatNamed(chase, seat, 'modifiers');
    if (refused(id)) return id;
    const holder = findVehicle(chase, id) ?? seatById(chase, id).person;
    holder.modifiers = [...holder.modifiers, modifier];
    if (holder.modifiers.length > LIMITS.modifiersPerSeat)
      return refuse(`modifiers gives ${quote(seat)} more than ${LIMITS.modifiersPerSeat}.`);
  }
}

function giveEffects({ chase }: Game, { effects = [] }: Rulings): Result<void> {
  for (const { seat, ...effect } of effects) {
    const holder = seatNamed(chase, seat, 'effects');
    if (refused(holder)) return holder;
    chase.effects.push({ holder, ...effect });
    if (chase.effects.filter((one) => one.holder === holder).length > LIMITS.effectsPerSeat)
      return refuse(`effects gives ${quote(seat)} more than ${LIMITS.effectsPerSeat}.`);
  }
}

function giveTargets(game: Game, { targets = [] }: Rulings): Result<void> {
  const { chase } = game;
  for (const { seat, field, target } of targets) {
    const aim = seatNamed(chase, target, 'targets');
    if (refused(aim)) return aim;
    const id = seatNamed(chase, seat, 'targets');
    const waiting = chase.reserve.find(({ name }) => name === seat);
    if (!refused(id)) setField(game, seatById(chase, id), field, aim);
    else if (waiting) waiting.values = { ...waiting.values, [field]: aim };
    else return id;
  }
}

function placeHazards({ chase }: Game, { hazards = [] }: Rulings): Result<void> {
  for (const { hazard, only } of hazards) {
    const vehicles: Id[] = [];
    for (const seat of only ?? []) {
      const id = seatNamed(chase, seat, 'hazards');
      if (refused(id)) return id;
      vehicles.push(seatById(chase, id).vehicle.id);
    }
    place(chase, hazard, 1, only && vehicles);
  }
}

export function applyRulings(game: Game, rulings: Rulings): Result<void> {
  const { rollOrder } = rulings;
  if (rollOrder) game.chase.people.sort((a, b) => rollOrder.indexOf(a.name) - rollOrder.indexOf(b.name));
  return (
    giveModifiers(game, rulings) ??
    giveEffects(game, rulings) ??
    giveTargets(game, rulings) ??
    placeHazards(game, rulings)
  );
}
