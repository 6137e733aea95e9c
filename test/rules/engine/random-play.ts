/** Plays a random legal chase in any edition, from one seed. */

import seedrandom from 'seedrandom';
import * as z from 'zod';
import { seededDice } from '../../../src/rules/dice/dice.ts';
import { BEARINGS, GRADES } from '../../../src/rules/engine/chase/effects.ts';
import { chaseFieldsOf, fieldsOf, typedFields } from '../../../src/rules/engine/chase/fields.ts';
import { STANCES } from '../../../src/rules/engine/chase/kinds.ts';
import { isDroneEntry } from '../../../src/rules/engine/chase/one-off.ts';
import { seatOf } from '../../../src/rules/engine/chase/roster.ts';
import { newChase } from '../../../src/rules/engine/chase/seats.ts';
import { allCrewMoves } from '../../../src/rules/engine/crew/moves.ts';
import { rulesFor } from '../../../src/rules/engine/edition/rulesets.ts';
import { templateEntry } from '../../../src/rules/engine/edition/scenes.ts';
import { likelyMoves, tryPlan } from '../../../src/rules/engine/odds/moves.ts';
import { apply } from '../../../src/rules/engine/play/apply.ts';
import { maySend, mustWait } from '../../../src/rules/engine/play/held.ts';
import { peopleUp } from '../../../src/rules/engine/play/initiative.ts';
import { KEEP, openPrompts } from '../../../src/rules/engine/play/prompts.ts';
import { refused } from '../../../src/rules/refusal.ts';
import { GM } from '../kit.ts';
import { roadRulings, withRandomRoad } from '../road/random-road.ts';

export const GM_ID = '100000000000000001';
/** It is in the name of every vehicle and player, and in no word of the rules. */
export const NAME_MARK = 'Zq';

function chooser(seed) {
  const random = seedrandom(`choices ${seed}`);
  const int = (min, max) => min + Math.floor(random() * (max - min + 1));
  return { int, chance: (share) => random() < share, pick: (items) => items[int(0, items.length - 1)] };
}

function randomValue({ int, chance, pick }, schema) {
  if (schema instanceof z.ZodEnum) return pick(schema.options);
  if (schema instanceof z.ZodBoolean) return chance(0.5);
  if (!(schema instanceof z.ZodNumber)) return undefined;
  const { minValue: min, maxValue: max } = schema;
  return chance(0.1) ? pick([min, max]) : int(Math.max(min, -3), Math.min(max, Math.max(min, 0) + 8));
}

/** A mage or a decker, who gives the crew's actions a part in the chase. */
function randomSpecialist({ data }, { pick }, stance) {
  const name = pick(Object.keys(data.archetypes).filter((key) => /^(mage|decker)$/i.test(key)));
  return { name: `${NAME_MARK} ${name}`, values: { ...data.archetypes[name], stance } };
}

function randomEntry({ edition, chase }, choose, side) {
  const { int, chance, pick } = choose;
  const luck = { [edition.luck.name.toLowerCase()]: int(0, 3) };
  const stock = chance(0.5) ? edition.data.stock[pick(Object.keys(edition.data.stock))] : {};
  const stance = chance(0.6) ? 'manual' : pick(STANCES);
  const near = fieldsOf(edition).has('distance') && chance(0.6) ? { distance: int(0, 10) } : {};
  const entry = templateEntry(edition, pick(Object.values(edition.data.templates)), side, {
    ...stock,
    ...luck,
    ...near,
    stance,
  });
  const owner = isDroneEntry(edition, entry) && chance(0.7) ? pick(chase.people)?.id : undefined;
  if (isDroneEntry(edition, entry)) entry.passengers = [];
  else if (chance(0.4)) entry.passengers = [...(entry.passengers ?? []), randomSpecialist(edition, choose, stance)];
  const player = owner === undefined && stance === 'manual' && chance(0.6);
  const driver = player ? { user: `10000000000000${1000 + chase.lastId}`, name: `${NAME_MARK} player` } : {};
  return { ...entry, name: `${NAME_MARK} ${entry.name}`, owner, driver };
}

function randomEffect(edition, { int, pick }) {
  const lasting = { by: int(1, 3), on: pick(BEARINGS), lasts: pick(['roll', 'sustained', 1, 2]) };
  return pick([
    { kind: 'test', test: pick(['driving', 'crash']), grade: pick(GRADES) },
    { kind: 'damage', harm: pick([{ boxes: int(1, 4) }, { code: edition.id === 'sr5' ? '9P AP-2' : '8M' }]) },
    { kind: 'help', ...lasting },
    { kind: 'hinder', ...lasting },
    { kind: 'ground', steps: pick([-2, -1, 1, 2]) },
    { kind: 'contact', breaks: pick(['lock', 'sight']) },
    { kind: 'stop', stance: pick([undefined, ...STANCES]) },
  ]);
}

