/** Whose chances a forecast and a fit are about. */

import type { Id, Side } from '../chase/kinds.ts';
import type { Chase, Person } from '../chase/model.ts';

export interface Party {
  side: Side;
  /** Without their drones. */
  vehicles: Id[];
}

export function isPlayer({ user, autopilot }: Person): boolean {
  return user !== undefined && !autopilot;
}

export function hasPlayers({ people }: Chase): boolean {
  return people.some(isPlayer);
}

/**
 * The vehicles that carry a player. Until one has joined, the NPCs on the players' side stand in, though not in a
 * race. Players on both sides of a chase are no party. Ask before the chase is made unattended.
 */
export function partyOf({ mode, vehicles, people, playerSide = 'fleeing' }: Chase): Party | undefined {
  const carrying = vehicles.filter(({ id }) => people.some((person) => person.vehicle === id && isPlayer(person)));
  const standIns = vehicles.filter(({ side, owner }) => mode !== 'race' && side === playerSide && owner === undefined);
  const theirs = carrying.length > 0 ? carrying : standIns;
  const side = theirs[0]?.side;
  if (!side || (mode !== 'race' && theirs.some((vehicle) => vehicle.side !== side))) return undefined;
  return { side, vehicles: theirs.map(({ id }) => id) };
}

/** One of their vehicles has got away or won a race outright, or all their quarry is caught. */
export function playersWin({ side, vehicles }: Party, { outcome }: Chase): boolean {
  if (outcome?.kind === 'caught') return side === 'pursuing';
  const prevailed = outcome?.kind === 'won' || outcome?.kind === 'escaped';
  return prevailed && outcome.vehicles.some((id) => vehicles.includes(id));
}
