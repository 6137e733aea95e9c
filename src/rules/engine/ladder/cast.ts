/** Who stands against the party in a lobby. */

import type { Id, Side } from '../chase/kinds.ts';
import type { Chase, Entry, Vehicle } from '../chase/model.ts';
import { findPerson } from '../chase/roster.ts';
import type { Role } from '../edition/ladder.ts';
import { partyOf } from '../odds/party.ts';

export interface Cast {
  party: Vehicle[];
  role: Role;
  /** The opposition. The party's allies and drones are no part of it. */
  vehicles: Vehicle[];
  reserve: Entry[];
}

export function castOf(chase: Chase): Cast {
  const ids = partyOf(chase);
  const party = chase.vehicles.filter(({ id }) => ids.includes(id));
  const racing = chase.mode === 'race';
  const opposes = ({ id = 0, side, owner }: { id?: Id | undefined; side: Side; owner?: Id | undefined }): boolean =>
    !ids.includes(id) &&
    !ids.includes(findPerson(chase, owner)?.vehicle ?? 0) &&
    (racing || party.every((one) => one.side !== side));
  const role = party[0]?.side === 'pursuing' ? 'fleeing' : 'pursuing';
  return {
    party,
    role: racing ? 'racing' : role,
    vehicles: chase.vehicles.filter(opposes),
    reserve: chase.reserve.filter(opposes),
  };
}
