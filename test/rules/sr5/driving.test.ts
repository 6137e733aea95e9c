import { describe, expect, it } from 'vitest';
import { walkingRate } from '../../../src/rules/sr5/data/tables.ts';
import { SR5 } from '../../../src/rules/sr5/index.ts';
import { hits, player, times } from '../kit.ts';
import { AMERICAR, opposing, stage, tactical } from './scenes.ts';

const sedan = (values, options) => stage({ Q: { ...AMERICAR, terrain: 'light', ...values } }, options);
const WESTWIND = {
  stock: 'Eurocar Westwind 3000',
  skill: 6,
  specialized: true,
  reaction: 5,
  rig: 2,
  hotSim: true,
  terrain: 'restricted',
};

describe('the Vehicle Test (SR5 pp. 199-201)', () => {
  it('rolls skill + Reaction [Handling] against difficulty + terrain', () => {
    const table = sedan().now('Q', 'drive', { difficulty: 'average' }, hits(5, 8));
    expect(table.thrown()).toMatchObject([{ dice: 8, limit: 4, threshold: 3 }]);
    expect(table.told()).toMatch(/works, with 1 net hit/);
  });

  it('adds AR to the off-road Handling', () => {
    expect(sedan().check('Q', 'drive', { conditions: ['AR', 'off-road'] })).toMatchObject({ dice: 8, limit: 4 });
  });

  it('gives a hot-sim rigger dice, limit and a lower threshold', () => {
    const table = sedan(WESTWIND);
    expect(table.check('Q', 'drive', { difficulty: 'hard' })).toEqual({ dice: 17, limit: 10, threshold: 3 });
    expect(table.check('Q', 'drive', { conditions: ['speed limit'] }).limit).toBe(11);
  });

  it('leaves only the threshold and the limit of VR with rig-bonuses switched', () => {
    const table = sedan(WESTWIND, { house: { 'rig-bonuses': 'threshold' } });
    expect(table.check('Q', 'drive', { difficulty: 'hard' })).toEqual({ dice: 13, limit: 8, threshold: 3 });
  });

  it('refuses hot-sim where the connection is not VR', () => {
    const table = stage({ Q: { ...AMERICAR, interface: 'AR' } });
    expect(table.refuses('Q', 'drive', { conditions: ['hot-sim'] })).toMatch(/Hot-sim needs VR/);
    expect(table.check('Q', 'drive', { conditions: ['VR', 'hot-sim'] })).toMatchObject({ dice: 10, limit: 6 });
  });

  it('charges an action for going from the wheel into VR by way of hot-sim', () => {
    const table = stage({ Q: AMERICAR });
    table.send({ kind: 'orders', seat: table.id('Q'), values: { hotSim: true } });
    expect(table.person('Q').half).toBe(true);
  });

  it('never lowers the threshold below 1', () => {
    expect(sedan({ rig: 3, terrain: 'open' }).check('Q', 'drive', { difficulty: 'easy' }).threshold).toBe(1);
  });

  it.each([
    { conditions: ['moderate fog', 'dim light'], lost: 6 },
    { conditions: ['moderate fog', 'dim light', 'low-light'], lost: 3 },
    { conditions: ['moderate fog', 'dim light', 'thermographic'], lost: 3 },
    { conditions: ['heavy rain', 'total darkness'], lost: 10 },
    { conditions: ['light fog', 'dim light'], lost: 3 },
    { conditions: ['total darkness', 'low-light'], lost: 6 },
    { conditions: ['thermal smoke', 'thermographic'], lost: 3 },
    { conditions: ['blinding glare', 'flare compensation', 'sunglasses'], lost: 1 },
    { conditions: ['partial light', 'sunglasses'], lost: 3 },
    { conditions: ['total darkness', 'moderate rain', 'ultrasound'], lost: 1 },
  ])('$conditions cost $lost dice', ({ conditions, lost }) => {
    expect(sedan({ skill: 8 }).check('Q', 'drive', { conditions }).dice).toBe(12 - lost);
  });

  it('takes damage off Handling only, and tires and wounds off the dice', () => {
    const table = sedan({ damage: 7, flatTires: 1, stun: 3 });
    expect(table.check('Q', 'drive')).toMatchObject({ dice: 5, limit: 2 });
    expect(table.check('Q', 'drive', { conditions: ['speed limit'] }).limit).toBe(3);
  });

  it('keeps Handling at 1 before bonuses', () => {
    expect(sedan({ damage: 15 }).check('Q', 'drive', { conditions: ['AR'] }).limit).toBe(2);
  });

  it.each([
    { values: { stock: 'Ford Americar' }, boxes: 18 },
    { values: { stock: 'Suzuki Mirage' }, boxes: 15 },
    { values: { stock: 'GM-Nissan Doberman' }, boxes: 8 },
    { values: { stock: 'Cyberspace Designs Dalmatian' }, boxes: 9 },
    { values: { drone: true, body: 0 }, boxes: 6 },
  ])('$values has $boxes boxes', ({ values, boxes }) => {
    expect(SR5.seats.boxes(stage({ Q: values }).vehicle('Q'))).toBe(boxes);
  });

  it.each([
    { conditions: [], kept: 3 },
    { conditions: ['AR'], kept: 4 },
    { conditions: ['VR'], kept: 5 },
    { conditions: ['remote VR'], kept: 2 },
  ])('keeps $kept of 6 hits at Handling 3 with $conditions', ({ conditions, kept }) => {
    const table = sedan({ handling: 3, dataProcessing: 2 }).now('Q', 'drive', { conditions }, hits(6, 8));
    expect(table.rolls()[0].roll).toMatchObject({ beforeLimit: 6, result: kept });
  });

  it('names each term of the pool once, with the skill of an aircraft', () => {
    const { check } = sedan({ stock: 'Northrup Wasp', reaction: 5, stun: 3 }).preview('Q', 'drive');
    expect(check.dice.map(({ label, value }) => `${label} ${value}`)).toEqual([
      'Pilot Aircraft 4',
      'Reaction 5',
      'wounds -1',
    ]);
  });

  it('says when the limit cannot reach the threshold, and what a crash would cost', () => {
    const { roll } = sedan({ terrain: 'tight' }).preview('Q', 'drive', { conditions: ['collision course'] });
    expect(roll.ask.notes.join('\n')).toMatch(/Limit 4 cannot reach threshold 6.*\nFailing is a crash: DV 11/);
  });

  it('rolls Pilot + Maneuvering when the driver leaves it to the autopilot', () => {
    expect(sedan({ maneuvering: 2, rig: 2 }).check('Q', 'drive', { conditions: ['autopilot'] })).toEqual({
      dice: 3,
      limit: 4,
      threshold: 3,
    });
  });

  it('gives a surprised driver no roll', () => {
    expect(
      sedan()
        .now('Q', 'drive', { conditions: ['surprised'] }, [])
        .told(),
    ).toMatch(/fails/);
  });

  it('leaves a glitch to the GM, and crashes on a critical one', () => {
    const glitched = sedan().now('Q', 'drive', {}, [1, 1, 1, 1, 1, 5, 5, 5]);
    expect([glitched.vehicle('Q').status, glitched.rolls()[0].offer.label]).toEqual(['in', 'Crash it']);
    expect(
      sedan()
        .now('Q', 'drive', { rolled: times(8, 1) })
        .vehicle('Q').status,
    ).toMatch(/crashed|wrecked/);
  });
});

