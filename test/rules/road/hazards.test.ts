import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { EDITIONS } from '../../../src/rules/editions.ts';
import { drain } from '../../../src/rules/engine/play/queue.ts';
import { enqueue } from '../../../src/rules/engine/play/run.ts';
import { easeHazard, hazardBefore, spareFromHazard } from '../../../src/rules/engine/road/ahead.ts';
import { HAZARD_KEYS } from '../../../src/rules/engine/road/hazards.ts';
import { player, scripted, times } from '../kit.ts';
import { approach, boldChance, lobby, passes, promptOf, SR2, SR3, SR5, settle, TYPES, take, waysOf } from './kit.ts';

/** Whether an ordinary driver passes or fails, with no mishap. Any further roll passes too. */
const dice = (edition) =>
  edition === SR5 ? { pass: times(8, 5), fail: times(8, 3) } : { pass: times(4, 17), fail: times(4, 2) };

/** The steps by which the pursuer is further behind than at the start. */
const stepsBehind = (table, name = 'Cop') =>
  table.edition === SR5
    ? ['short', 'medium', 'long', 'extreme'].indexOf(table.field(name, 'range')) - 1
    : (table.gap('Q', name) - 100) / 20;

/** Plays a step as another rule would. */
function play(table, step, ...totals) {
  const run = { edition: table.edition, chase: table.chase, dice: scripted(...totals, times(100, 3)), events: [] };
  enqueue(run, [step]);
  drain(run);
  table.events = run.events;
  return table;
}

