/** The story of the crew's actions, magic aside. A player is told what their own roll gains; an NPC's takes few words, or none if it fails. */

import type { CrewFact } from '../../../rules/crew/facts.ts';
import { burstDeed, CREW_WORDING } from '../crew.ts';
import { clause, itSuffers, type Story, untold } from './beats.ts';

export const CREW_STORY: Story<CrewFact> = {
  'crew-spotted'(fact, { names, own }) {
    if (own) return CREW_WORDING['crew-spotted'](fact, names);
    return fact.by > 0 ? clause(names.of(fact.person), `spots for ${names.of(fact.vehicle)}`) : [];
  },
  'crew-eased'(fact, { names, own }) {
    if (own) return CREW_WORDING['crew-eased'](fact, names);
    return fact.worked ? clause(names.of(fact.person), 'finds a way past the hazard') : [];
  },
  'crew-grenade'(fact, { names, own, facts }) {
    const thrower = names.of(fact.person);
    if (fact.meters !== undefined)
      return clause(`${thrower}'s grenade`, burstDeed(fact, names), { strikes: fact.target });
    // Once it is known where it lands, that is the headline.
    const minor = facts.some((one) => one !== fact && one.kind === fact.kind);
    return own ? clause(thrower, `lobs a grenade at ${names.of(fact.target)}`, { minor, apart: true }) : [];
  },
  /** The hacker's next ping has the score. */
  'matrix-overwatch': untold,
  'matrix-spiked': ({ person, vehicle }, { names }) =>
    clause(names.of(person), `spikes ${names.of(vehicle)}`, { strikes: vehicle }),
  'matrix-damage'(fact, { names }) {
    const { device, deck, boxes, to, bricked, working } = fact;
    if (deck) return CREW_WORDING['matrix-damage'](fact, names);
    if (bricked) return clause(names.of(device), 'is bricked', { suffers: itSuffers(device, 'bricked') });
    const harm = boxes === 0 ? 'no Matrix damage' : `${to}${working ? ` of ${working.length}` : ''} Matrix boxes`;
    return clause(names.of(device), `has ${harm}`, { suffers: itSuffers(device, harm) });
  },
};
