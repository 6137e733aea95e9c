/**
 * The one harness of the rules tests. It plays the rules core directly, with scripted dice, in any edition. Seats are
 * named by their vehicle's or person's name.
 */

import { expect } from 'vitest';
import { poolSize, targetNumber, total } from '../../src/rules/dice/check.ts';
import { seededDice } from '../../src/rules/dice/dice.ts';
import { fieldOf } from '../../src/rules/engine/chase/fields.ts';
import { oneOffTest } from '../../src/rules/engine/chase/one-off.ts';
import { namesIn, seatById } from '../../src/rules/engine/chase/roster.ts';
import { newChase } from '../../src/rules/engine/chase/seats.ts';
import { rulesFor } from '../../src/rules/engine/edition/rulesets.ts';
import { likelyMoves } from '../../src/rules/engine/odds/moves.ts';
import { preview } from '../../src/rules/engine/odds/preview.ts';
import { apply } from '../../src/rules/engine/play/apply.ts';
import { peopleUp } from '../../src/rules/engine/play/initiative.ts';
import { openPrompts } from '../../src/rules/engine/play/prompts.ts';
import { refused } from '../../src/rules/refusal.ts';
import { outcomeLines } from '../../src/views/rolls/roll.ts';
import { valuesText } from '../../src/views/wording/common.ts';
import { refusalText, sentence } from '../../src/views/wording/index.ts';
import { Names } from '../../src/views/wording/names.ts';

export const GM = { user: 'gm', name: 'GM', gm: true, mayEnterDice: false };
export const player = (user) => ({ user, name: user, gm: false, mayEnterDice: false });

/** Dice that come up as these totals, in order: 15 is thrown as 6, 6, 3. They run out loudly. */
export function scripted(...totals) {
  const faces = totals
    .flat(2)
    .flatMap((total) => (total <= 6 ? total : [...Array(Math.floor(total / 6)).fill(6), total % 6]));
  const dice = () => {
    if (faces.length === 0) throw new Error('The scripted dice ran out');
    return faces.shift();
  };
  return Object.assign(dice, { left: () => faces.length });
}

export const times = (amount, total) => Array(amount).fill(total);

/** A throw with so many successes at any target number up to 17, and ones for the rest. */
export const successes = (amount, dice) => [...times(amount, 17), ...times(dice - amount, 1)];

/** A throw with so many hits, and no ones. */
export const hits = (amount, dice) => [...times(amount, 5), ...times(dice - amount, 3)];

/** A check as its figures: dice and TN, or dice, limit and threshold. */
export function figures(check) {
  const dice = poolSize(check);
  if (check.kind === 'target') return { dice, tn: targetNumber(check) };
  return { dice, limit: check.limit && total(check.limit), threshold: check.threshold && total(check.threshold) };
}

export class Table {
  events = [];

  /** `ruleset` and `house` pick the rules; anything else is set on the chase, such as `terrain` or `mode`. */
  constructor(edition, { ruleset, house, seed = 'kit', ...fields } = {}) {
    this.edition = edition;
    this.chase = { ...newChase(edition, rulesFor(edition, ruleset, house), [GM.user]), ...fields };
    this.dice = seededDice(seed);
  }

  /** A test outside any chase, whose one seat is called Solo. */
  static oneOff(edition, { stock, passengers, ...values } = {}, options = {}) {
    const table = new Table(edition, options);
    const entry = {
      name: 'Solo',
      side: 'fleeing',
      values: { ...edition.data.stock[stock], ...values },
      driver: {},
      passengers,
    };
    table.chase = oneOffTest(edition, table.chase.rules, entry).chase;
    return table;
  }

  id(name) {
    const id = namesIn(this.chase).get(name);
    if (id === undefined) throw new Error(`No ${name} at this table`);
    return id;
  }

  seat = (name) => seatById(this.chase, this.id(name));
  vehicle = (name) => this.seat(name).vehicle;
  person = (name) => this.seat(name).person;
  up = () => peopleUp(this).map(({ name }) => name);
  prompts = () => openPrompts(this);
  names = () => Names.of(this.chase);
  order = () => this.edition.turn.lineUp(this.chase).map(({ person }) => person.name);
  field = (name, key) => fieldOf(this.edition, key).get(this.seat(name), this.chase);
  gap = (ahead, behind) => this.vehicle(ahead).track.position - this.vehicle(behind).track.position;
  lines = (name, viewer) => this.board(viewer).rows.find(({ vehicle }) => vehicle === this.id(name)).lines;

