import { describe, expect, it } from 'vitest';
import { rulesFor } from '../../../src/rules/engine/edition/rulesets.ts';
import { metersAt } from '../../../src/rules/sr5/data/tables.ts';
import { rangeBetween } from '../../../src/rules/sr5/driving/links.ts';
import { SR5 } from '../../../src/rules/sr5/index.ts';
import { hits } from '../kit.ts';
import { AMERICAR, at, MIRAGE, SHIN_HYUNG, stage } from './scenes.ts';

describe('Catch-Up and Break Away (SR5 p. 204)', () => {
  it.each([
    { pursuerHits: 1, outcome: undefined },
    { pursuerHits: 0, outcome: 'escaped' },
  ])('past Extreme, a pursuer with $pursuerHits hits leaves the outcome $outcome', ({ pursuerHits, outcome }) => {
    const table = stage({ Q: SHIN_HYUNG, A: at('medium') }).now('Q', 'break-away', {}, hits(3, 8));
    expect([table.thrown()[0], table.field('A', 'range')]).toMatchObject([
      { dice: 8, limit: 6, threshold: 1 },
      'extreme',
    ]);
    table.now('Q', 'break-away', {}, [...hits(4, 8), ...hits(pursuerHits, 8)]);
    expect(table.thrown()[1].threshold).toBe(1);
    expect(table.chase.outcome?.kind).toBe(outcome);
    if (outcome) table.set('A', { range: 'extreme' });
    expect([table.field('A', 'range'), table.chase.outcome]).toEqual(['extreme', undefined]);
    expect(table.refuses('Q', 'break-away')).toMatch(/no Acceleration left/);
  });

  it.each([
    { rolled: 2, range: 'long' },
    { rolled: 3, range: 'medium' },
    { rolled: 6, range: 'short' },
  ])('$rolled hits against threshold 2 end at $range', ({ rolled, range }) => {
    const table = stage({ Q: AMERICAR, A: at('long') }, { chase: { environment: 'handling', terrain: 'light' } });
    expect(table.now('A', 'catch-up', {}, hits(rolled, 8)).field('A', 'range')).toBe(range);
  });

  it('says so when the limit leaves no hit to spare', () => {
    const seen = stage({ Q: AMERICAR, A: AMERICAR }, { chase: { terrain: 'restricted' } }).preview('A', 'catch-up');
    expect([seen.chance, seen.roll.ask.notes[0]]).toEqual([0, expect.stringMatching(/Limit 3 .* threshold 3/)]);
  });

  it("shows the threshold's parts, and takes the GM's difficulty", () => {
    const table = stage(
      { Q: AMERICAR, A: { ...AMERICAR, rig: 1 } },
      { chase: { terrain: 'light', difficulty: 'hard' } },
    );
    expect(table.preview('A', 'catch-up').check.threshold.map(({ value }) => value)).toEqual([3, 1, -1]);
  });

  it("a quarry's roll moves every link, and a pursuer's only its own (SR5 p. 204)", () => {
    const seats = { Q: SHIN_HYUNG, A: at('short'), B: at('long') };
    const table = stage(seats);
    expect(rangeBetween(table.chase, table.vehicle('A'), table.vehicle('B'))).toBe(2);
    table.now('Q', 'break-away', {}, [...hits(3, 8), ...hits(1, 8)]);
    expect([table.field('A', 'range'), table.rolls()[1].who]).toEqual(['long', 'B']);
    const other = stage(seats).now('B', 'catch-up', {}, hits(2, 8));
    expect([other.field('A', 'range'), other.field('B', 'range')]).toEqual(['short', 'medium']);
  });

  it('takes fewer steps when asked', () => {
    expect(
      stage({ Q: AMERICAR, A: at('extreme') })
        .now('A', 'catch-up', { steps: 1 }, hits(3, 8))
        .field('A', 'range'),
    ).toBe('long');
  });

  it('changes the environment with the next turn', () => {
    const table = stage({ Q: AMERICAR, A: AMERICAR }).send({
      kind: 'set-chase',
      key: 'environment',
      value: 'handling',
    });
    expect([table.check('A', 'catch-up').limit, table.next().check('A', 'catch-up').limit]).toEqual([3, 4]);
  });

  it('puts weapons in the middle of each range', () => {
    expect([0, 1, 2, 3].flatMap((range) => [metersAt('speed', range), metersAt('handling', range)])).toEqual([
      5, 3, 31, 13, 101, 51, 226, 116,
    ]);
  });
});

