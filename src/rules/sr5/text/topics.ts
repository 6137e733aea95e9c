/** `/rules`: the tables that the checks use, and the rulings made where the book is silent or unclear. */

import type { Topic } from '../../engine/edition/topic.ts';
import { topic } from '../../engine/edition/topic.ts';
import { MAGIC_TOPICS } from '../crew/magic-topics.ts';
import { SUPPORT_TOPICS } from '../crew/support-topics.ts';
import { STOCK } from '../data/stock.ts';
import type { Chase } from '../schema.ts';
import { chaseTopics } from './chase-topics.ts';
import { combatTopics } from './combat-topics.ts';
import { diceTopics } from './dice-topics.ts';
import { drivingTopics } from './driving-topics.ts';
import { rows } from './topic-lines.ts';

function stockTopic(title: string, drones: boolean): Topic {
  const chosen = Object.entries(STOCK).filter(
    ([, { drone = false, type }]) => drone === drones && type !== 'pedestrian',
  );
  const lines = rows(Object.fromEntries(chosen), (stats) =>
    [stats.handling, stats.topSpeed, stats.accel, stats.body, stats.armor, stats.pilot, stats.sensor].join(' '),
  );
  return topic(title, 'SR5 pp. 462-466', 'Handling, Speed, Accel, Body, Armor, Pilot and Sensor, on the road:', lines);
}

export function topics(rules: Chase['rules']): Topic[] {
  return [
    ...drivingTopics(rules),
    ...chaseTopics(),
    ...combatTopics(rules),
    ...diceTopics(),
    ...MAGIC_TOPICS,
    ...SUPPORT_TOPICS,
    stockTopic('Stock vehicles', false),
    stockTopic('Stock drones', true),
  ];
}
