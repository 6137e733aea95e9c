import { describe, expect, it } from 'vitest';
import { prepare } from '../../../src/rules/engine/play/rolls.ts';
import { hazardTest } from '../../../src/rules/engine/road/approach.ts';
import { facingOf } from '../../../src/rules/engine/road/facing.ts';
import { figures, hits, successes, times } from '../kit.ts';
import { refusal, STAGES, sr2, sr3, sr5, withHazard } from './scenes.ts';

const CLASSIC = [
  ['SR3', sr3],
  ['SR2', sr2],
];

describe('spotting', () => {
  it('gives an SR5 driver of skill 2, Reaction 4 and Handling 4 eight dice and limit 5, for three hits', () => {
    const table = sr5({ van: { skill: 2 } }).now('Dee', 'spot', {}, [6, 5, 5, 4, 2, 1]);

    expect(table.check('Van', 'drive')).toMatchObject({ dice: 8, limit: 5 });
  });

  it('counts for one roll, and does not stack', () => {
    const table = sr5().now('Dee', 'spot', {}, hits(1, 6));
    expect(refusal(table, 'spot')).toMatch(/does not stack/);

    table.now('Van', 'drive', {}, hits(4, 9));

    expect(table.check('Van', 'drive')).toMatchObject({ dice: 8, limit: 4 });
  });

  it.each(CLASSIC)("adds a success in %s for each two of the spotter's, if the driver has one", (_, stage) => {
    const driven = (own) => {
      const table = stage({ dee: { intelligence: 5 }, van: { skill: 4 } }).now('Dee', 'spot', {}, successes(5, 5));
      const rolled = [...times(own, 17), ...times(4 - own, 2)];
      table.set('Van', { initiative: 40 }).now('Van', 'drive', { rolled });
      return table.rolls()[0].roll.result;
    };

    expect([driven(0), driven(1), driven(3)]).toEqual([0, 3, 5]);
  });

  it('can follow a shot in the same SR3 pass', () => {
    const table = sr3({ dee: { weapon: 'heavy pistol' } }).now('Dee', 'shoot', { target: 'Cop' }, times(3, 2));

    expect(table.preview('Dee', 'spot').plan.cost).toBe('simple');
  });

  it('does not leave a passenger waiting with half an action that is of no use', () => {
    const table = sr3({ dee: { weapon: 'hold-out pistol' } }).now('Dee', 'spot', {}, successes(2, 3));

    table.now('Dee', 'shoot', { target: 'Cop' }, times(3, 2));

    expect(table.person('Dee')).toMatchObject({ half: false, acted: 2 });
  });

  it('does not leave them waiting after a move that was held either', () => {
    const table = sr3({ dee: { weapon: 'hold-out pistol' } }).now('Dee', 'spot', {}, successes(2, 3));
    for (const person of table.chase.people) person.acted = 1;
    table.set('Cop', { dice: 'own' }).effect('Cop', { kind: 'test', test: 'driving', grade: 'average' });
    table.send({ ...table.move('Dee', 'shoot', { target: 'Cop' }), kind: 'hold' });

    table.send({ kind: 'skip' });

    expect(table.person('Dee')).toMatchObject({ half: false, acted: 2 });
  });

  it.each(Object.entries(STAGES))('is not for a driver to do for themselves in %s', (_, stage) => {
    expect(refusal(stage(), 'spot', {}, 'Van')).toMatch(/cannot be their own spotter/);
  });

  it("lets a driver spot for an ally's next roll", () => {
    const table = sr5({ more: { Ally: { skill: 4, reaction: 4 } } }).now('Ally', 'spot', { target: 'Cop' }, hits(2, 6));

    expect(table.check('Cop', 'drive').dice).toBe(10);
  });
});