describe('crashes (SR5 p. 201)', () => {
  const crew = (armor, options) =>
    sedan(
      {
        driverBody: 4,
        driverArmor: 12,
        willpower: 3,
        charisma: 4,
        passengers: [{ name: 'P', values: { driverBody: 3, driverArmor: armor } }],
      },
      options,
    );

  it('deals Body to the vehicle and everyone in it, then tests their Composure', () => {
    const table = crew(9).now(
      'Q',
      'crash',
      {},
      [
        hits(4, 11), // the car resists
        [hits(3, 10), hits(2, 6)], // the driver and the passenger resist
        [hits(1, 5), hits(0, 3)], // their Composure
      ].flat(2),
    );
    expect(table.vehicle('Q')).toMatchObject({ damage: 7, status: 'crashed' });
    expect(table.told()).toMatch(/Handling 4 -> 2/);
    expect(table.person('Q').track).toMatchObject({ stun: 8, physical: 0, shaken: 3 });
    expect(table.person('P').track).toMatchObject({ stun: 0, physical: 9 });
    const shaken = [2, 3, 4, 5].map(() => table.set('Q', { status: 'in' }).next().person('Q').track.shaken);
    expect(shaken).toEqual([3, 3, 3, 0]);
  });

  it('is Physical when the DV equals their Armor', () => {
    expect(crew(11).now('Q', 'crash').rolls()[2].title).toBe('Resists 11P');
  });

  it("adds the vehicle's Armor with crash-shelter on", () => {
    const table = crew(9, { house: { 'crash-shelter': 'on' } }).now('Q', 'crash');
    expect(
      table
        .thrown()
        .slice(0, 3)
        .map(({ dice }) => dice),
    ).toEqual([11, 16, 12]);
  });

  it('feeds half the boxes back to a rigger, and dumps them from a wreck', () => {
    const table = sedan({ rig: 1, hotSim: true, willpower: 4, firewall: 4 });
    const harm = (boxes, totals) => table.damage('Q', { boxes }, totals);
    expect(harm(5, hits(1, 8)).rolls()[0].title).toBe('Biofeedback 3P');
    expect(table.person('Q').track.physical).toBe(2);
    harm(13, [hits(7, 8), hits(6, 8), hits(6, 6), hits(4, 5)].flat());
    expect(table.rolls().map(({ title }) => title)).toEqual([
      'Biofeedback 7P',
      'Dumpshock 6P',
      'Resists 11P',
      'Composure',
    ]);
    expect(table.person('Q').track.dumpshock).toBe(true);
  });
});

