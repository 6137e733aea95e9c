/** A small chase for the tests of cues, NPCs and drones, the same in every edition. */
import { templateEntry } from '../../src/rules/engine/edition/scenes.ts';
import { Table } from '../rules/kit.ts';

export const npc = (edition, template, name, values = {}) => ({
  ...templateEntry(edition, edition.data.templates[template], 'pursuing', values),
  name,
});

/** Gives every open prompt its default. */
export function settle(table) {
  while (table.chase.queue.length > 0) table.send({ kind: 'skip' });
  return table;
}

export const nextTurn = (table) => settle(settle(table).next());

/** Van flees from Hound. The GM drives both, so nothing happens unless a test does it. */
export function lobby(edition, { van, hound, ...fields } = {}) {
  return new Table(edition, fields)
    .add('Van', 'fleeing', { stock: 'Ford Americar', weapon: 'heavy pistol', ...van })
    .add('Hound', 'pursuing', { stock: 'Ford Americar', ...hound });
}

export function reserve(table, cue, values = {}, name = 'Backup') {
  const entry = { ...npc(table.edition, 'ganger', name, { stance: 'manual', ...values }), cue };
  return table.send({ kind: 'enter', entries: [entry], reserve: true });
}

export const hasArrived = (table, name = 'Backup') => table.chase.vehicles.some((vehicle) => vehicle.name === name);

/** Makes a seat free to shoot at once, from 5 m. */
export function lineUpShot(table, shooter, pursuer = 'Hound') {
  table.set(pursuer, { distance: 5, ...(table.edition.id === 'sr5' && { range: 'short' }) });
  if (table.edition.id === 'sr2') table.set(shooter, { positionSuccesses: 8 });
  table.person(shooter).initiative = 40;
  return table;
}