describe.each(EDITIONS)('a hazard in $label', (edition) => {
  const { pass, fail } = dice(edition);
  const types = TYPES[edition.id];
  const pair = (hazard, Q = {}, Cop = {}) => approach(lobby(edition, { Q, Cop }), hazard);

  it('asks every driver at once, and costs no action', () => {
    const table = pair('dense traffic');
    expect(table.prompts().map(({ who }) => who.name)).toEqual(['Q', 'Cop']);
    take(table, { Cop: 'bold', Q: 'bold' }, pass, pass);
    expect(passes(table)).toEqual(['Q bold 0', 'Cop bold 0']);
    expect([table.person('Q').acted, stepsBehind(table), table.chase.road.ahead]).toEqual([0, 0, []]);
  });

  it('leaves the gap as it was when both take the safe way', () => {
    expect(stepsBehind(take(pair('dense traffic'), { Q: 'safe', Cop: 'safe' }))).toBe(0);
  });

  it('gains a step at Extreme', () => {
    expect(stepsBehind(take(pair('freight train'), { Q: 'bold', Cop: 'safe' }, pass))).toBe(2);
  });

  it('leaves a rigger at an Extreme hazard with the odds of an ordinary driver', () => {
    const chance = (hazard, rig) => boldChance(approach(lobby(edition, { Q: { rig } }), hazard), 'Q');
    expect(chance('freight train', 2)).toBe(chance('freight train', 0));
    expect(chance('hairpin', 2)).toBeGreaterThan(chance('hairpin', 0));
  });

  it('costs a step and a scrape that is not resisted, and at a market bystanders', () => {
    const table = take(pair('market'), { Q: 'bold', Cop: 'bold' }, pass, fail);
    expect([stepsBehind(table), table.vehicle('Cop').damage]).toEqual([1, edition === SR5 ? 3 : 1]);
    expect(table.thrown()).toHaveLength(2);
    expect(table.told()).toContain('Cop ploughs into bystanders');
  });

  it('costs two steps at a ford', () => {
    expect(stepsBehind(take(pair('ford'), { Q: 'bold', Cop: 'bold' }, pass, fail))).toBe(2);
  });

  it('crashes with no second test where the price is a crash', () => {
    const table = take(pair('fallen overpass'), { Q: 'safe', Cop: 'bold' }, fail);
    expect(table.facts().map(({ kind }) => kind)).toContainEqual(expect.stringMatching(/^sr\d-crash(ed)?$/));
    expect(table.thrown().filter(({ title }) => /crash/i.test(title) && !/resist/i.test(title))).toEqual([]);
  });

  it('flattens tires by 2, once', () => {
    const table = lobby(edition, { Q: {} });
    const tests = [1, 2, 3].map(() => {
      const [{ dice: pool, tn }] = take(approach(table, 'rubble'), { Q: 'bold' }, fail).thrown();
      settle(table);
      return tn ?? pool;
    });
    expect(tests).toEqual(edition === SR5 ? [8, 6, 6] : [5, 7, 7]);
  });

  it('makes an alley Average for a bike, and gives a truck no choice', () => {
    const table = pair('alley', types.bike, types.truck);
    expect([Math.round(100 * boldChance(table, 'Q')), waysOf(table, 'Cop')]).toEqual([80, undefined]);
    expect(passes(take(table, { Q: 'bold' }, pass))).toEqual(['Q bold 0', 'Cop safe -1']);
  });

  it('is ignored by an aircraft, which loses a step only when its quarry slips under cover', () => {
    const after = (hazard, way, thrown) => passes(take(pair(hazard, {}, types.aircraft), { Q: way }, thrown));
    expect(after('tunnel', 'bold', pass)).toEqual(['Q bold 0', 'Cop outflown -1']);
    expect(after('alley', 'bold', fail)).toEqual(['Q failed -1']);
    expect(after('alley', 'safe', [])).toEqual(['Q safe -1']);
    expect(after('market', 'bold', pass)).toEqual(['Q bold 0']);
  });

  it('has a form of its own for boats and for a quarry that flies', () => {
    const titles = (hazard, type) =>
      pair(hazard, type, type)
        .prompts()
        .map(({ ask }) => ask.title.split(' ahead!')[0]);
    expect(titles('freight train', types.boat)).toEqual(['Closing lock', 'Closing lock']);
    expect(titles('hairpin', types.aircraft)).toEqual(['Canyon', 'Canyon']);
    const afloat = lobby(edition, { Q: types.boat });
    expect(afloat.refusal({ kind: 'hazard', hazard: 'red light' })).toMatch(/would not be in the way of anyone/);
  });

  it('is answered by a standing order, with the safe way for a player who is skipped', () => {
    const table = lobby(edition, { Q: { hazards: 'bold' }, Cop: { hazards: 'safe' }, Cab: { user: 'a' } });
    approach(table, 'ford');
    expect(table.prompts().map(({ who }) => who.name)).toEqual(['Cab']);
    table.dice = scripted(pass, times(100, 3));
    expect(passes(table.send({ kind: 'skip' }))).toEqual(['Q bold 0', 'Cop safe -1', 'Cab safe -1']);
  });

  it('is taken boldly by an NPC with good odds and little to lose, and safely by one that risks a crash', () => {
    const way = (hazard) => passes(approach(lobby(edition, { Cop: { stance: 'stop' } }), hazard))[0];
    expect(way('dense traffic')).toMatch(/bold|failed/);
    expect(way('freight train')).toBe('Cop safe -1');
  });

  it('is a grade lower with help, which does not stack, and below Average takes no roll and no tap', () => {
    const helped = (hazard) => {
      const table = lobby(edition, { Q: {}, Cop: {} }).send({ kind: 'hazard', hazard });
      for (const _ of [1, 2]) easeHazard(table, table.vehicle('Q'));
      expect(hazardBefore(table, table.vehicle('Q')).canEase).toBe(false);
      return table.next();
    };
    expect(Math.round(100 * boldChance(helped('hairpin'), 'Q'))).toBe(80);
    expect(passes(take(helped('oil'), { Cop: 'safe' }))).toEqual(['Q helped 0', 'Cop safe -1']);
  });

  it('is not met by a vehicle that is spared, or that it was not put before', () => {
    const table = lobby(edition, { Q: {}, Cop: {}, Cab: {} });
    table.send({ kind: 'hazard', hazard: 'oil', targets: [table.id('Cop'), table.id('Cab')] });
    spareFromHazard(table, table.vehicle('Cab'));
    expect(
      table
        .next()
        .prompts()
        .map(({ who }) => who.name),
    ).toEqual(['Cop']);
  });

  it('can be sprung on one vehicle by another rule, with no choice', () => {
    const table = lobby(edition, { Q: {}, Cop: {} });
    play(table, { kind: 'sudden-hazard', hazard: 'ford', vehicle: table.id('Cop') }, fail);
    expect([passes(table), stepsBehind(table), table.chase.road.ahead]).toEqual([['Cop failed -2'], 2, []]);
  });

  it('can be made up, and takes the place of the one that was to come', () => {
    const table = lobby(edition, { Q: {} }).send({ kind: 'hazard', hazard: 'oil' });
    approach(table, { name: 'Falling crane', grade: 'hard', price: 'flat tires' });
    expect(promptOf(table, 'Q').ask.title).toBe('Falling crane ahead! Pick your way');
    expect(waysOf(table, 'Q')[0]).toBe('Dodge it (risk: flat tires)');
    expect(take(table, { Q: 'safe' }).chase.road.ahead).toEqual([]);
  });

  it('is placed by a GM alone', () => {
    expect(lobby(edition, { Q: {} }).refusal({ kind: 'hazard', hazard: 'oil' }, player('a'))).toMatch(/Only a GM/);
  });
});