describe('control (SR5 p. 202)', () => {
  const neglected = (values) => {
    const table = stage({
      Q: { ...AMERICAR, skill: 3, terrain: 'light', weapon: 'heavy pistol', ...values },
      A: AMERICAR,
    });
    table.set('Q', { initiative: 10 });
    expect(SR5.turn.caution(table.chase, table.seat('Q'), 'shoot', 'complex')).toMatchObject({ news: 'must-drive' });
    return table.now('Q', 'shoot', {}, [hits(0, 1), hits(0, 7)].flat()).next();
  };

  it.each([
    { pilot: 1, state: 'autopilot' },
    { pilot: 0, state: 'runaway' },
  ])('a driver who only shoots loses control, and with Pilot $pilot it ends as $state', ({ pilot, state }) => {
    const table = neglected({ pilot });
    expect(table.chase.vehicles.map(({ track }) => track.control)).toEqual(['uncontrolled', 'controlled']);
    expect(table.refuses('Q', 'break-away')).toMatch(/uncontrolled/);
    table.now('Q', 'control', {}, hits(2, 5));
    expect(table.thrown()).toMatchObject([{ dice: 5, limit: 4, threshold: 3 }]);
    expect(table.next().vehicle('Q').track.control).toBe(state);
    table.set('A', { range: 'short' });
    expect(opposing(table, 'A', 'cut-off').dice).toBe(pilot);
  });

  it('comes back with a test, or from the autopilot with any driving action', () => {
    expect(neglected().now('Q', 'control', {}, hits(3, 5)).vehicle('Q').track.control).toBe('controlled');
    expect(sedan({ control: 'autopilot' }).now('Q', 'control', {}, []).vehicle('Q').track.control).toBe('controlled');
  });

  it('counts a pass as driving', () => {
    const table = stage({ Q: AMERICAR, A: AMERICAR }).set('Q', { initiative: 10 }).now('Q', 'pass', {}, []);
    expect(table.next().vehicle('Q').track.control).toBe('controlled');
  });

  it('lets a passenger take the wheel from a driver who is down', () => {
    const table = sedan({ passengers: [{ name: 'P', values: {} }] })
      .set('Q', { stun: 10 })
      .now('P', 'control', {}, []);
    expect(table.vehicle('Q').driver).toBe(table.person('P').id);
  });
});

