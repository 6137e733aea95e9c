/** The story of the facts that SR2 and SR3 both tell. */

import { LEVEL_TABLE, MONITOR_BOXES } from '../../../rules/classic/combat/monitor.ts';
import type { ClassicFact } from '../../../rules/classic/facts.ts';
import type { Id } from '../../../rules/engine/chase/kinds.ts';
import { CLASSIC_WORDING } from '../classic.ts';
import {
  boxesFilled,
  type Clause,
  clause,
  hasCause,
  type Moment,
  noDamage,
  personSuffers,
  type Story,
  vehicleSuffers,
} from './beats.ts';
import { isFallingBack, STANCE_DEEDS } from './common.ts';

function wounded(moment: Moment, person: Id, harm: string, filled: number): Clause[] {
  const taken = personSuffers(moment, person, harm);
  return filled === MONITOR_BOXES ? [taken, clause(taken.subject, 'is down')] : [taken];
}

export const CLASSIC_STORY: Story<ClassicFact> = {
  'classic-damage'({ vehicle, level, before, after }, { names }) {
    if (level === 'none') return noDamage(names, vehicle);
    const harm = `${LEVEL_TABLE[level].name} damage (${after} of ${MONITOR_BOXES})`;
    return vehicleSuffers(names, vehicle, harm, { from: before, to: after, length: MONITOR_BOXES });
  },
  'classic-wound'({ person, level, monitor, after }, moment) {
    if (level === 'none') return personSuffers(moment, person);
    const { name } = LEVEL_TABLE[level];
    const wound = monitor === 'stun' ? `${name} Stun` : `a ${name} wound`;
    return wounded(moment, person, `${wound} (${after} of ${MONITOR_BOXES})`, after);
  },
  'classic-harm'(fact, moment) {
    const { target, monitor, before, after } = fact;
    if (!hasCause(moment)) return CLASSIC_WORDING['classic-harm'](fact, moment.names);
    const filling = { from: before, to: after, length: MONITOR_BOXES };
    if (monitor === 'vehicle') return vehicleSuffers(moment.names, target, boxesFilled(filling), filling);
    return wounded(moment, target, boxesFilled(filling), after);
  },
  'classic-order': ({ vehicle, understood, stance }, { names }) =>
    clause(names.of(vehicle), understood ? STANCE_DEEDS[stance] : 'fails to understand the order'),
  'classic-ground': ({ vehicle, gains, meters }, moment) => {
    const deed = `${gains ? 'gains' : 'loses'} ${meters === undefined ? 'ground' : `${meters} m`}`;
    return isFallingBack(vehicle, moment) ? [] : clause(moment.names.of(vehicle), deed);
  },
};