describe('help with a hazard', () => {
  const gradeFor = (table, name) => facingOf(table, table.chase.road.ahead[0], table.vehicle(name)).grade;

  it('lowers a Hard hazard to Average in SR5 with two hits of the skill that it names, for that vehicle alone', () => {
    const table = withHazard(sr5({ dee: { intimidation: 4, charisma: 3 } }), 'market').now(
      'Dee',
      'spot',
      {},
      hits(2, 7),
    );

    expect([gradeFor(table, 'Van'), gradeFor(table, 'Cop')]).toEqual(['average', 'hard']);
    expect(table.chase.effects).toEqual([]);
  });

  it('replaces spotting, which adds no dice to a hazard test', () => {
    const table = withHazard(sr5(), 'tunnel').now('Dee', 'spot', { hazard: false }, hits(3, 6));
    const test = hazardTest(table, { seat: table.seat('Van'), hazard: 'tunnel' }, 'hard');

    expect(figures(prepare(table, test, {}).check).dice).toBe(8);
    expect(table.check('Van', 'drive').dice).toBe(8 + 3);
  });

  it('changes nothing with one hit', () => {
    expect(gradeFor(withHazard(sr5(), 'tunnel').now('Dee', 'spot', {}, hits(1, 6)), 'Van')).toBe('hard');
  });

  it.each(CLASSIC)('leaves no test of an Average hazard in %s, with Intelligence against TN 5', (_, stage) => {
    const table = withHazard(stage(), 'dense traffic').now('Dee', 'spot', {}, [5, 2, 2]);

    expect(table.thrown()).toMatchObject([{ dice: 3, tn: 5 }]);
    expect(gradeFor(table, 'Van')).toBe('free');
    expect(refusal(table, 'spot', { hazard: true })).toMatch(/Nothing more can make that hazard easier/);
  });
});

describe('what is dropped', () => {
  it('in SR5 is a Free Action, and oil is a crash test (2) for each pursuer at Short range', () => {
    const table = sr5({ van: { oil: 6 }, more: { Far: { range: 'medium' } } }).now(
      'Van',
      'drop',
      { what: 'oil' },
      hits(2, 8),
    );

    expect(table.thrown()).toMatchObject([{ dice: 8, threshold: 2 }]);
    expect(table.person('Van')).toMatchObject({ acted: 0, half: false });
    expect(table.field('Van', 'oil')).toBe(5);
    expect(table.vehicle('Van').stats.oil).toBe(6);
  });

  it('flattens the tires of whoever fails an Average test on a strip, and then forces a crash test', () => {
    const table = sr5({ van: { strips: 6 } }).now('Dee', 'drop', { what: 'strips' }, [hits(1, 8), hits(2, 6)]);

    expect(table.thrown()).toMatchObject([
      { dice: 8, threshold: 2 },
      { dice: 8 - 2, threshold: 2 },
    ]);
  });

  it('takes 3 dice off shots through SR5 smoke and off driving in it, through the next turn', () => {
    const table = sr5({ van: { smoke: 1 }, cop: { weapon: 'heavy pistol' } });
    const dice = () => [table.check('Cop', 'shoot', { target: 'Van' }).dice, table.check('Cop', 'drive').dice];
    const [shot, drive] = dice();

    table.now('Dee', 'drop', { what: 'smoke' });

    expect(dice()).toEqual([shot - 3, drive - 3]);
    expect(table.chase.effects.map(({ until }) => until)).toEqual([2, 2]);
  });

  it("lasts no longer for being laid with a turn's last action", () => {
    const table = sr3({ van: { smoke: 1 } });
    for (const person of table.chase.people) person.done = person.name !== 'Dee';
    Object.assign(table.person('Dee'), { initiative: 5, half: true });
    table.chase.order = 'initiative';

    table.act('Dee', 'drop', { what: 'smoke' });

    expect([table.up(), table.chase.effects.map(({ until }) => until)]).toEqual([[], [2, 2]]);
  });

  it.each(CLASSIC)('in %s is a Simple Action, and smoke adds 4 to shots and 2 to driving', (_, stage) => {
    const table = stage({ van: { smoke: 1 }, cop: { weapon: 'heavy pistol' } });
    const targets = () => [table.check('Cop', 'shoot', { target: 'Van' }).tn, table.check('Cop', 'drive').tn];
    const [shot, drive] = targets();
    expect(table.preview('Dee', 'drop', { what: 'smoke' }).plan.cost).toBe('simple');

    table.now('Dee', 'drop', { what: 'smoke' });

    expect(targets()).toEqual([shot + 4, drive + 2]);
  });

  describe.each(Object.entries(STAGES))('in %s', (edition, stage) => {
    it('is refused with nothing aboard, nothing left, or nobody close behind', () => {
      const far = edition === 'sr5' ? { range: 'medium' } : { distance: 51 };

      expect(refusal(stage(), 'drop', { what: 'oil' })).toMatch(/no smoke, oil or strips.*field:oil/);
      expect(refusal(stage({ van: { oil: 1 } }), 'drop', { what: 'smoke' })).toMatch(/has no smoke\./);
      expect(refusal(stage({ van: { oil: 1 }, cop: far }), 'drop', { what: 'oil' })).toMatch(
        /No opponent on wheels is close/,
      );
      expect(refusal(stage({ cop: { oil: 1 } }), 'drop', { what: 'oil' }, 'Cop')).toMatch(
        /No opponent on wheels is close/,
      );
    });

    it('is one thing in a turn, and is counted until a GM restocks it', () => {
      const table = stage({ van: { smoke: 1, oil: 1 } }).now('Dee', 'drop', { what: 'smoke' });

      expect(refusal(table, 'drop', { what: 'smoke' })).toMatch(/no smoke left/);
      expect(refusal(table, 'drop', { what: 'oil' })).toMatch(/one thing in a turn/);
      expect(table.set('Van', { smoke: 2 }).field('Van', 'smoke')).toBe(2);
    });
  });
});

