/** Who stands against the party in a lobby. */

import { type Result, refuse, refused } from '../../refusal.ts';
import type { Id } from '../chase/kinds.ts';
import type { Chase, Entry, Vehicle } from '../chase/model.ts';
import { findPerson } from '../chase/roster.ts';
import type { Game } from '../edition/edition.ts';
import type { Role } from '../edition/ladder.ts';
import { type Party, partyOf } from '../odds/party.ts';

/** The opposition. The party's allies and drones are no part of it. */
export interface Cast {
  party: Party;
  role: Role;
  vehicles: Vehicle[];
  reserve: Entry[];
}

export function castAgainst(chase: Chase, party: Party): Cast {
  const racing = chase.mode === 'race';
  const isTheirs = (id: Id | undefined): boolean => id !== undefined && party.vehicles.includes(id);
  const opposes = ({ id, side, owner }: Vehicle | Entry): boolean =>
    !isTheirs(id) && !isTheirs(findPerson(chase, owner)?.vehicle) && (racing || side !== party.side);
  const role = party.side === 'pursuing' ? 'fleeing' : 'pursuing';
  return {
    party,
    role: racing ? 'racing' : role,
    vehicles: chase.vehicles.filter(opposes),
    reserve: chase.reserve.filter(opposes),
  };
}

export function requireLobby({ phase }: Chase): Result<void> {
  if (phase !== 'lobby') return refuse('The opposition is fitted only before Begin. Use /chase set instead.');
}

export function castOf(chase: Chase): Result<Cast> {
  const begun = requireLobby(chase);
  if (refused(begun)) return begun;
  const party = partyOf(chase);
  const cast = party && castAgainst(chase, party);
  if (cast && (cast.vehicles.length > 0 || cast.reserve.some(({ cue }) => typeof cue === 'number'))) return cast;
  return refuse('Fitting needs the players on one side and NPCs against them. Use /chase join and /chase add first.');
}

export function requireFittable({ chase }: Game): Result<void> {
  const cast = castOf(chase);
  return refused(cast) ? cast : undefined;
}
