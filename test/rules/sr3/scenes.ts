/** SR3 scenes for the rules tests. Unless a test says otherwise, a vehicle is a Ford Americar and every rating is 3. */

import { SR3 } from '../../../src/rules/sr3/index.ts';
import { Table } from '../kit.ts';

export const RULESETS = ['standard', 'book'];

/** An empty lobby in which anyone will be free to act. */
export const lobby = (options = {}) => new Table(SR3, { order: 'free', ...options });

/** Opens a turn in which everyone has four passes and a Maneuver Score of 10, unless `scores` says otherwise. */
export function begin(table, scores = {}) {
  table.next();
  for (const person of table.chase.people) person.initiative = 40;
  for (const { name, track } of table.chase.vehicles) {
    track.score = { vehicle: 0, terrain: 0, speed: (scores[name] ?? 10) - 50, driver: 50 };
  }
  return table;
}

/** A fleeing Fox and, 100 m behind it, a pursuing Hound, both at speed 100, in turn 1. */
export function duel(fox = {}, hound = {}, { scores, ...options } = {}) {
  const table = lobby(options)
    .add('Fox', 'fleeing', { speed: 100, ...fox })
    .add('Hound', 'pursuing', { speed: 100, ...hound });
  return begin(table, scores);
}

/** One vehicle, called Solo, outside any chase. */
export const alone = (values, options) => Table.oneOff(SR3, values, options);

export const rowOf = (table, name, viewer) =>
  table.board(viewer).rows.find(({ vehicle }) => vehicle === table.id(name));

/** The rolls of the last input, each as "title: dice vs TN". */
export const rolled = (table) => table.thrown().map(({ title, dice, tn }) => `${title}: ${dice} vs ${tn}`);