/** Just enough and just too little to break a heavy barrier: Rating 6, or Body 9. */
describe.each([
  { edition: SR3, breaks: { speed: 121 }, bounces: { speed: 120 }, harm: 'Serious damage' },
  { edition: SR2, breaks: { topSpeed: 121 }, bounces: { topSpeed: 120 }, harm: 'Serious damage' },
  { edition: SR5, breaks: { body: 9, user: 'a' }, bounces: { body: 8 }, harm: 'up to 5 damage' },
])('a heavy barrier in $edition.label', ({ edition, breaks, bounces, harm }) => {
  const checkpoint = (Q, Cop) => approach(lobby(edition, { Q, Cop }), 'checkpoint');

  it('is offered for ramming only to a vehicle that would break it', () => {
    const table = checkpoint(breaks, bounces);
    expect(waysOf(table, 'Q')[2]).toBe(`Ram it (${harm})`);
    expect(waysOf(table, 'Cop')).toEqual(['Tailgate (risk: crash)', expect.stringMatching(/^Show papers/)]);
  });

  it('is rammed with no test and no lost step, and is then gone for those behind', () => {
    const table = take(checkpoint(breaks, bounces), { Cop: 'safe', Q: 'ram' });
    expect(passes(table)).toEqual(['Q rammed 0', 'Cop free 0']);
    expect(table.thrown()[0].title).toMatch(/resist/i);
  });

  it('still stands for those behind a vehicle that has crashed into it', () => {
    const table = take(checkpoint(bounces, breaks), { Q: 'bold', Cop: 'safe' }, dice(edition).fail);
    expect(passes(table)).toEqual(['Q failed -1', 'Cop safe -1']);
    expect(table.facts().map(({ kind }) => kind)).toContainEqual(expect.stringMatching(/^sr\d-crash(ed)?$/));
  });
});

describe.each([SR3, SR2])('in $label', (edition) => {
  const { pass, fail } = dice(edition);

  it('lets a hovercraft pass over oil, strips and fords', () => {
    const met = ['oil', 'spike strip', 'ford', 'rubble'].map(
      (hazard) => waysOf(approach(lobby(edition, { Q: { type: 'hovercraft' }, Cop: {} }), hazard), 'Q')?.length,
    );
    expect(met).toEqual([undefined, undefined, undefined, 2]);
  });

  it('asks a rigger for no pool dice: half go into the test, and what may into the Crash Test', () => {
    const table = approach(lobby(edition, { Q: { user: 'a', rig: 1, reaction: 4 } }), 'oil');
    take(table, { Q: 'bold' }, times(7, 1), pass);
    expect(table.thrown().map((roll) => roll.dice)).toEqual([4 + 3, 4 + 3]);
  });

  it('lets a pursuer that gains two steps draw level, but not pass', () => {
    const table = approach(lobby(edition, { Q: {}, Cop: { distance: 10 } }), 'freight train');
    expect(take(table, { Q: 'safe', Cop: 'bold' }, pass).gap('Q', 'Cop')).toBe(0);
  });

  it('changes the order of a race', () => {
    const table = approach(lobby(edition, { Q: {}, Rival: { distance: 10 } }, { mode: 'race' }), 'dense traffic');
    expect(take(table, { Q: 'bold', Rival: 'bold' }, fail, pass).gap('Rival', 'Q')).toBe(10);
  });
});

