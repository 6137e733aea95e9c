/** The road in `/rules`. */

import { capital, list } from '../../words.ts';
import type { Edition } from '../edition/edition.ts';
import type { Topic } from '../edition/topic.ts';
import { topic } from '../edition/topic.ts';
import { rowOf } from './facing.ts';
import type { HazardKey } from './hazards.ts';
import { HAZARD_KEYS, hazardsOf, SETTINGS } from './hazards.ts';
import { USUAL_TURNS } from './legs.ts';

/** No core book has any of this, so no page is given. */
const OURS = "Wheelman's own";

function hazardLine(key: HazardKey): string {
  const { road, grade, gradeFor = {}, prices, bystanders, crew } = rowOf(key);
  const others = Object.entries(gradeFor).map(([craft, own]) => `${craft} ${own === 'never' ? own : capital(own)}`);
  const grades = [capital(grade), ...others].join(', ');
  const price = [...prices, ...(bystanders ? ['bystanders'] : [])].join(', ');
  return `${road[0]} (${grades}): ${price}. Help: ${list(crew, 'or')}`;
}

function formsIn(medium: 'water' | 'air'): string {
  const forms = HAZARD_KEYS.flatMap((key) => {
    const name = rowOf(key)[medium]?.[0];
    return name ? `${name.toLowerCase()} (as ${key})` : [];
  });
  return list(forms);
}

export function roadTopics({ road, label }: Edition): Topic[] {
  return [
    topic(
      'Hazards',
      OURS,
      `Hazards are Wheelman's own, built on ${label}'s tests.`,
      'One is shown a turn ahead, and met as the next turn opens. It costs no action. All choose at once, and it is resolved from front to back.',
      'Safe: no roll, and you lose a step.',
      'Bold: a hazard test. Success loses nothing, and gains a step at an Extreme hazard. Failure loses a step and pays the price.',
      'Ram: where the price is a barrier that you would break, no test and no lost step. Those behind a broken barrier pass free.',
      'At an Extreme hazard a control rig counts for nothing, even with help.',
      "A passenger's help in the turn before lowers the grade by one. Below Average there is no roll.",
      [...road.rulings],
    ),
    topic(
      'Hazard table',
      OURS,
      'Each hazard with its grade, the price of failing it, and the skill with which a passenger can help.',
      SETTINGS.flatMap((setting) => ['', capital(setting), ...hazardsOf(setting).map(hazardLine)]),
      '',
      `Boats meet ${formsIn('water')}. Hovercraft pass over ${list(HAZARD_KEYS.filter((key) => rowOf(key).underfoot))}.`,
      `Aircraft meet none, unless the quarry flies: then ${formsIn('air')}. They lose a step when a quarry on the ground passes ${list(
        HAZARD_KEYS.filter((key) => rowOf(key).covered),
        'or',
      )} boldly.`,
    ),
    topic(
      'Routes',
      OURS,
      `A route is a list of legs. A leg lasts ${USUAL_TURNS} turns unless it says otherwise, and sets the terrain as it is entered.`,
      "Its hazard is met as its last turn opens. In a leg of one turn, that is as the next leg's first opens.",
      'At a fork, the driver of the foremost quarry or the leader of a race picks the way for all.',
      'On a route, aircraft fly in open terrain unless they are given their own, and do not follow stunts on the ground.',
    ),
  ];
}
