/** Chases to draw. */
import { SR3 } from '../../../src/rules/sr3/index.ts';
import { Table } from '../../rules/kit.ts';

export const PUBLIC = { gm: false, hideNpcs: false };
const STOCK = ['Eurocar Westwind 2000', 'Chrysler-Nissan Patrol-1', 'Yamaha Rapier', 'Ares Citymaster'];

/** Turn 1 of a chase. The first vehicle flees, and the rest follow at these gaps. */
export function chaseOf(gaps: Record<string, number>, fields = {}) {
  const table = new Table(SR3, fields);
  Object.entries(gaps).forEach(([name, distance], index) => {
    const values = { stock: STOCK[index % STOCK.length], stance: 'manual', distance };
    table.add(name, index === 0 ? 'fleeing' : 'pursuing', values);
  });
  return table.next();
}

export const crowd = (name: (index: number) => string) =>
  chaseOf(Object.fromEntries(Array.from({ length: 20 }, (_, index) => [name(index), index * 35])));

export function hide(table, name) {
  for (const { side, track } of table.chase.vehicles) {
    if (side !== table.vehicle(name).side) track.lost.push({ target: table.id(name), bonus: 2, turn: 1 });
  }
  return table;
}

/** The same vehicles on a board of named ranges, without scores. */
export function inBands(table, ranges: (number | undefined)[]) {
  const rows = table.chase.vehicles.map(({ id, damage }, index) => {
    return {
      vehicle: id,
      lines: [],
      brief: [],
      behind: ranges[index],
      speed: 'Speed 4',
      monitor: { filled: damage, boxes: 18 },
    };
  });
  const board = () => ({ heading: 'Range', rows, bands: ['Quarry', 'Short', 'Medium', 'Long', 'Extreme'], page: '' });
  return { chase: table.chase, edition: { ...table.edition, display: { ...table.edition.display, board } } };
}

/** A turn's standings from gaps by name: `null` is hidden, `'out'` has dropped out, and a name left out is absent. */
export function turnOf(table, turn: number, gaps: Record<string, number | null | 'out'>, final?: boolean) {
  const standings = Object.entries(gaps).map(([name, gap]) => {
    const seen = gap === 'out' ? { out: true, behind: 1000 * turn } : { behind: gap ?? undefined };
    return { id: table.id(name), name, ...seen };
  });
  return { kind: 'turn' as const, turn, final, standings };
}
