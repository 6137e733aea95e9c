/** The story of the engine's own facts, where it differs from their wording. */

import type { CommonFact, FieldValue } from '../../../rules/engine/chase/facts.ts';
import type { Id, Stance } from '../../../rules/engine/chase/kinds.ts';
import { showValue } from '../../../rules/engine/chase/values.ts';
import { kebab } from '../../../rules/words.ts';
import { COMMON_WORDING, surpriseDeed } from '../common.ts';
import { clause, itSuffers, type Moment, type Story, shotHits } from './beats.ts';

/** What a drone does once it has this stance. */
export const STANCE_DEEDS: Record<Stance, string> = {
  kill: 'goes on the attack',
  tail: 'holds fire and follows',
  flee: 'makes a run for it',
  stop: 'moves to stop the quarry',
  race: 'goes for the lead',
  manual: 'waits to be steered',
};

/** The board shows where a vehicle is, and its picture what kind it is. */
const ON_THE_BOARD = ['distance', 'range', 'terrain', 'type'];

function statText({ key, value, assumed }: FieldValue): string {
  return `${kebab(key).replaceAll('-', ' ')} ${showValue(value)}${assumed ? ' (assumed)' : ''}`;
}

/** Whether the ground that a vehicle loses here is told already, by its falling back. */
export function isFallingBack(vehicle: Id, { facts }: Moment): boolean {
  const befalls = (kind: CommonFact['kind']): boolean =>
    facts.some((fact) => fact.kind === kind && 'vehicle' in fact && fact.vehicle === vehicle);
  return befalls('falls-back') && !befalls('hazard-passed');
}

export const COMMON_STORY: Story<CommonFact> = {
  joined: (fact, { names }) =>
    fact.cued && fact.side === 'pursuing'
      ? clause(names.of(fact.vehicle), 'arrives in pursuit')
      : COMMON_WORDING.joined(fact, names),
  described({ vehicle, values }, { names }) {
    const stats = values.filter(({ key, assumed }) => assumed || !ON_THE_BOARD.includes(key));
    return stats.length > 0 ? `${names.of(vehicle)}: ${stats.map(statText).join(', ')}` : [];
  },
  'surprise-test': (fact, { names }) => clause(names.of(fact.person), surpriseDeed(fact)),
  'tire-shot': ({ vehicle, modifier }, moment) => [
    shotHits({ ...moment, target: vehicle }),
    clause(moment.names.of(vehicle), 'loses a tire', {
      suffers: itSuffers(vehicle, `a tire is out (+${modifier} TN)`),
    }),
  ],
  'falls-back': ({ vehicle }, { names }) => clause(names.of(vehicle), 'falls back, too damaged to stay close'),
  'new-stance': ({ vehicle, stance }, { names }) => clause(names.of(vehicle), STANCE_DEEDS[stance]),
};
