/** Every cell of SR5's tables, typed from the book and played. */
import { describe, expect, it } from 'vitest';
import { SR5 } from '../../../src/rules/sr5/index.ts';
import { hits, Table } from '../kit.ts';
import { AMERICAR, at, opposing, stage, tactical } from './scenes.ts';

const driver = (values) => Table.oneOff(SR5, { ...AMERICAR, ...values });
const gunner = (values, options) =>
  stage({ Q: AMERICAR, A: { ...at('short'), firearms: 9, agility: 9, ...values } }, options);
/** Firearms 9 + Agility 9, less 2 from a moving vehicle. */
const GUNNER_DICE = 16;

describe('thresholds (SR5 pp. 199-201)', () => {
  const difficulties = {
    easy: 1,
    average: 2,
    hard: 3,
    extreme: 4,
    'extreme 5': 5,
    'extreme 6': 6,
    'extreme 7': 7,
    'extreme 8': 8,
  };
  it.each(Object.entries(difficulties))('a maneuver that is %s has threshold %i', (difficulty, threshold) => {
    expect(driver().check('Solo', 'drive', { difficulty }).threshold).toBe(threshold);
  });

  it.each(Object.entries({ open: 0, light: 1, restricted: 2, tight: 4 }))('%s terrain adds %i', (terrain, added) => {
    const table = stage({ Q: AMERICAR, A: AMERICAR }, { chase: { terrain } });
    const thresholds = ['drive', 'break-away', 'stunt'].map((action) => table.check('Q', action).threshold);
    expect(thresholds).toEqual([2 + added, 1 + added, 2 + added]);
  });
});

describe('control modes (SR5 pp. 201, 238, 266)', () => {
  it.each([
    { conditions: ['manual'], rig: 0, dice: 8, limit: 4, threshold: 4 },
    { conditions: ['AR'], rig: 2, dice: 8, limit: 5, threshold: 4 },
    { conditions: ['cold-sim'], rig: 0, dice: 8, limit: 6, threshold: 4 },
    { conditions: ['hot-sim'], rig: 0, dice: 10, limit: 6, threshold: 4 },
    { conditions: ['cold-sim'], rig: 2, dice: 10, limit: 8, threshold: 2 },
    { conditions: ['hot-sim'], rig: 3, dice: 13, limit: 9, threshold: 1 },
    { conditions: ['remote AR'], rig: 0, dice: 8, limit: 5, threshold: 4 },
    { conditions: ['remote VR'], rig: 2, dice: 8, limit: 6, threshold: 4 },
  ])('$conditions with rig $rig', ({ conditions, rig, ...expected }) => {
    const table = driver({ rig, dataProcessing: 6 });
    expect(table.check('Solo', 'drive', { conditions, difficulty: 'extreme' })).toEqual(expected);
  });

  it.each([
    { values: { interface: 'AR', initiativeDice: 2 }, dice: 2, bonus: 7 },
    { values: { interface: 'VR', dataProcessing: 5 }, dice: 3, bonus: 8 },
    { values: { hotSim: true, dataProcessing: 5 }, dice: 4, bonus: 8 },
    { values: { stock: 'Aztechnology Crawler', skill: undefined }, dice: 4, bonus: 8 },
  ])('initiative with $values is $bonus + $dice dice (SR5 p. 159)', ({ values, dice, bonus }) => {
    const table = new Table(SR5).add('Q', 'fleeing', { ...AMERICAR, ...values }).next(Array(dice).fill(1));
    expect(table.person('Q').initiative).toBe(bonus + dice);
  });

  it.each(
    Object.entries({
      car: true,
      bike: true,
      truck: true,
      boat: true,
      aircraft: false,
      walker: false,
      aerospace: false,
      exotic: false,
    }),
  )('the skill for the type %s can be defaulted: %s (SR5 p. 130)', (type, defaults) => {
    const table = driver({ type, skill: 0 });
    if (defaults) expect(table.check('Solo', 'drive').dice).toBe(3);
    else expect(table.refuses('Solo', 'drive')).toMatch(/cannot be defaulted/);
  });
});

