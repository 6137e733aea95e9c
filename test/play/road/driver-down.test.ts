/** The road asks nothing of a driver who is unconscious. */
import { afterAll, describe, expect, it } from 'vitest';
import { openTable } from '../table.ts';

const table = await openTable({ seed: 'driver down' });
afterAll(() => table.close());

describe.each(['sr3', 'sr5', 'sr2'])('%s', (edition) => {
  /** Begins a chase on this road, with Alice out cold at the wheel. */
  async function begin(...road) {
    const { gm, user } = table.channel();
    await gm.type(`/chase start edition:${edition}`);
    await user('Alice').type('/chase join name:Van vehicle:Ford Americar driver:ganger');
    await user('Alice').type('/chase orders hazards:ask');
    await user('Bob').type('/chase ride vehicle:Van driver:street samurai');
    await gm.type('/chase add template:patrol cop stance:tail');
    for (const line of road) await gm.type(line);
    await gm.type('/chase damage vehicle:Alice boxes:10 monitor:stun');
    return gm.type('/chase next');
  }

  it('takes the safe way past a hazard unasked', async () => {
    const { all } = await begin('/chase hazard kind:market');

    expect(all).not.toContain('Pick your way');
    expect(all).toMatch(/Van.* crawls? \(Market\)/);
  });

  it('takes a way at a fork unasked', async () => {
    const { all } = await begin('/chase leg name:Left', '/chase leg name:Right fork:True');

    expect(all).not.toContain('Pick your way');
    expect(all).toMatch(/(Left|Right): \w+ terrain/);
  });
});