describe('tactical combat (SR5 pp. 202-203)', () => {
  it('doubles the movement rate with each point of Speed', () => {
    expect([0, 1, 3, 10, 11].map(walkingRate)).toEqual([0, 5, 20, 2560, 5120]);
  });

  it('rams by the table, then tests both drivers for control', () => {
    const tough = { driverBody: 10, driverArmor: 26, willpower: 2, charisma: 2 };
    const table = tactical({
      Q: { ...AMERICAR, ...tough },
      A: { stock: 'GMC Bulldog Step-Van', skill: 5, reaction: 4, speed: 40, distance: 30, ...tough },
    });
    const collision = (vehicle) => [vehicle, hits(20, 30), hits(4, 4)];
    table.now(
      'A',
      'ram',
      {},
      [hits(4, 6), hits(1, 7), ...collision(hits(11, 11)), ...collision(hits(8, 22)), hits(2, 9), hits(2, 8)].flat(),
    );
    expect(table.told()).toMatch(/2 net hits: DV 18 to Q, DV 8 to A/);
    expect(
      table
        .thrown()
        .slice(-2)
        .map(({ threshold }) => threshold),
    ).toEqual([2, 3]);
    expect(table.chase.vehicles.map(({ track }) => track.control)).toEqual(['uncontrolled', 'controlled']);
  });

  it('refuses a ram beyond the running rate', () => {
    const table = tactical({ Q: AMERICAR, A: { ...AMERICAR, distance: 41 } });
    expect(table.refuses('A', 'ram')).toMatch(/41 m away/);
  });

  it('lets someone on foot Dodge a ram for 5 initiative, within their Physical limit', () => {
    const table = tactical({
      Q: { stock: 'Pedestrian', gymnastics: 4, defense: 'dodge' },
      A: { ...AMERICAR, distance: 10 },
    });
    table.now('A', 'ram', {}, [hits(4, 8), hits(6, 10)].flat());
    expect(table.thrown()[1]).toMatchObject({ dice: 10, limit: 4 });
    expect(table.person('Q').initiative).toBe(25);
  });

  it('moves at the end of the turn, and to a finish in metres', () => {
    const table = stage(
      { Q: { ...AMERICAR, pace: 'run' }, A: { ...AMERICAR, distance: 30 } },
      { chase: { mode: 'tactical', finish: { unit: 'meters', amount: 80 } } },
    );
    expect(
      table
        .next()
        .board()
        .rows.map(({ behind }) => behind),
    ).toEqual([0, 50]);
    expect(table.next().chase.outcome.kind).toBe('escaped');
  });

  it('lets people get out of a slow vehicle and into another', () => {
    const table = tactical({ Q: AMERICAR, Q2: { ...AMERICAR, speed: 0 }, A: AMERICAR });
    expect(table.refuses('Q', 'board')).toMatch(/must slow/);
    table.set('Q', { speed: 0 }).now('Q', 'board', {}, []);
    expect([table.vehicle('Q').status, table.vehicle('Q driver').stats.type]).toEqual(['stopped', 'pedestrian']);
    table.now('Q driver', 'board', { target: 'Q2' }, []);
    expect(table.vehicle('Q driver').name).toBe('Q2');
    expect(table.chase.vehicles).toHaveLength(3);
  });

  it('keeps damage, initiative and the gap when the mode is switched', () => {
    const table = stage({ Q: { ...AMERICAR, damage: 4 }, A: { ...AMERICAR, range: 'long' } });
    table.send({ kind: 'set-chase', key: 'mode', value: 'tactical' }, []);
    expect(table.board().rows.map(({ behind }) => behind)).toEqual([0, 101]);
    table.set('A', { distance: 8 }).send({ kind: 'set-chase', key: 'mode', value: 'chase' }, []);
    expect([table.field('A', 'range'), table.vehicle('Q').damage, table.person('Q').initiative]).toEqual([
      'short',
      4,
      30,
    ]);
  });
});

describe("a tactical ram and the rammer's own movement (SR5 p. 203)", () => {
  const STURDY = { stock: 'Ares Roadmaster', skill: 9, reaction: 9, driverArmor: 40, driverBody: 20, speed: 40 };
  const guard = (distance) => ({ stock: 'Pedestrian', distance, surprised: true, driverBody: 30, driverArmor: 50 });

  it("counts the run-up toward this turn's move, and no later one", () => {
    const table = tactical({ Q: STURDY, A: guard(-30) }).now('Q', 'ram');
    const position = () => table.vehicle('Q').track.position;
    expect([position(), table.next() && position(), table.next() && position()]).toEqual([30, 40, 80]);
  });

  it('reaches a second target only with what is left of the running rate', () => {
    const table = tactical({ Q: STURDY, A: guard(-30), B: guard(-41) }).now('Q', 'ram', { target: 'A' });
    expect(table.set('Q', { control: 'controlled' }).refuses('Q', 'ram', { target: 'B' })).toMatch(
      /11 m away.*leaves 10 m/,
    );
  });

  it("leaves any speed but the vehicle's own to the GM", () => {
    const table = tactical({ Q: { ...STURDY, user: 'ann' }, A: guard(-30) });
    expect(table.refuses('Q', 'ram', { speed: 900 }, player('ann'))).toMatch(/A GM can allow it/);
    expect(table.preview('Q', 'ram', { speed: 40 }).plan.barred).toBeUndefined();
  });
});