describe('groups and several parties (SR5 pp. 203-204)', () => {
  const gang = () => stage({ Q: AMERICAR, A: { ...at('extreme', MIRAGE), group: 1 }, B: { ...AMERICAR, group: 1 } });

  it("shift on the leader's roll, at the lowest Acceleration", () => {
    const table = gang().now('A', 'catch-up', {}, hits(6, 8));
    expect([table.field('A', 'range'), table.field('B', 'range')]).toEqual(['medium', 'medium']);
    expect(table.refuses('B', 'catch-up')).toMatch(/A leads/);
  });

  it('pass the lead on, and shed a member that loses control', () => {
    expect(gang().set('A', { status: 'crashed' }).check('B', 'catch-up').dice).toBe(8);
    const table = gang().set('B', { control: 'uncontrolled' }).now('A', 'catch-up', {}, hits(6, 8));
    expect([table.field('A', 'range'), table.field('B', 'range')]).toEqual(['short', 'extreme']);
  });

  it('let a pursuer be pursued', () => {
    const table = stage({ Q: AMERICAR, A: at('short'), B: at('long') });
    table.set('B', { quarry: table.id('A'), range: 'medium' }).now('B', 'catch-up', {}, hits(2, 8));
    expect(
      table
        .board()
        .rows.find((row) => row.vehicle === table.id('B'))
        .lines.slice(0, 2),
    ).toEqual(['Short range to A', 'Long range to Q']);
  });

  it('race for the lead, which takes one shift past Short', () => {
    const table = stage(
      { Q: AMERICAR, A: at('medium', MIRAGE) },
      { chase: { mode: 'race', finish: { unit: 'turns', amount: 1 } } },
    );
    table.now('A', 'catch-up', {}, hits(3, 8));
    expect(table.board().rows.map(({ vehicle, behind }) => [vehicle, behind])).toEqual([
      [table.id('A'), 0],
      [table.id('Q'), 1],
    ]);
    expect(table.next().chase.outcome).toMatchObject({ kind: 'won', vehicles: [table.id('A')] });
  });
});

describe('Cut-Off, Ram and Stunt (SR5 p. 204)', () => {
  it('a Cut-Off sets its net hits as the threshold to avoid a crash', () => {
    const table = stage({ Q: { ...AMERICAR, dice: 'own' }, A: at('short', MIRAGE) }).now(
      'A',
      'cut-off',
      {},
      hits(6, 8),
    );
    table.answer({ rolled: hits(2, 8) }, []).answer({ rolled: hits(2, 8) }, []);
    expect([table.thrown()[0].threshold, table.vehicle('Q').status]).toEqual([3, 'crashed']);
    expect(table.told()).toMatch(/DV 11/);
    expect(table.board().rows[0]).toMatchObject({ behind: 1, lines: expect.arrayContaining(['Short range to Q']) });
    const rigged = stage({ Q: { ...AMERICAR, rig: 2 }, A: at('short', MIRAGE) });
    rigged.now('A', 'cut-off', {}, [hits(6, 8), hits(2, 10), hits(1, 10)].flat());
    expect([rigged.thrown()[2].threshold, rigged.vehicle('Q').status]).toEqual([1, 'in']);
  });

  it("a Ram deals the rammer's Body + net hits, and half its Body back (SR5 p. 204)", () => {
    const table = stage({ Q: { ...MIRAGE, driverBody: 6, driverArmor: 6 }, A: at('short') });
    table.now(
      'A',
      'ram',
      {},
      [
        [hits(5, 8), hits(1, 8)], // the Ram, and avoiding it
        [hits(2, 5), hits(6, 6), hits(4, 4)], // the bike and its rider resist, then Composure
        [hits(6, 11), hits(6, 6), hits(4, 6)], // the same for the rammer
      ].flat(2),
    );
    expect(
      table
        .rolls()
        .map(({ title }) => title)
        .filter((title) => /esists/.test(title)),
    ).toEqual(['Vehicle resists DV 13', 'Resists 13P', 'Vehicle resists DV 6', 'Resists 6S']);
    expect(table.told()).toMatch(/0 -> 11 of 15 boxes\nHandling 5 -> 2/);
    expect([table.vehicle('Q').status, table.field('A', 'range')]).toEqual(['in', 'short']);
  });

  it('a Ram needs Short range, and a tie misses', () => {
    const table = stage({ Q: MIRAGE, A: at('medium') });
    expect(table.refuses('A', 'ram')).toMatch(/needs Short range/);
    expect(
      table
        .set('A', { range: 'short' })
        .now('A', 'ram', {}, [hits(5, 8), hits(3, 8)].flat())
        .told(),
    ).toMatch(/Misses/);
  });

  const threePursuers = () =>
    stage(
      { Q: { ...SHIN_HYUNG, rig: 1 }, A: at('short', MIRAGE), B: at('long', MIRAGE), C: at('extreme', MIRAGE) },
      { chase: { terrain: 'light' } },
    );

  it('each pursuer follows a Stunt or drops back', () => {
    const table = threePursuers().now(
      'Q',
      'stunt',
      { difficulty: 'hard' },
      [hits(3, 9), hits(4, 8), hits(3, 8), hits(2, 8)].flat(),
    );
    expect(table.thrown().map(({ threshold }) => threshold)).toEqual([3, 4, 4, 4]);
    expect([
      table.field('A', 'range'),
      table.field('B', 'range'),
      table.vehicle('C').status,
      table.chase.outcome,
    ]).toEqual(['short', 'extreme', 'lost', undefined]);
  });

  it('a failed Stunt loses control and lets them close', () => {
    const table = threePursuers().now('Q', 'stunt', { difficulty: 'hard' }, hits(2, 9));
    expect(['A', 'B', 'C'].map((name) => table.field(name, 'range'))).toEqual(['short', 'medium', 'long']);
    expect(table.vehicle('Q').track.control).toBe('uncontrolled');
  });
});

