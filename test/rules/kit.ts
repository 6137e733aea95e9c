/** Plays the rules core directly, with scripted dice. Seats are named by their vehicle's or person's name. */
import { expect } from 'vitest';
import { poolSize, targetNumber } from '../../src/rules/dice/check.ts';
import { seededDice } from '../../src/rules/dice/dice.ts';
import { namesIn, seatById } from '../../src/rules/engine/chase/roster.ts';
import { newChase } from '../../src/rules/engine/chase/seats.ts';
import { rulesFor } from '../../src/rules/engine/edition/rulesets.ts';
import { preview } from '../../src/rules/engine/odds/preview.ts';
import { apply } from '../../src/rules/engine/play/apply.ts';
import { peopleUp } from '../../src/rules/engine/play/initiative.ts';
import { openPrompts } from '../../src/rules/engine/play/prompts.ts';
import { refused } from '../../src/rules/refusal.ts';

export const GM = { user: 'gm', name: 'GM', gm: true, mayEnterDice: false };
export const player = (user) => ({ user, name: user, gm: false, mayEnterDice: false });

/** Dice that come up as these totals, in order: 15 is thrown as 6, 6, 3. They run out loudly. */
export function scripted(...totals) {
  const faces = totals
    .flat()
    .flatMap((total) => (total <= 6 ? total : [...Array(Math.floor(total / 6)).fill(6), total % 6]));
  const dice = () => {
    if (faces.length === 0) throw new Error('The scripted dice ran out');
    return faces.shift();
  };
  return Object.assign(dice, { left: () => faces.length });
}

export const times = (amount, total) => Array(amount).fill(total);

/** A target-number check as its two figures. */
export const figures = (check) => ({ dice: poolSize(check), tn: targetNumber(check) });

export class Table {
  events = [];

  /** `ruleset` and `house` pick the rules; anything else is set on the chase, such as `terrain` or `mode`. */
  constructor(edition, { ruleset, house, seed = 'kit', ...fields } = {}) {
    this.edition = edition;
    this.chase = { ...newChase(edition, rulesFor(edition, ruleset, house), [GM.user]), ...fields };
    this.dice = seededDice(seed);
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
  rolls = () => this.events.filter((event) => event.kind === 'roll');
  board = (viewer = { gm: false, hideNpcs: false }) => this.edition.board(this.chase, viewer);

  /** The reason why an input is refused. */
  refusal(input, actor = GM) {
    const result = apply(this, actor, input, this.dice);
    expect(refused(result), 'the input should be refused').toBe(true);
    return result.reason;
  }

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
    return this.send({ kind: 'enter', entries: [{ ...entry, values: { ...this.edition.stock[stock], ...values } }] });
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

  answer = (options, totals) => this.send({ kind: 'answer', prompt: this.prompts()[0].id, options }, totals);

  /** What an action would roll, without rolling it. */
  preview(name, action, options) {
    const game = { edition: this.edition, chase: structuredClone(this.chase) };
    const seen = preview(game, seatById(game.chase, this.id(name)), this.move(name, action, options).move);
    if (refused(seen)) throw new Error(`Refused: ${seen.reason}`);
    return { ...seen, check: seen.roll?.check };
  }
}