describe('the environment (SR5 p. 175)', () => {
  const ROWS = [
    { lost: 0, sight: ['clear', 'full light'], wind: 'calm' },
    { lost: 1, sight: ['light rain', 'light fog', 'light smoke', 'partial light', 'weak glare'], wind: 'light wind' },
    {
      lost: 3,
      sight: ['moderate rain', 'moderate fog', 'moderate smoke', 'thermal smoke', 'dim light', 'moderate glare'],
      wind: 'moderate wind',
    },
    {
      lost: 6,
      sight: ['heavy rain', 'heavy fog', 'heavy smoke', 'total darkness', 'blinding glare'],
      wind: 'strong wind',
    },
  ];

  it.each(ROWS)('$sight and $wind each cost $lost dice', ({ lost, sight, wind }) => {
    for (const word of sight) expect(driver().check('Solo', 'drive', { conditions: [word] }).dice, word).toBe(8 - lost);
    expect(gunner({ weapon: 'SMG' }).check('A', 'shoot', { conditions: [wind] }).dice).toBe(GUNNER_DICE - lost);
  });

  it.each([
    { conditions: ['moderate wind', 'smartlink'], change: -1 + 1 },
    { conditions: ['implanted smartlink'], change: 2 },
    { conditions: ['magnification'], distance: 41, change: -1 },
    { conditions: ['blind fire', 'total darkness'], change: -6 },
    { conditions: ['moderate glare', 'sunglasses'], change: -1 },
    { conditions: ['total darkness', 'ultrasound'], distance: 50, change: -3 },
    { conditions: ['total darkness', 'ultrasound'], distance: 51, change: -6 },
    { conditions: ['tracer', 'strong wind'], fire: 'short auto', change: -3 },
    { conditions: ['tracer', 'light wind'], fire: 'short auto', change: -1 },
  ])('an SMG with $conditions at $distance m has $change dice', ({ change, ...options }) => {
    expect(gunner({ weapon: 'SMG', weaponRecoil: 9 }).check('A', 'shoot', options).dice).toBe(GUNNER_DICE + change);
  });
});

describe('weapons (SR5 pp. 178-185)', () => {
  it.each([
    [['taser'], [5, 10, 15, 20]],
    [
      ['hold-out', 'light pistol', 'machine pistol'],
      [5, 15, 30, 50],
    ],
    [['heavy pistol'], [5, 20, 40, 60]],
    [
      ['SMG', 'shotgun'],
      [10, 40, 80, 150],
    ],
    [['flechette shotgun'], [15, 30, 45, 60]],
    [['assault rifle'], [25, 150, 350, 550]],
    [['sniper rifle'], [50, 350, 800, 1500]],
    [['light machine gun'], [25, 200, 400, 800]],
    [
      ['medium machine gun', 'heavy machine gun'],
      [40, 250, 750, 1200],
    ],
    [['assault cannon'], [50, 300, 750, 1500]],
    [['grenade launcher'], [50, 100, 150, 500]],
    [['missile launcher'], [70, 150, 450, 1500]],
  ])('the ranges of %s end at %s m', (weapons, [short, medium, long, extreme]) => {
    for (const weapon of weapons) {
      const table = gunner({ weapon, weaponRecoil: 9 });
      const lost = (distance) => GUNNER_DICE - table.check('A', 'shoot', { distance }).dice;
      expect([short, short + 1, medium, medium + 1, long, long + 1, extreme].map(lost)).toEqual([0, 1, 1, 3, 3, 6, 6]);
      expect(table.refuses('A', 'shoot', { distance: extreme + 1 })).toMatch(/Get closer/);
    }
  });

  it.each(Object.entries({ 'grenade launcher': 5, 'missile launcher': 20 }))(
    'a %s arms at %i m',
    (weapon, distance) => {
      const table = gunner({ weapon });
      expect(table.check('A', 'shoot', { distance }).dice).toBe(GUNNER_DICE);
      expect(table.refuses('A', 'shoot', { distance: distance - 1 })).toMatch(/to arm/);
    },
  );

  it.each([
    { fire: 'single', rounds: 1, defense: 0 },
    { fire: 'burst', rounds: 3, defense: -2 },
    { fire: 'semi-auto burst', rounds: 3, defense: -2 },
    { fire: 'long burst', rounds: 6, defense: -5 },
    { fire: 'short auto', rounds: 6, defense: -5 },
    { fire: 'full auto', rounds: 10, defense: -9 },
  ])('$fire is $rounds rounds and $defense to defend', ({ fire, rounds, defense }) => {
    // Strength 3 compensates for two rounds.
    const table = gunner({ weapon: 'SMG' }).set('Q', { intuition: 8 });
    expect(table.check('A', 'shoot', { fire }).dice).toBe(GUNNER_DICE - Math.max(0, rounds - 2));
    expect(opposing(table, 'A', 'shoot', { fire }).dice).toBe(12 + defense);
  });

  it('a blast takes 2 dice off the defense, and a called shot at vitals trades 4 dice for 2 DV', () => {
    expect(opposing(gunner({ weapon: 'grenade launcher' }), 'A', 'shoot').dice).toBe(7 - 2);
    const table = gunner({ weapon: 'heavy pistol' });
    table.now('A', 'shoot', { aim: 'vitals' }, [hits(1, GUNNER_DICE - 4), hits(0, 7), hits(0, 16)].flat());
    expect(table.vehicle('Q').damage).toBe(8 + 1 + 2);
  });

  it.each(Object.entries({ oversized: 3, vehicle: 0, electric: -3, person: -3, drone: -3, microdrone: -6 }))(
    'the Signature "%s" is %i dice (SR5 p. 184)',
    (word, dice) => {
      expect(driver({ perception: 5 }).check('Solo', 'sensor', { conditions: [word] }).dice).toBe(8 + dice);
    },
  );
});

