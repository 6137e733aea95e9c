/** Jam Signals, whose Noise hinders hacking and remote driving nearby. */

import { meanResult } from '../../dice/odds.ts';
import { driverOf, occupantsOf, opponentsOf } from '../../engine/chase/roster.ts';
import { isRemote } from '../../engine/chase/skills.ts';
import { effectOn } from '../../engine/crew/rows.ts';
import type { CrewChoice } from '../../engine/edition/crew.ts';
import type { Sr5, Vehicle } from '../schema.ts';
import { type Act, endNoise, hackerAsk, NOISE, requireDeck } from './contest.ts';
import { isDeckBricked, withinNoise } from './devices.ts';
import { MATRIX_TESTS, requireOwnOptions } from './rows.ts';

/** Those in reach of a deck's Noise that are steered from afar, by a person. A cable takes none. */
function steeredFromAfar({ chase, seat }: Act): Vehicle[] {
  return withinNoise(chase, seat.vehicle).filter((vehicle) => {
    const person = driverOf(chase, vehicle);
    return !person.autopilot && isRemote({ person, vehicle });
  });
}

export const jamSignals: CrewChoice<Sr5> = {
  name: MATRIX_TESTS.jam.name,
  cost: 'complex',
  reason: 'to drown out their signals',
  may: (act) => requireDeck(act, MATRIX_TESTS.jam) ?? requireOwnOptions(act, MATRIX_TESTS.jam),
  worth(act) {
    const { chase, seat } = act;
    if (seat.person.track.noise) return 0;
    const hasDecker = (one: Vehicle): boolean =>
      occupantsOf(chase, one).some((person) => person !== seat.person && person.stats.deck && !isDeckBricked(person));
    const hindered = [...steeredFromAfar(act), ...withinNoise(chase, seat.vehicle).filter(hasDecker)];
    const foes = opponentsOf(chase, seat.vehicle);
    const lead = hindered.reduce((sum, one) => sum + (foes.includes(one) ? 1 : -1), 0);
    return lead > 0 ? 0.04 * lead * meanResult(hackerAsk(act, MATRIX_TESTS.jam).check) : 0;
  },
  roll: (act) => ({
    ...hackerAsk(act, MATRIX_TESTS.jam),
    needs: 1,
    goal: { what: 'make Noise', chance: ({ result }) => result > 0 },
  }),
  effects(act, { result: by }) {
    const keeping = { keeper: act.seat.person.id };
    const hinder = { kind: 'hinder', by, on: 'driving', lasts: 'sustained' } as const;
    return by > 0 ? steeredFromAfar(act).map(({ id }) => effectOn(id, NOISE, hinder, keeping)) : [];
  },
  after(act, { hits, tell }) {
    endNoise(act);
    act.seat.person.track.noise = hits || undefined;
    tell({ kind: 'matrix-noise', person: act.seat.person.id, noise: hits });
    return [];
  },
};
