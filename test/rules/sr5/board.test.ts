import { describe, expect, it } from 'vitest';
import { hits } from '../kit.ts';
import { AMERICAR, at, SHIN_HYUNG, stage, tactical } from './scenes.ts';

const GM_VIEW = { gm: true, hideNpcs: false };
const gaps = (table) =>
  Object.fromEntries(table.board(GM_VIEW).rows.map(({ vehicle, behind }) => [table.names().of(vehicle), behind]));

describe('the gaps on the board', () => {
  // 0 is the lead, and 1 to 4 are Short to Extreme.
  const field = (options) => stage({ Q: SHIN_HYUNG, A: at('long'), B: at('medium') }, options);

  it.each(['chase', 'race'])('keep the range at which a vehicle dropped out of a %s, and rank it last', (mode) => {
    const table = field({ chase: { mode } }).now('A', 'catch-up', {}, hits(3, 8)).set('A', { status: 'crashed' });
    table.now('Q', 'break-away', {}, hits(2, 8));
    expect(Object.entries(gaps(table))).toEqual([
      ['Q', 0],
      ['B', 3],
      ['A', 1],
    ]);
  });

  it.each(['escaped', 'crashed'])('are measured from a quarry that has %s', (status) => {
    expect(gaps(field().set('Q', { status }))).toEqual({ Q: 0, A: 3, B: 2 });
  });

  it('show a pursuer that has lost its quarry at Extreme', () => {
    const table = stage({ Q: SHIN_HYUNG, A: at('long') }).now('Q', 'break-away', {}, [...hits(3, 8), ...hits(0, 8)]);
    expect([table.chase.outcome.kind, gaps(table)]).toEqual(['escaped', { Q: 0, A: 4 }]);
  });

  it('stay measured from the quarry in tactical combat, with someone ahead of it or after it has crashed', () => {
    const table = tactical({ Q: AMERICAR, A: { ...AMERICAR, distance: 30 }, B: { ...AMERICAR, distance: -10 } });
    expect(gaps(table)).toEqual({ Q: 0, A: 30, B: -10 });
    expect(table.lines('B')[0]).toMatch(/10 m ahead/);
    expect(gaps(table.set('Q', { status: 'crashed' }))).toEqual({ Q: 0, A: 30, B: -10 });
  });
});