describe('NPCs and one-tap moves', () => {
  const policyOf = (stance, values) => {
    const table = stage({ Q: AMERICAR, A: values });
    table.person('A').stance = stance;
    return SR5.npc.policy(table.chase, table.seat('A')).action;
  };

  it.each([
    { why: 'closes in', stance: 'stop', values: at('long'), action: 'catch-up' },
    { why: 'cuts off alongside', stance: 'stop', values: at('short'), action: 'cut-off' },
    { why: 'rams to kill', stance: 'kill', values: at('short'), action: 'ram' },
    {
      why: 'never rams with an aircraft',
      stance: 'kill',
      values: { ...at('short'), stock: 'Nissan Hound' },
      action: 'pass',
    },
    {
      why: 'shoots from one',
      stance: 'kill',
      values: { ...at('short'), stock: 'Nissan Hound', mount: 'assault rifle' },
      action: 'shoot',
    },
    { why: 'holds its distance on a tail', stance: 'tail', values: at('long'), action: 'pass' },
    {
      why: 'regains control first',
      stance: 'kill',
      values: { ...at('long'), control: 'uncontrolled' },
      action: 'control',
    },
    { why: 'gives up when beaten', stance: 'stop', values: { ...at('long'), damage: 9 }, action: 'give-up' },
  ])('$why', ({ stance, values, action }) => {
    expect(policyOf(stance, values)).toBe(action);
  });

  it('offer a tactical pursuer at full speed a ram first, and a stop only later', () => {
    const table = stage({ Q: AMERICAR, A: { ...AMERICAR, speed: 40 } }, { chase: { mode: 'tactical' } });
    const labels = table.buttons('A').map(({ label }) => label);
    expect(labels.slice(0, 3)).toEqual(['Ram Q', 'Just drive', 'Stop']);
  });

  it('offer a Stunt first once every pursuer is at Extreme', () => {
    expect(stage({ Q: AMERICAR, A: at('extreme') }).buttons('Q')[0].label).toBe('Stunt');
  });

  it('offer a quarry its escapes first, and an unarmed passenger only to spot', () => {
    const table = stage({ Q: { ...AMERICAR, passengers: [{ name: 'P', values: {} }] }, A: AMERICAR });
    const labels = (name) =>
      table
        .buttons(name)
        .slice(0, 3)
        .map(({ label }) => label);
    expect([labels('Q'), labels('P')]).toEqual([['Break away', 'Stunt', 'Just drive'], ['Spot for the driver']]);
  });
});

describe('/rules', () => {
  const topic = (title, house) =>
    SR5.display
      .topics(rulesFor(SR5, undefined, house))
      .find((one) => one.title === title)
      .lines.join('\n');

  it('says where the threshold of a chase action comes from, and that it counts as driving', () => {
    expect(topic('Catch-Up and Break Away')).toMatch(/Easy \+ terrain - rig[\s\S]*driving action/);
  });

  it('gives the tables, and the house rule in force', () => {
    expect(topic('Terrain')).toContain('Tight: +4');
    expect(topic('Movement rates')).toContain('Speed 7: walk 320, run 640');
    expect(topic('Shots at vehicles and passengers', { 'armor-tie': 'stopped' })).toContain('Armor: does nothing');
  });
});

describe('a pursuer that drops back (SR5 p. 204)', () => {
  it('gives up with no test if it goes past Extreme', () => {
    const table = stage({ Q: AMERICAR, A: at('extreme'), B: AMERICAR }).now('A', 'break-away', {}, hits(2, 8));
    expect(table.vehicle('A').status).toBe('lost');
  });
});