describe('speed in SR3', () => {
  const tn = (values) => take(approach(lobby(SR3, { Q: values }), 'oil'), { Q: 'bold' }, times(4, 17)).thrown()[0].tn;

  it('adds 1, 2 and 4 from 20, 30 and 40 times Reaction', () => {
    expect([59, 60, 90, 120].map((speed) => tn({ speed, reaction: 3 }))).toEqual([5, 6, 7, 9]);
  });

  it('adds 1 for each full tenth over the Speed rating', () => {
    expect([100, 109, 110, 150].map((speed) => tn({ speed, topSpeed: 100, reaction: 8 }))).toEqual([5, 5, 6, 10]);
  });

  it('adds 1.75 times the excess to ground that is lost, and nothing to ground that is gained', () => {
    const table = approach(lobby(SR3, { Q: { speed: 140, topSpeed: 100 } }), 'freight train');
    expect(waysOf(table, 'Q')).toEqual(['Beat it (gain 70 m; risk: crash)', 'Wait (lose 140 m)']);
    expect(take(table, { Q: 'safe' }).vehicle('Q').track.position).toBe(-140);
  });

  it('spares a vehicle that stands still', () => {
    expect(approach(lobby(SR3, { Q: { speed: 0 } }), 'oil').prompts()).toEqual([]);
  });
});

it('holds up the Position Test of whoever loses ground in SR2 by 3, for that turn', () => {
  const table = approach(lobby(SR2, { Q: {}, Cop: {} }), 'oil');
  expect(waysOf(table, 'Cop')[1]).toBe('Coast (lose 20 m, drive worse: +3 TN)');
  take(table, { Q: 'bold', Cop: 'safe' }, dice(SR2).pass);
  const targets = () =>
    table
      .send({ kind: 'skip' })
      .thrown()
      .map(({ tn }) => tn);
  expect(targets()).toEqual([5, 8]); // Handling 4, normal terrain +1
  table.next();
  expect(targets()).toEqual([5, 5]);
});

it('crashes at maximum speed in SR2 where the price is a crash', () => {
  const table = take(approach(lobby(SR2, { Q: { topSpeed: 90 } }), 'freight train'), { Q: 'bold' }, dice(SR2).fail);
  expect(table.facts('sr2-crashed')).toMatchObject([{ speed: 90, code: { power: 9, level: 'S' } }]);
});

describe('ground in SR5', () => {
  it('makes a pursuer that drops past Extreme test to keep sight', () => {
    const table = approach(lobby(SR5, { Q: {}, Cop: { range: 'extreme' } }), 'oil');
    take(table, { Q: 'bold', Cop: 'safe' }, dice(SR5).pass, dice(SR5).fail);
    expect(table.vehicle('Cop').status).toBe('lost');
  });

  it('is half the speed in tactical combat', () => {
    const table = approach(lobby(SR5, { Q: { speed: 40 } }, { mode: 'tactical' }), 'oil');
    expect(take(table, { Q: 'safe' }).vehicle('Q').track.position).toBe(-20);
  });
});

it("has 16 hazards, and no edition's code names one", () => {
  expect(HAZARD_KEYS).toHaveLength(16);
  // Oil is also gear that a vehicle carries, under that key.
  const named = new RegExp(`['"\`](${HAZARD_KEYS.filter((key) => key !== 'oil').join('|')})['"\`]|hazard: 'oil'`, 'i');
  const files = ['sr2', 'sr3', 'sr5', 'classic'].flatMap((folder) =>
    readdirSync(`src/rules/${folder}`, { recursive: true }).map((file) => `src/rules/${folder}/${file}`),
  );
  const sources = files.filter((file) => file.endsWith('.ts'));
  expect(sources.length).toBeGreaterThan(100);
  expect(sources.filter((file) => named.test(readFileSync(file, 'utf8')))).toEqual([]);
});
