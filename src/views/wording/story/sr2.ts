/** The story of the facts that only SR2 tells. */

import type { ClassicFact } from '../../../rules/classic/facts.ts';
import type { Sr2 } from '../../../rules/sr2/schema.ts';
import { count } from '../../../rules/words.ts';
import { HARMLESS } from '../sr2.ts';
import { type Beat, clause, keepsControl, type Moment, type Story, shotHits, shotMisses } from './beats.ts';
import { isFallingBack } from './common.ts';

type Fact = Exclude<Sr2['fact'], ClassicFact>;

const DECLARES = {
  flee: 'flees',
  pursue: 'pursues',
  fight: 'fights',
  race: 'races',
  'fight open': 'fights while backing off',
  'fight close': 'fights while closing in',
};

function gapBeat({ vehicle, rival, before, after }: Extract<Fact, { kind: 'sr2-gap' }>, moment: Moment): Beat {
  const { names } = moment;
  const subject = moment.own ? moment.driver : names.of(vehicle);
  if (moment.own || moment.facts.some(({ kind }) => kind === 'classic-ground')) {
    const gap = after === 0 ? 'level with' : `${after} m from`;
    return clause(
      subject,
      after === before ? `stays ${gap} ${names.of(rival)}` : `is ${gap} ${names.of(rival)} (was ${before} m)`,
    );
  }
  if (after === before) return clause(subject, after === 0 ? 'stays level' : `stays ${after} m away`);
  if (after === 0) return clause(subject, 'draws level');
  return clause(subject, after < before ? `closes to ${after} m` : `is now ${after} m away`);
}

export const SR2_STORY: Story<Fact> = {
  'sr2-declared': ({ bids }, { names }) =>
    bids.map(({ vehicle, declared }) => clause(names.of(vehicle), DECLARES[declared], { apart: true })),
  'sr2-gap': (fact, moment) => (!moment.own && isFallingBack(fact.vehicle, moment) ? [] : gapBeat(fact, moment)),
  'sr2-covered': ({ meters }, { driver }) => clause(driver, `covers ${meters} m`),
  'sr2-attacks': ({ allowed }, { own, driver }) =>
    own ? clause(driver, allowed > 0 ? `earns ${count(allowed, 'attack')}` : 'earns no attack') : [],

  'sr2-control-test': ({ kept }, { driver }) => (kept ? keepsControl(driver) : clause(driver, 'loses control')),
  'sr2-under-control': ({ vehicle }, { names }) => clause(names.of(vehicle), 'stays under control'),
  'sr2-no-crash': ({ wreck }, { vehicle, driver }) =>
    wreck ? clause(vehicle, 'coasts to a stop') : keepsControl(driver),
  'sr2-crashed': ({ speed }, { vehicle }) => clause(vehicle, `crashes at ${speed} m/turn`),

  'sr2-ram-missed': ({ target }, { names, driver }) => clause(driver, `fails to ram ${names.of(target)}`),
  'sr2-ram-hit': ({ target }, { names, driver }) => clause(driver, `rams ${names.of(target)}`, { strikes: target }),
  'sr2-ram-contest': ({ loser }, { names, driver, target, roller }) => {
    if (loser === undefined) return clause(driver, 'trades paint, to no effect');
    if (loser === roller?.vehicle) return clause(driver, 'comes off worse in the ram');
    return clause(driver, `rams ${names.of(target ?? loser)}`, { strikes: loser });
  },

  'sr2-shot-missed': (_, moment) => shotMisses(moment),
  'sr2-shot-hit': (_, moment) => shotHits(moment),
  'sr2-shot-harmless': ({ why }, moment) => shotHits(moment, HARMLESS[why]),

  'sr2-escape': ({ away }, { driver }) => clause(driver, away ? 'gets away' : 'fails to shake the pursuit'),
  'sr2-contact': ({ target, kept }, { names, driver }) =>
    clause(driver, kept ? `keeps ${names.of(target)} in sight` : `loses ${names.of(target)}`),
};
