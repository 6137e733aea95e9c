/** The story of the facts that SR2 and SR3 both tell. */

import { LEVEL_TABLE, MONITOR_BOXES } from '../../../rules/classic/combat/monitor.ts';
import type { ClassicFact } from '../../../rules/classic/facts.ts';
import { clause, noDamage, personSuffers, type Story, vehicleSuffers } from './beats.ts';
import { isFallingBack, STANCE_DEEDS } from './common.ts';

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
    const taken = personSuffers(moment, person, `${wound} (${after} of ${MONITOR_BOXES})`);
    return after === MONITOR_BOXES ? [taken, clause(taken.subject, 'is down')] : taken;
  },
  'classic-order': ({ vehicle, understood, stance }, { names }) =>
    clause(names.of(vehicle), understood ? STANCE_DEEDS[stance] : 'fails to understand the order'),
  'classic-ground': ({ vehicle, gains, meters }, moment) => {
    const deed = `${gains ? 'gains' : 'loses'} ${meters === undefined ? 'ground' : `${meters} m`}`;
    return isFallingBack(vehicle, moment) ? [] : clause(moment.names.of(vehicle), deed);
  },
};
