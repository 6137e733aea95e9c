import { describe, expect, it } from 'vitest';
import * as z from 'zod';
import { makeFile, readFile } from '../../src/commands/encounter/file.ts';
import { seededDice } from '../../src/rules/dice/dice.ts';
import { EDITIONS } from '../../src/rules/editions.ts';
import { fieldsOf, typedFields } from '../../src/rules/engine/chase/fields.ts';
import { namesIn, seatOf } from '../../src/rules/engine/chase/roster.ts';
import { isTarget } from '../../src/rules/engine/edition/define.ts';
import { rulesFor } from '../../src/rules/engine/edition/rulesets.ts';
import { sceneOf } from '../../src/rules/engine/encounter/capture.ts';
import { openLobby } from '../../src/rules/engine/opposition/lobby.ts';
import { apply } from '../../src/rules/engine/play/apply.ts';
import { refused } from '../../src/rules/refusal.ts';

const GM = { user: 'gm', name: 'gm', gm: true, mayEnterDice: false };

function open(edition, scene) {
  const opened = openLobby(edition, GM, { rules: rulesFor(edition), scene }, seededDice('x'));
  if (refused(opened)) throw new Error(opened.reason);
  return opened.chase;
}

/** The lobby that comes out of this one's file. */
function reopened(edition, chase) {
  const scene = { name: 'Run', about: '', goal: '', ...sceneOf({ edition, chase }) };
  const read = readFile(Buffer.from(makeFile({ edition, scene })));
  if (refused(read)) throw new Error(read.reason);
  return open(edition, read.scene);
}

const stored = (value) => JSON.parse(JSON.stringify(value));

function someValues(schema) {
  if (schema instanceof z.ZodEnum) return [schema.options[0], schema.options.at(-1)];
  if (schema instanceof z.ZodBoolean) return [true, false];
  return schema instanceof z.ZodNumber ? [Math.min(schema.maxValue, Math.max(schema.minValue, 2))] : [];
}

describe.each(EDITIONS)('$label', (edition) => {
  it.each(Object.keys(edition.data.scenes))('keeps the ready scene %s as it is', (key) => {
    const chase = open(edition, edition.data.scenes[key]);
    // A saved encounter is never eased for a small party.
    expect(stored(reopened(edition, chase))).toEqual(stored(chase));
  });

  const cast = [
    { template: 'patrol cop', name: 'Cop', side: 'pursuing', passengers: [{ name: 'Rider', values: {} }] },
    { template: 'courier', name: 'Hare', side: 'fleeing' },
  ];
  const base = { name: 'Run', about: '', goal: '', players: 'fleeing', values: {}, cast, reserves: [] };
  const fieldsIn = (chase) =>
    chase.people.map((person) => {
      const values = [...fieldsOf(edition)].map(([key, { get }]) => [key, get(seatOf(chase, person), chase)]);
      return { name: person.name, ...Object.fromEntries(values) };
    });

  it.runIf(fieldsOf(edition).has('weaponClass')).each([
    [['weapon', 'weaponClass'], 'custom'],
    [['weaponClass', 'weapon'], 'heavy pistol'],
  ])('keeps the weapon that setting %s leaves in hand', (keys, weapon) => {
    let chase = open(edition, base);
    for (const key of keys) {
      const value = key === 'weapon' ? 'heavy pistol' : fieldsOf(edition).get(key).schema.options[0];
      const input = { kind: 'set', targets: [namesIn(chase).get('Cop')], key, value };
      chase = apply({ edition, chase }, GM, input, seededDice('x')).chase;
    }
    expect(reopened(edition, chase).people[0].stats.weapon).toBe(weapon);
  });

  it.each(edition.modes)('keeps each field that a GM can set in %s mode, on a driver or a passenger', (mode) => {
    const lobby = open(edition, { ...base, values: { mode } });
    const ids = namesIn(lobby);
    let tried = 0;
    for (const [key, { schema, of }] of typedFields(edition)) {
      for (const value of isTarget(schema) ? [ids.get('Hare')] : someValues(schema)) {
        const targets = (of === 'person' ? ['Cop', 'Rider'] : ['Cop']).map((name) => ids.get(name));
        const set = apply({ edition, chase: lobby }, GM, { kind: 'set', targets, key, value }, seededDice('x'));
        if (refused(set)) continue;
        tried++;
        expect.soft(fieldsIn(reopened(edition, set.chase)), `${key} ${value}`).toEqual(fieldsIn(set.chase));
      }
    }
    expect(tried).toBeGreaterThan(50);
  });
});
