import { describe, expect, it } from 'vitest';
import { contest, MOST_PASSED, PARTIES } from '../../../bench/opposition/contests.ts';
import { EDITIONS } from '../../../src/rules/editions.ts';
import { sceneSchema } from '../../../src/rules/engine/opposition/scene.ts';

const RUNS = 6;

describe.each(EDITIONS)('the ready-made NPCs of $label', (edition) => {
  const { templates, scenes } = edition.data;

  it('cover the usual opposition', () => {
    expect(Object.keys(templates)).toEqual(
      expect.arrayContaining([
        'ganger',
        'gang boss',
        'patrol cop',
        'corporate security',
        'rigger',
        'drone',
        'security mage',
        'security decker',
      ]),
    );
    expect(Object.keys(scenes)).toEqual(
      expect.arrayContaining(['patrol', 'go-gang', 'street-race', 'extraction', 'hijack', 'courier']),
    );
  });

  it('give a driver and their car different names', () => {
    for (const { name, driverName, driver } of Object.values(templates)) {
      if (driver) expect([undefined, name]).not.toContain(driverName);
    }
  });

  // The runs are few, so the scenes are judged together. The benchmark has the figures of each.
  it('give a team of four a contest of several turns', () => {
    const contests = Object.values(scenes).map((scene) => contest(edition, scene, PARTIES.team, RUNS));
    const mean = (key) => contests.reduce((sum, one) => sum + one[key], 0) / contests.length;
    expect(mean('medianTurns')).toBeGreaterThanOrEqual(4);
    expect(mean('won')).toBeGreaterThan(0.4);
    expect(mean('won')).toBeLessThan(0.95);
  });

  describe.each(Object.entries(scenes))('the scene %s', (_, scene) => {
    it('is plain data that comes back from JSON as it was', () => {
      expect(sceneSchema.parse(JSON.parse(JSON.stringify(scene)))).toEqual(scene);
    });

    it('has a route and a twist', () => {
      expect([scene.route.length, scene.twist.length > 0]).toEqual([4, true]);
    });

    it.each(['sportsCar', 'armoredVan'])(
      'has no NPC pass more than half of its actions against the party %s',
      (party) => {
        const { idlest } = contest(edition, scene, PARTIES[party], RUNS);
        expect(idlest.passed, idlest.name).toBeLessThanOrEqual(MOST_PASSED);
      },
    );
  });
});

it('counts an NPC that has nothing to do as passing', () => {
  const [edition] = EDITIONS;
  const idler = {
    side: 'pursuing',
    stance: 'tail',
    values: { sensor: 9 },
    passengers: [{ name: 'Idler', values: {} }],
  };
  const scene = { ...edition.data.scenes.patrol, route: undefined, cast: [idler], reserves: [] };
  const idle = { ...edition, crew: { ...edition.crew, actions: {} } };
  expect(contest(idle, scene, { ...PARTIES.armoredVan, driver: 'commuter' }, 4).idlest).toMatchObject({
    name: 'Idler',
    passed: expect.toSatisfy((share) => share > MOST_PASSED),
  });
});
