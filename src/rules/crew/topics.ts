/** What `/rules` says of the crew's actions in every edition. Each edition adds its rolls. */

import { OUR_RULING } from '../engine/edition/crew.ts';
import { type Topic, topic } from '../engine/edition/topic.ts';
import { SMOKE } from './drop.ts';

/** An edition's own lines for each topic. Where they cite no book, they are our rulings. */
export interface CrewLines {
  spot: { page: string; lines: string[] };
  hazard: string;
  drop: { page: string; lines: string[] };
  aid: { page: string; lines: string[] };
  grenade: string[];
  improvise: string;
}

export function crewTopics({ spot, hazard, drop, aid, grenade, improvise }: CrewLines): Topic[] {
  return [
    topic(
      'Spotting',
      spot.page,
      spot.lines,
      "Our ruling: it takes your action, helps your own driver's next driving roll or an ally's, and does not stack",
      `Our ruling: with a hazard ahead, a passenger rolls the skill that it names instead, ${hazard}. Success makes it a grade easier, and below Average there is no test`,
    ),
    topic(
      'Smoke, oil and strips',
      drop.page,
      drop.lines,
      `Our ruling: smoke reaches ${SMOKE.meters} m behind, and lasts through the next turn`,
      'Our ruling: oil and strips catch each opponent on wheels that is close behind. A strip is an Average hazard test with no safe way',
      'Our ruling: a vehicle drops one thing in a turn, and starts each chase with all its uses',
    ),
    topic(
      'First aid and repairs',
      aid.page,
      aid.lines,
      'Our ruling: each is a Complex Action of a passenger, and is tried once on a person or a vehicle. First aid needs a medkit aboard',
      'Our ruling: a field repair takes 1 off the damage modifier for the chase, and mends no box',
    ),
    topic(
      'Grenades',
      OUR_RULING,
      'Throw one with /act shoot weapon:grenade. It is an attack from the vehicle, like a shot',
      grenade,
      'It bursts at once, and only its target is in the blast',
    ),
    topic(
      'Improvising',
      OUR_RULING,
      `Say what you do and with how many dice. It takes your action, and is rolled ${improvise}`,
      'The GM then picks one: help 2 or hinder 2 on the next driving roll, an Average driving test, a step of ground, or none',
      'Help is for the ally that you name, or else for your own vehicle. Harm is for the opponent that you name, or else for the nearest',
    ),
  ];
}
