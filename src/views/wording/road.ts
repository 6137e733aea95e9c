/** What happens on the road. */

import { formOf, rowOf } from '../../rules/engine/road/facing.ts';
import { legName } from '../../rules/engine/road/legs.ts';
import type { RoadFact, RoadFactOf } from '../../rules/engine/road/route.ts';
import { capital, count } from '../../rules/words.ts';
import type { Names, Wording } from './names.ts';

/** "Take the verge" becomes "takes the verge". */
function does(way: string): string {
  const [verb = '', ...rest] = way.toLowerCase().split(' ');
  return [`${verb}${/(o|sh)$/.test(verb) ? 'es' : 's'}`, ...rest].join(' ');
}

function groundText({ steps, meters }: RoadFactOf<'hazard-passed'>): string {
  const length = meters === undefined ? count(Math.abs(steps), 'step') : `${meters} m`;
  return steps === 0 ? '' : ` and ${steps > 0 ? 'gains' : 'loses'} ${length}`;
}

function passedText(fact: RoadFactOf<'hazard-passed'>, names: Names): string {
  const [name, safe, bold] = formOf(fact.hazard, fact.medium);
  const deeds: Record<typeof fact.how, string> = {
    safe: does(safe),
    bold: `${does(bold)} cleanly`,
    helped: `${does(bold)}, with help and no roll`,
    failed: `fails to ${bold.toLowerCase()}`,
    guarded: `fails to ${bold.toLowerCase()}, but is guarded from harm`,
    rammed: 'rams it',
    free: 'follows through the breach',
    outflown: 'cannot follow from the air',
  };
  return `${name}: ${names.of(fact.vehicle)} ${deeds[fact.how]}${groundText(fact)}`;
}

const PRICES: Record<RoadFactOf<'hazard-price'>['price'], string> = {
  'flat tires': 'runs on flat tires',
  bystanders: 'ploughs into bystanders. What comes of that is for the GM',
  'broke through': 'smashes through the barrier',
  held: 'hits the barrier, and it holds',
};

export const ROAD_WORDING: Wording<RoadFact> = {
  'leg-entered'({ terrain, chooser, ...leg }, names) {
    const lead = chooser === undefined ? 'Next stretch' : `${names.of(chooser)} picks the way`;
    return `${lead}: ${legName(leg)}, ${terrain} terrain`;
  },
  'route-changed': () => 'The route is changed',
  'hazard-ahead'({ hazard, medium, vehicles }, names) {
    const whom = vehicles ? ` of ${names.list(vehicles)}` : '';
    return `Ahead${whom}, next turn: ${formOf(hazard, medium)[0]} (${capital(rowOf(hazard).grade)})`;
  },
  'hazards-cleared': () => 'The road ahead is clear',
  'hazard-passed': passedText,
  'hazard-price': ({ vehicle, price }, names) => `${names.of(vehicle)} ${PRICES[price]}`,
};
