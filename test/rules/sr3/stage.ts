/** Sets an SR3 scene in which anyone may act, with the scores that a test asks for. */

import { maneuverScore } from '../../../src/rules/sr3/driving/maneuver.ts';
import { SR3 } from '../../../src/rules/sr3/index.ts';
import { figures, Table } from '../kit.ts';

export const RULESETS = ['standard', 'book'];

export class Stage extends Table {
  constructor(options = {}) {
    super(SR3, { order: 'free', ...options });
  }

  /** Opens a turn in which everyone has four passes and a Maneuver Score of 10, unless `scores` says otherwise. */
  begin(scores = {}) {
    this.next();
    for (const person of this.chase.people) person.initiative = 40;
    for (const { name, track } of this.chase.vehicles) {
      track.score = { vehicle: 0, terrain: 0, speed: (scores[name] ?? 10) - 50, driver: 50 };
    }
    return this;
  }

  score = (name) => maneuverScore(this.vehicle(name));
  speed = (name) => this.vehicle(name).track.speed;
  gap = (ahead, behind) => this.vehicle(ahead).track.position - this.vehicle(behind).track.position;
  check = (name, action, options) => figures(this.preview(name, action, options).check);
  tn = (name, action, options) => this.check(name, action, options).tn;
  /** The rolls of the last input, as "title: dice vs TN". */
  rolled = () =>
    this.rolls().map(({ title, roll }) => `${title}: ${figures(roll.check).dice} vs ${figures(roll.check).tn}`);
  order = () => this.edition.turn.lineUp(this.chase).map(({ person }) => person.name);

  /** Lets someone act at once, whoever is up. */
  now(name, action, options, totals) {
    const pass = Math.max(...this.chase.people.map(({ acted }) => acted));
    if (!this.person(name).half) for (const person of this.chase.people) person.acted = pass;
    return this.act(name, action, options, totals);
  }
}

/** A fleeing Fox and a pursuing Hound, both Ford Americars at speed 100 unless told otherwise, in turn 1. */
export function duel(fox = {}, hound = {}, { scores, ...options } = {}) {
  return new Stage(options)
    .add('Fox', 'fleeing', { speed: 100, ...fox })
    .add('Hound', 'pursuing', { speed: 100, ...hound })
    .begin(scores);
}

/** One vehicle outside any chase. */
export function alone(values, options) {
  const stage = new Stage(options).add('Solo', 'fleeing', values);
  Object.assign(stage.chase, { loose: true, phase: 'acting' });
  return stage;
}