describe('options that the rules do not leave to a driver', () => {
  it('bar an easier Break Away than the GM has set, or an easier way back to control', () => {
    const table = stage({ Q: { ...AMERICAR, user: 'ann' }, A: AMERICAR }, { chase: { difficulty: 'average' } });
    const easy = (action) => table.refuses('Q', action, { difficulty: 'easy' }, player('ann'));
    expect(easy('break-away')).toMatch(/for the GM to give/);
    expect(table.preview('Q', 'break-away', { difficulty: 'average' }).plan.barred).toBeUndefined();
    table.set('Q', { control: 'uncontrolled' });
    for (const action of ['control', 'drive']) expect(easy(action)).toMatch(/for the GM to give/);
  });

  it('are refused where there is no test for them to change', () => {
    expect(sedan().refuses('Q', 'control', { conditions: ['heavy fog'] })).toMatch(/leave conditions out/);
    expect(sedan().refuses('Q', 'crash', { conditions: ['heavy fog'] })).toMatch(/only in a test/);
    expect(sedan().refuses('Q', 'control', { difficulty: 'hard' })).toMatch(/leave difficulty out/);
  });
});

describe('the aftermath (SR5 pp. 169-170, 201-203, 229)', () => {
  it('dumpshock costs 2 dice, for 10 minutes less Willpower', () => {
    const table = sedan({ rig: 1, willpower: 4, firewall: 15 }).damage('Q', { boxes: 17 }).damage('Q', { boxes: 1 });
    expect(table.facts('sr5-dumped')).toMatchObject([{ working: { minutes: 6 } }]);
    expect(sedan({ dumpshock: true }).check('Q', 'drive').dice).toBe(6);
  });

  it('death takes more Physical boxes than the monitor and Body together', () => {
    // Body 3 gives 10 boxes.
    const condition = (physical) => SR5.display.condition(sedan().set('Q', { physical }).person('Q'));
    expect([13, 14].map(condition)).toEqual(['unconscious, dying', 'dead']);
  });

  it('Armor stops a ram whose DV is below it after AP, but never a crash', () => {
    const truck = { stock: 'Ares Roadmaster', surprised: true, body: 5 };
    const ram = (rolled) =>
      stage({ Q: truck, A: { ...AMERICAR, body: 10, range: 'short' } }).now('A', 'ram', { rolled: hits(rolled, 8) });
    expect([1, 2].map((rolled) => ram(rolled).facts('sr5-unharmed').length)).toEqual([1, 0]);
    expect(stage({ Q: truck }).now('Q', 'crash').thrown()[0].title).toBe('Vehicle resists DV 5');
  });

  it('a second fright keeps the larger penalty', () => {
    const table = sedan({ body: 1, shaken: 4 });
    table.now('Q', 'crash', {}, [/* car */ hits(1, 1), /* driver */ hits(1, 6), /* Composure */ hits(3, 6)].flat());
    expect(table.field('Q', 'shaken')).toBe(4);
  });

  it('a runaway halves its speed each turn, unless its accelerator is locked', () => {
    const speed = (values) =>
      tactical({ Q: { ...AMERICAR, speed: 40, control: 'runaway', ...values } })
        .next()
        .field('Q', 'speed');
    expect([speed(), speed({ acceleratorLocked: true })]).toEqual([20, 40]);
  });

  it('doors open at 10 m a turn, and no faster', () => {
    expect(tactical({ Q: { ...AMERICAR, speed: 10 } }).preview('Q', 'board').label).toBe('Get out');
    expect(tactical({ Q: { ...AMERICAR, speed: 11 } }).refuses('Q', 'board')).toMatch(/must slow/);
  });
});
