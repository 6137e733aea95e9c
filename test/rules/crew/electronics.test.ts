import { describe, expect, it } from 'vitest';
import { hazardBefore } from '../../../src/rules/engine/road/ahead.ts';
import { successes } from '../kit.ts';
import { opposing } from '../sr5/scenes.ts';
import { CLASSIC_DECK, refusal, sr2, sr3, withHazard } from './scenes.ts';

const lights = { action: 'traffic host', target: 'Cop' };
const jam = { action: 'jam a drone', target: 'Cop' };

describe.each([
  ['SR3', sr3, { pilot: 3 }],
  ['SR2', sr2, { drone: true }],
])('a decker in %s', (_, stage, drone) => {
  const decker = (more) => stage({ dee: CLASSIC_DECK, ...more });

  it('rolls Computer against TN 6, and 1 more for each earlier try', () => {
    const table = decker();
    expect(table.check('Dee', 'hack', lights)).toEqual({ dice: 6, tn: 6 });

    table.now('Dee', 'hack', lights, successes(0, 5).concat(2));

    expect(table.check('Dee', 'hack', lights)).toEqual({ dice: 6, tn: 7 });
    expect(table.prompts()).toEqual([]);
  });

  it('puts a red light before one opponent with a success', () => {
    const table = decker().now('Dee', 'hack', lights, successes(1, 6));

    expect(table.prompts()).toMatchObject([
      { who: { name: 'Cop' }, ask: { title: expect.stringMatching(/Red light/) } },
    ]);
  });

  it("adds 2 to that opponent's next driving roll for each success", () => {
    const table = decker();
    const before = table.check('Cop', 'drive').tn;

    table.now('Dee', 'hack', lights, successes(2, 6));

    expect(table.check('Cop', 'drive').tn).toBe(before + 4);
  });

  it('spares the team the hazard ahead with a success, and not the opponent', () => {
    const table = withHazard(decker(), 'roadblock');

    table.now('Dee', 'hack', { ...lights, target: 'Van' }, successes(1, 6));

    expect(hazardBefore(table, table.vehicle('Van'))).toBeUndefined();
    expect(hazardBefore(table, table.vehicle('Cop')).name).toBe('Roadblock');
  });

  it('finds no traffic host in the wilds', () => {
    const table = withHazard(decker(), 'ford');
    table.chase.road.leg = { setting: 'wilds', until: 2 };

    expect(refusal(table, 'hack', lights)).toMatch(/wilds have no traffic host/);
  });

  it("jams a drone with Electronics + Flux against its deck's rating, and its rigger against the ECM", () => {
    const table = decker({ cop: { ...drone, remoteDeck: 6, electronics: 3 } });

    expect(table.check('Dee', 'hack', jam)).toEqual({ dice: 5 + 4, tn: 6 });
    expect(opposing(table, 'Dee', 'hack', jam)).toEqual({ dice: 3 + 4, tn: 5 });
  });

  it('fills a signal box for each net success, and three add 2 to its target numbers', () => {
    const table = decker({ cop: drone });
    const before = table.check('Cop', 'drive').tn;

    table.now('Dee', 'hack', jam, [successes(4, 9), successes(1, 8)]);

    expect(table.field('Cop', 'signalDamage')).toBe(3);
    expect(table.check('Cop', 'drive').tn).toBe(before + 2);
  });

  it('cuts the link at 10 boxes, and leaves the drone to an autopilot that starts no fight', () => {
    const table = decker({ cop: { ...drone, signalDamage: 8 } });
    table.person('Cop').done = true;

    table.now('Dee', 'hack', jam, [successes(4, 9), successes(1, 8)]);

    expect(table.person('Cop')).toMatchObject({ autopilot: true, stance: 'tail' });
    expect(refusal(table, 'hack', jam)).toMatch(/cut already/);
  });

  it('is refused without gear, and against a car', () => {
    expect(refusal(stage(), 'hack', lights)).toMatch(/no cyberdeck and no jammer/);
    expect(refusal(decker(), 'hack', jam)).toMatch(/Cop is no drone/);
  });
});

describe('in SR3', () => {
  it("lets a passenger work a jammer against sensors, with its Flux against the target's Sensor", () => {
    const table = sr3({ dee: { jammer: 4 }, cop: { sensor: 3 } });

    table.now('Dee', 'hack', { action: 'ECM', target: 'Cop' }, [successes(3, 6), successes(1, 5)]);

    expect(table.thrown()).toMatchObject([
      { dice: 6, tn: 3 },
      { dice: 5, tn: 4 },
    ]);
    expect(table.field('Cop', 'jamming')).toBe(3);
  });

  it('lets nobody order a drone whose link is cut, or jump into it', () => {
    const table = sr3({ cop: { rig: 1 }, more: { Eye: { pilot: 3, owner: 'Cop', signalDamage: 10 } } });

    expect(refusal(table, 'order', { target: 'Eye', stance: 'kill' }, 'Cop')).toMatch(/cut the link to Eye/);
    expect(refusal(table, 'jump', { target: 'Eye' }, 'Cop')).toMatch(/cut the link to Eye/);
  });

  it('refuses a target that is out of sight', () => {
    const table = sr3({ cop: { passengers: [{ name: 'Spider', values: CLASSIC_DECK }] } }).set('Van', {
      escapeBonus: 2,
    });

    expect(refusal(table, 'hack', { ...lights, target: 'Van' }, 'Spider')).toMatch(/out of sight/);
  });
});

it("promises no penalty on SR2's Position Test for a red light that comes after it", () => {
  const safeWay = (table) =>
    table
      .prompts()
      .find(({ who }) => who === table.person('Cop'))
      .ask.options.at(-1).label;
  const hacked = sr2({ dee: CLASSIC_DECK }).now(
    'Dee',
    'hack',
    { action: 'traffic host', target: 'Cop' },
    successes(1, 6),
  );

  // An Americar cruises at 35.
  expect(safeWay(hacked)).toBe('Wait (lose 35 m)');
  expect(safeWay(withHazard(sr2(), 'red light').next())).toBe('Wait (lose 35 m, drive worse: +3 TN)');
});