/** Something that a GM may try at any moment. It may be refused. */
function randomRuling(game, choose) {
  const { edition, chase } = game;
  const { int, pick } = choose;
  const target = pick([...chase.vehicles, ...chase.people]).id;
  const [key, field] = pick(typedFields(edition));
  const [chaseKey, chaseField] = pick([...chaseFieldsOf(edition)]);
  const cue = () => pick([undefined, 'first shot', 'unit down', chase.turn + int(1, 2)]);
  const set = (input) => (input.value === undefined ? { kind: 'skip' } : input);
  return pick([
    () => set({ kind: 'set', targets: [target], key, value: randomValue(choose, field.schema) }),
    () => set({ kind: 'set', targets: [target], key, value: randomValue(choose, field.schema) }),
    () => set({ kind: 'set-chase', key: chaseKey, value: randomValue(choose, chaseField.schema) }),
    () => ({ kind: 'damage', target, options: { boxes: pick([-3, 1, 3, 6]) } }),
    () => ({ kind: 'modifier', target, modifier: { label: 'oil', value: int(-2, 2) } }),
    () => ({
      kind: 'effect',
      targets: pick([[target], chase.vehicles.map(({ id }) => id)]),
      effect: randomEffect(edition, choose),
      label: pick(['Smoke', 'Ice']),
    }),
    () => ({ kind: 'effect', targets: [target], effect: randomEffect(edition, choose), label: 'Spell' }),
    () => ({
      kind: 'enter',
      entries: [{ ...randomEntry(game, choose, pick(['fleeing', 'pursuing'])), driver: {}, cue: cue() }],
      reserve: true,
    }),
    () => ({ kind: 'set-reserve', name: pick(chase.reserve)?.name ?? '', key: 'cue', value: cue() }),
    () => ({ kind: 'reveal' }),
    () => ({ kind: 'remove', target }),
    () => ({ kind: 'leave', seat: target }),
    () => ({ kind: 'enter', entries: [randomEntry(game, choose, pick(['fleeing', 'pursuing']))] }),
    () => ({ kind: 'ride', vehicle: target, crew: { values: {} } }),
    () => ({
      kind: 'act',
      seat: target,
      move: { action: pick(['drive', 'crash', 'jump', 'done']) },
      called: true,
      secret: int(0, 3) === 0,
    }),
    ...roadRulings(choose, GM_ID, target),
    () => ({ kind: 'skip' }),
    () => ({ kind: 'next' }),
  ])();
}

/** What the chase is waiting for. It must never be refused. */
function awaitedInput(game, { int, chance, pick }) {
  const prompt = pick(openPrompts(game));
  if (prompt) {
    const pool = { pool: int(0, prompt.ask.pool?.max ?? 0) };
    const options = {
      roll: () => pool,
      luck: () => ({ choice: pick([KEEP, ...prompt.offers.map(({ id }) => id)]) }),
      choose: () => ({ ...pool, choice: pick(prompt.ask.options).id }),
    }[prompt.kind]();
    return { kind: 'answer', prompt: prompt.id, options };
  }
  const person = pick(peopleUp(game));
  if (!person) return { kind: 'next' };
  const seat = seatOf(game.chase, person);
  const likely = likelyMoves(game, seat).map(({ move }) => move);
  const crew = allCrewMoves(game, seat).filter((one) => !refused(tryPlan(game, seat, one)));
  const move = pick([...likely, ...crew.map(({ action, options }) => ({ action, options }))]) ?? { action: 'pass' };
  return { kind: 'act', seat: person.id, move, secret: chance(0.1) };
}

/** What someone may send in free order while another's prompt is open. It may be refused. */
function heldInput(game, { chance, pick }) {
  const { chase } = game;
  if (maySend(game).length === 0 || chance(0.5)) return undefined;
  const seat = seatOf(chase, pick(chance(0.8) ? maySend(game) : chase.people));
  if (chase.held && chance(0.1)) return { kind: 'withdraw', seat: pick(chase.held).person };
  const noted = { action: 'other', options: { note: `note ${chase.lastId}` } };
  const { action, options } = (chance(0.5) && pick(likelyMoves(game, seat))?.move) || noted;
  const move = { action, options };
  return mustWait(game, seat, move) ? { kind: 'hold', seat: seat.person.id, move, secret: chance(0.1) } : undefined;
}

export function newGame(edition, mode, seed) {
  const choose = chooser(`setup ${seed}`);
  const chase = newChase(edition, rulesFor(edition, choose.pick(edition.data.rulesets)), [GM_ID]);
  const finish = choose.chance(0.3) ? { unit: 'turns', amount: choose.int(2, 6) } : undefined;
  const terrain = choose.pick(edition.terrain.options);
  const order = choose.pick(['initiative', 'free']);
  return withRandomRoad({ edition, chase: { ...chase, mode, finish, terrain, order } }, choose, GM_ID);
}

/** Yields each input that was taken, with the chase before and after it. */
export function* randomPlay(start, seed, inputs) {
  const choose = chooser(seed);
  const dice = seededDice(`dice ${seed}`);
  let game = start;
  for (let step = 0; step < inputs; step++) {
    const seating = game.chase.vehicles.length < (game.chase.phase === 'lobby' ? 4 : 1);
    const ruling = !seating && choose.chance(0.2);
    const held = seating ? undefined : heldInput(game, choose);
    const entry = () => randomEntry(game, choose, step % 2 ? 'pursuing' : 'fleeing');
    const input = seating
      ? { kind: 'enter', entries: [entry()] }
      : (held ?? (ruling ? randomRuling : awaitedInput)(game, choose));
    const applied = apply(game, { ...GM, user: GM_ID }, input, dice);
    if (refused(applied) && (ruling || held)) continue;
    if (refused(applied)) throw new Error(`A legal input was refused: ${JSON.stringify(input)}: ${applied.reason}`);
    const before = game;
    game = { edition: game.edition, chase: applied.chase };
    yield { before, input, game, events: applied.events };
  }
}