describe('chase ranges (SR5 p. 204)', () => {
  it.each(Object.entries({ speed: [10, 50, 150], handling: [5, 20, 80] }))(
    'in a %s environment end at %s m',
    (environment, ends) => {
      const table = stage({ Q: AMERICAR, A: AMERICAR }, { chase: { environment } });
      const ranges = ends.flatMap((end) =>
        [end, end + 1].map((distance) => table.set('A', { distance }).field('A', 'range')),
      );
      expect(ranges).toEqual(['short', 'medium', 'medium', 'long', 'long', 'extreme']);
    },
  );
});

describe('tactical movement (SR5 pp. 202-203)', () => {
  const WALKING = [5, 10, 20, 40, 80, 160, 320, 640, 1280, 2560];
  const RUNNING = [10, 20, 40, 80, 160, 320, 640, 1280, 2560, 5120];

  it.each(WALKING.map((walk, index) => ({ topSpeed: index + 1, walk, run: RUNNING[index] })))(
    'Speed $topSpeed walks $walk m and runs $run m',
    ({ topSpeed, walk, run }) => {
      const table = tactical({ Q: { ...AMERICAR, topSpeed } });
      expect(['walk', 'run'].map((pace) => table.set('Q', { pace }).field('Q', 'speed'))).toEqual([walk, run]);
    },
  );

  it.each([
    [1, 6],
    [10, 6],
    [11, 11],
    [50, 11],
    [51, 22],
    [200, 22],
    [201, 33],
    [300, 33],
    [301, 55],
    [500, 55],
    [501, 110],
  ])('a ram with Body 11 at %i m a turn has a base DV of %i', (speed, dv) => {
    const table = tactical({ Q: { ...AMERICAR, surprised: true }, A: { ...AMERICAR, distance: 5 } });
    table.now('A', 'ram', { speed, rolled: hits(1, 8) });
    expect(table.facts('sr5-ram-hit')[0].working).toEqual({ dv: dv + 1, rammerDv: Math.ceil(dv / 2) });
  });

  it.each([
    [20, 8],
    [21, 5],
    [40, 5],
  ])('a ram over %i m at Speed 3 has %i dice', (distance, dice) => {
    expect(tactical({ Q: AMERICAR, A: { ...AMERICAR, distance } }).check('A', 'ram').dice).toBe(dice);
  });
});

describe('Surprise (SR5 p. 192)', () => {
  it.each(Object.entries({ unaware: 6, alerted: 9, ambusher: 12 }))(
    'someone %s rolls %i dice against 3',
    (ambush, dice) => {
      const table = new Table(SR5).add('Q', 'fleeing', { ambush }).next([/* initiative */ 1, ...hits(3, dice)]);
      expect([table.thrown(), table.person('Q').track.surprised]).toMatchObject([[{ dice, threshold: 3 }], undefined]);
    },
  );
});

