/** What happens on the road. */

import { formOf, rowOf } from '../../rules/engine/road/facing.ts';
import { legName } from '../../rules/engine/road/legs.ts';
import type { RoadFact, RoadFactOf } from '../../rules/engine/road/route.ts';
import { capital, count } from '../../rules/words.ts';
import type { Wording } from './names.ts';

/** "Take the verge" becomes "takes the verge". */
function does(way: string): string {
  const [verb = '', ...rest] = way.toLowerCase().split(' ');
  return [`${verb}${/(o|sh)$/.test(verb) ? 'es' : 's'}`, ...rest].join(' ');
}

export function groundDeed({ steps, meters }: RoadFactOf<'hazard-passed'>): string {
  return `${steps > 0 ? 'gains' : 'loses'} ${meters === undefined ? count(Math.abs(steps), 'step') : `${meters} m`}`;
}

/** "queues (Dense traffic)". */
export function passedDeed({ hazard, medium, how, breaks }: RoadFactOf<'hazard-passed'>): string {
  const [name, safe, bold] = formOf(hazard, medium);
  const barrier = name === 'Barrier' ? 'the barrier' : `the barrier (${name})`;
  const deeds: Record<typeof how, string> = {
    safe: `${does(safe)} (${name})`,
    bold: `${does(bold)} cleanly (${name})`,
    helped: `${does(bold)} with a passenger's help (${name})`,
    failed: breaks ? `blunders straight through ${barrier}` : `fails to ${bold.toLowerCase()} (${name})`,
    rammed: `rams through ${barrier}`,
    free: 'follows through the breach',
    outflown: 'cannot follow from the air',
  };
  return deeds[how];
}

export const PRICE_DEEDS: Record<RoadFactOf<'hazard-price'>['price'], string> = {
  scrape: 'gets scraped',
  'flat tires': 'runs on flat tires',
  bystanders: 'ploughs into bystanders',
  held: 'hits the barrier head on',
};

export const ROAD_WORDING: Wording<RoadFact> = {
  'leg-entered'({ terrain, chooser, ...leg }, names) {
    const lead = chooser === undefined ? '' : `${names.of(chooser)} picks the way. `;
    return `${lead}${legName(leg)}: ${terrain} terrain`;
  },
  'route-changed': () => 'The route is changed',
  'hazard-ahead'({ hazard, medium, vehicles }, names) {
    const whom = vehicles ? ` of ${names.list(vehicles)}` : '';
    return `Ahead${whom}, next turn: ${formOf(hazard, medium)[0]} (${capital(rowOf(hazard).grade)})`;
  },
  'hazards-cleared': () => 'The road ahead is clear',
  'hazard-passed': (fact, names) =>
    `${names.of(fact.vehicle)} ${passedDeed(fact)}${fact.steps === 0 ? '' : ` and ${groundDeed(fact)}`}`,
  'hazard-price': ({ vehicle, price }, names) => `${names.of(vehicle)} ${PRICE_DEEDS[price]}`,
};
