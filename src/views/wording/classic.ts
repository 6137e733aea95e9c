/** The facts that SR2 and SR3 both tell. */

import { LEVEL_TABLE, MONITOR_BOXES } from '../../rules/classic/combat/monitor.ts';
import type { ClassicFact, ClassicFactOf } from '../../rules/classic/facts.ts';
import { capital } from '../../rules/words.ts';
import type { Wording } from './names.ts';

/** "0 -> 6 of 10 boxes", with the monitor's name if it is a person's. */
function boxesText({ monitor, before, after }: Omit<ClassicFactOf<'classic-harm'>, 'kind' | 'target'>): string {
  const [name, full] = monitor === 'vehicle' ? ['', ', destroyed'] : [`${capital(monitor)} `, ', down'];
  return `${name}${before} -> ${after} of ${MONITOR_BOXES} boxes${after === MONITOR_BOXES ? full : ''}`;
}

export const CLASSIC_WORDING: Wording<ClassicFact> = {
  'classic-damage': ({ level, before, after }) =>
    level === 'none'
      ? 'No damage'
      : `${LEVEL_TABLE[level].name} damage: ${boxesText({ monitor: 'vehicle', before, after })}`,
  'classic-wound': (fact) =>
    fact.level === 'none' ? 'Unhurt' : `${LEVEL_TABLE[fact.level].name} wound: ${boxesText(fact)}`,
  'classic-harm': (fact, names) => `${names.of(fact.target)}: ${boxesText(fact)}`,
  'classic-order': ({ understood, stance }) =>
    understood ? `Understood: ${stance}` : `Not understood: its order stays ${stance}`,
  'classic-wheel-taken': ({ person, vehicle }, names) => `${names.of(person)} takes the wheel of ${names.of(vehicle)}`,
  'classic-driver-fit': ({ vehicle }, names) => `The driver of ${names.of(vehicle)} is not down`,
  'classic-ground': ({ vehicle, gains, meters }, names) =>
    `${names.of(vehicle)} ${gains ? 'gains' : 'loses'} ${meters === undefined ? 'ground' : `${meters} m`}`,
};
