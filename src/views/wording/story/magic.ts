/** The story of spells and spirits. */

import type { MagicFact } from '../../../rules/engine/crew/magic-facts.ts';
import { drainDeed, MAGIC_WORDING, spellDeed } from '../magic.ts';
import { clause, type Story } from './beats.ts';

export const MAGIC_STORY: Story<MagicFact> = {
  spell: (fact, { names }) =>
    clause(names.of(fact.person), spellDeed(fact, names), fact.works ? { strikes: fact.target } : {}),
  'spell-watched': ({ watcher, vehicle, fooled }, { names }) =>
    clause(names.of(watcher), `${fooled ? 'loses sight of' : 'keeps an eye on'} ${names.of(vehicle)}`),
  drain(fact, { names, own }) {
    if (fact.felt || own) return clause(names.of(fact.person), drainDeed(fact));
    return fact.working ? 'No Drain' : [];
  },
  'services-left': (fact, { names }) => (fact.working ? MAGIC_WORDING['services-left'](fact, names) : []),
};
