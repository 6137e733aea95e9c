/** What `/rules` says of NPCs, reserves and drones, in every edition. */

import { OUR_RULING } from '../edition/crew.ts';
import { type Topic, topic } from '../edition/topic.ts';

export const OPPOSITION_TOPICS: readonly Topic[] = [
  topic(
    'The opposition',
    OUR_RULING,
    'A unit that cannot hurt its quarry shoots at a tire, or spots for the others',
    'On a route, the law calls ahead for one spike strip',
    'A damaged cop loses a step of ground and only tails',
    'Once attacked, the law shoots to kill, and its backup comes a turn sooner',
    'A reserve with a cue joins in a turn, at the first shot, or when a unit of its side is down',
  ),
  topic(
    'Escort drones',
    OUR_RULING,
    'A drone keeps beside its owner with no action, and fires at what it can',
    'Attack (stance kill) sends it after the enemy',
    'Recall (stance tail) brings it back, and it holds its fire',
  ),
];