describe('stock vehicles (SR5 pp. 462-466)', () => {
  // Name, skill, Handling and Speed on and off the road, Acceleration, Body, Armor, Pilot, Sensor and boxes.
  it.each([
    ['Dodge Scoot', 'Ground Craft', 4, 3, 3, 3, 1, 4, 4, 1, 1, 14],
    ['Harley-Davidson Scorpion', 'Ground Craft', 4, 3, 4, 4, 2, 8, 9, 1, 2, 16],
    ['Yamaha Growler', 'Ground Craft', 4, 5, 3, 4, 1, 5, 5, 1, 1, 15],
    ['Suzuki Mirage', 'Ground Craft', 5, 3, 6, 6, 3, 5, 6, 1, 2, 15],
    ['Chrysler-Nissan Jackrabbit', 'Ground Craft', 4, 3, 3, 3, 2, 8, 4, 1, 2, 16],
    ['Honda Spirit', 'Ground Craft', 3, 2, 4, 4, 2, 8, 6, 1, 2, 16],
    ['Hyundai Shin-Hyung', 'Ground Craft', 5, 4, 6, 6, 3, 10, 6, 1, 2, 17],
    ['Eurocar Westwind 3000', 'Ground Craft', 6, 4, 7, 7, 3, 10, 8, 3, 5, 17],
    ['Ford Americar', 'Ground Craft', 4, 3, 3, 3, 2, 11, 6, 1, 2, 18],
    ['Saeder-Krupp-Bentley Concordat', 'Ground Craft', 5, 4, 5, 5, 2, 12, 12, 2, 4, 18],
    ['Mitsubishi Nightsky', 'Ground Craft', 4, 3, 4, 4, 2, 15, 15, 3, 5, 20],
    ['Toyota Gopher', 'Ground Craft', 5, 5, 4, 4, 2, 14, 10, 1, 2, 19],
    ['GMC Bulldog Step-Van', 'Ground Craft', 3, 3, 3, 3, 1, 16, 12, 1, 2, 20],
    ['Rover 2072', 'Ground Craft', 5, 5, 4, 4, 2, 15, 12, 2, 4, 20],
    ['Ares Roadmaster', 'Ground Craft', 3, 3, 3, 3, 1, 18, 18, 3, 3, 21],
    ['Samuvani Criscraft Otter', 'Watercraft', 4, 4, 3, 3, 2, 12, 6, 2, 2, 18],
    ['Yongkang Gala Trinity', 'Watercraft', 5, 5, 6, 6, 3, 10, 6, 1, 1, 17],
    ['Morgan Cutlass', 'Watercraft', 5, 5, 4, 4, 2, 16, 10, 3, 5, 20],
    ['Cessna C750', 'Aircraft', 3, 3, 5, 5, 3, 18, 4, 2, 2, 21],
    ['Ares Dragon', 'Aircraft', 4, 4, 4, 4, 3, 22, 8, 3, 3, 23],
    ['Nissan Hound', 'Aircraft', 5, 5, 4, 4, 3, 16, 16, 2, 4, 20],
    ['Northrup Wasp', 'Aircraft', 5, 5, 5, 5, 3, 10, 8, 3, 3, 17],
    ['GMC Banshee', 'Aircraft', 6, 6, 8, 8, 4, 20, 18, 4, 6, 22],
    ['MCT Fly-Spy', 'Aircraft', 4, 4, 3, 3, 2, 1, 0, 3, 3, 7],
    ['Aztechnology Crawler', 'Walker', 4, 4, 3, 3, 1, 3, 3, 4, 3, 8],
    ['Lockheed Optic-X2', 'Aircraft', 4, 4, 4, 4, 3, 2, 2, 3, 3, 7],
    ['GM-Nissan Doberman', 'Ground Craft', 5, 5, 3, 3, 1, 4, 4, 3, 3, 8],
    ['MCT-Nissan Roto-drone', 'Aircraft', 4, 4, 4, 4, 2, 4, 4, 3, 3, 8],
    ['Cyberspace Designs Dalmatian', 'Aircraft', 5, 5, 5, 5, 3, 5, 5, 3, 3, 9],
    ['Steel Lynx Combat Drone', 'Ground Craft', 5, 5, 4, 4, 2, 6, 12, 3, 3, 9],
  ])('%s', (stock, skill, ...ratings) => {
    const table = driver({ stock });
    const limit = (...conditions) => table.check('Solo', 'drive', { conditions: ['autopilot', ...conditions] }).limit;
    const limits = [limit(), limit('off-road'), limit('speed limit'), limit('speed limit', 'off-road')];
    const rest = ['accel', 'body', 'armor', 'pilot', 'sensor'].map((key) => table.field('Solo', key));
    expect([...limits, ...rest, SR5.seats.boxes(table.vehicle('Solo'))]).toEqual(ratings);
    expect(table.preview('Solo', 'drive').check.dice[0].label).toBe(`Pilot ${skill}`);
  });
});