  /** The rolls of the last input, with their title, roller and outcome in words. */
  rolls() {
    const names = this.names();
    return this.events
      .filter((event) => event.kind === 'roll')
      .map((event) => ({
        ...event,
        title: names.label(event.title),
        who: names.roller(event.who),
        outcome: outcomeLines(event, names),
        assumed: event.assumed?.map((one) => valuesText([one])),
      }));
  }

  /** The figures of the last input's rolls, initiative and Open Tests aside, each with its title. */
  thrown = () =>
    this.rolls()
      .filter(({ roll }) => roll.check.kind === 'target' || roll.check.kind === 'hits')
      .map(({ title, roll }) => ({ title, ...figures(roll.check) }));

  /** The facts of the last input, of one kind or of all. */
  facts = (kind) =>
    this.events.flatMap((event) => event.outcome ?? event.fact ?? []).filter((fact) => !kind || fact.kind === kind);

  /** All that came of the last input, a line each. */
  told = () =>
    this.events
      .flatMap((event) => {
        if (event.kind === 'roll') return outcomeLines(event, this.names());
        return event.kind === 'note' ? sentence(event.fact, this.names()) : [];
      })
      .join('\n');

  /** The NPCs' moves in the last input. */
  npcMoves = () =>
    this.events
      .filter(({ kind }) => kind === 'move')
      .map(({ who, action, reason }) => ({ who: this.names().of(who), label: this.names().label(action), reason }));

  /** What a seat's buttons would offer, the likeliest first. */
  buttons = (name) =>
    likelyMoves(this, this.seat(name)).map((legal) => ({ ...legal, label: this.names().label(legal.plan) }));

  board = (viewer = { gm: false, hideNpcs: false }) => this.edition.display.board(this.chase, viewer);

  /** The reason why an input is refused. */
  refusal(input, actor = GM) {
    const result = apply(this, actor, input, this.dice);
    expect(refused(result), 'the input should be refused').toBe(true);
    return refusalText(result, this.names());
  }

  refuses = (name, action, options, actor) => this.refusal(this.move(name, action, options), actor);

  /** With `totals`, the input must throw exactly those dice. */
  send(input, totals, actor = GM) {
    const dice = totals ? scripted(totals) : this.dice;
    const result = apply(this, actor, input, dice);
    if (refused(result)) throw new Error(`Refused: ${result.reason}`);
    if (totals) expect(dice.left(), 'scripted dice left over').toBe(0);
    Object.assign(this, result);
    return this;
  }

  /** Field values by key. `stock` names a stock vehicle, and `user` makes it a player's. */
  add(name, side, { stock, user, owner, passengers, ...values } = {}) {
    const entry = { name, side, driver: { user }, passengers, owner: owner && this.person(owner).id };
    return this.send({
      kind: 'enter',
      entries: [{ ...entry, values: { ...this.edition.data.stock[stock], ...values } }],
    });
  }

  set(name, values) {
    for (const [key, value] of Object.entries(values)) this.send({ kind: 'set', targets: [this.id(name)], key, value });
    return this;
  }

  next = (totals) => this.send({ kind: 'next' }, totals);

  move(name, action, options = {}) {
    const target = typeof options.target === 'string' ? { target: this.id(options.target) } : {};
    return { kind: 'act', seat: this.id(name), move: { action, options: { ...options, ...target } } };
  }

  act = (name, action, options, totals) => this.send(this.move(name, action, options), totals);

  /** Acts at once, whoever is up. Everyone else gives up the passes before this one. */
  now(name, action, options, totals) {
    const { order } = this.chase;
    const { acted, half } = this.person(name);
    const pass = half ? acted : Math.max(...this.chase.people.map((person) => person.acted));
    for (const person of this.chase.people) person.acted = Math.max(person.acted, pass);
    this.chase.order = 'free';
    this.act(name, action, options, totals);
    this.chase.order = order;
    return this;
  }

  damage = (name, options, totals) => this.send({ kind: 'damage', target: this.id(name), options }, totals);

  /** Gives an effect to one seat or to several. */
  effect = (names, effect, totals) =>
    this.send(
      { kind: 'effect', targets: [names].flat().map((name) => this.id(name)), effect, label: 'Effect' },
      totals,
    );

  answer = (options, totals) => this.send({ kind: 'answer', prompt: this.prompts()[0].id, options }, totals);

  /** What an action would roll, without rolling it. */
  preview(name, action, options) {
    const game = { edition: this.edition, chase: structuredClone(this.chase) };
    const seen = preview(game, seatById(game.chase, this.id(name)), this.move(name, action, options).move);
    if (refused(seen)) throw new Error(`Refused: ${seen.reason}`);
    return { ...seen, check: seen.roll?.check, label: this.names().label(seen.plan) };
  }

  /** The figures of what an action would roll. */
  check = (name, action, options) => figures(this.preview(name, action, options).check);
}