describe('first aid', () => {
  const dee = { medkit: true, firstAid: 4, logic: 5 };
  const treat = { kind: 'first aid', target: 'Van' };

  it('in SR5 heals a box for each net hit over threshold 2, at -3 dice, and takes a turn for each', () => {
    const table = sr5({ dee, van: { physical: 5 } }).now('Dee', 'aid', treat, hits(4, 4 + 5 - 3));
    expect(table.field('Van', 'physical')).toBe(4);
    expect(refusal(table, 'aid', treat)).toMatch(/one box in a turn/);

    table.chase.turn++;
    table.now('Dee', 'aid', treat, []);

    expect(table.field('Van', 'physical')).toBe(3);
    expect(refusal(table, 'aid', treat)).toMatch(/tried once/);
  });

  it.each(CLASSIC)('in %s is Biotech at TN 6 for a Moderate wound, and eases its modifier by 1', (_, stage) => {
    const table = stage({ dee: { medkit: true, firstAid: 4 }, van: { physical: 3 } });
    const before = table.check('Van', 'drive').tn;

    table.now('Dee', 'aid', treat, successes(1, 4));

    expect(table.thrown()).toMatchObject([{ dice: 4, tn: 6 }]);
    expect(table.check('Van', 'drive').tn).toBe(before - 1);
    expect(table.field('Van', 'physical')).toBe(3);
  });

  it.each(Object.entries(STAGES))('in %s needs a medkit and a wound', (_, stage) => {
    expect(refusal(stage({ van: { physical: 3 } }), 'aid', treat)).toMatch(/has a medkit.*field:medkit/);
    expect(refusal(stage({ dee: { medkit: true } }), 'aid', treat)).toMatch(/unhurt/);
  });
});

describe('a field repair', () => {
  const repair = { kind: 'field repair' };

  it('in SR5 is Mechanic + Logic - 3 (2), and gives back 1 of Handling but no box', () => {
    const table = sr5({ dee: { mechanic: 4 }, van: { damage: 6 } }).now('Dee', 'aid', repair, hits(2, 4));

    expect(table.check('Van', 'drive').limit).toBe(4 - 2 + 1);
    expect(table.vehicle('Van').damage).toBe(6);
  });

  it('in SR3 is Build/Repair at TN 4 + the damage modifier, which it eases by 1', () => {
    const table = sr3({ dee: { mechanic: 4 }, van: { damage: 3, speed: 50 } });
    const before = table.check('Van', 'drive').tn;

    table.now('Dee', 'aid', repair, successes(1, 4));

    expect(table.thrown()).toMatchObject([{ dice: 4, tn: 6 }]);
    expect(table.check('Van', 'drive').tn).toBe(before - 1);
  });

  it('is tried once, by a passenger, on a vehicle that has a modifier', () => {
    const failed = sr5({ dee: { mechanic: 4 }, van: { damage: 6 } }).now('Dee', 'aid', repair, hits(1, 4));

    expect(refusal(failed, 'aid', repair)).toMatch(/had its one field repair/);
    expect(refusal(sr5({ van: { damage: 6 } }), 'aid', repair, 'Van')).toMatch(/at the controls/);
    expect(refusal(sr5({ van: { damage: 2 } }), 'aid', repair)).toMatch(/no damage modifier/);
  });
});
