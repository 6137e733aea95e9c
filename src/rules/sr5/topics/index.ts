/** `/rules`: the tables that the checks use, and the rulings made where the book is silent or unclear. */
import type { Topic } from '../../engine/topic.ts';
import { topic } from '../../engine/topic.ts';
import { STOCK } from '../stock.ts';
import type { Chase } from '../types.ts';
import { chaseTopics } from './chase.ts';
import { combatTopics } from './combat.ts';
import { diceTopics } from './dice.ts';
import { drivingTopics } from './driving.ts';
import { rows } from './lines.ts';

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
    stockTopic('Stock vehicles', false),
    stockTopic('Stock drones', true),
  ];
}
