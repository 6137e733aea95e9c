import { describe, expect, it } from 'vitest';
import { contest, MOST_PASSED, PARTIES } from '../../../bench/opposition/contests.ts';
import { EDITIONS } from '../../../src/rules/editions.ts';
import { sceneSchema } from '../../../src/rules/engine/opposition/scene.ts';

const RUNS = 32;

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

  describe.each(Object.entries(scenes))('the scene %s', (_, scene) => {
    it('is plain data that comes back from JSON as it was', () => {
      expect(sceneSchema.parse(JSON.parse(JSON.stringify(scene)))).toEqual(scene);
    });

    it('has a route, and lasts a team of four several turns with a fair chance', () => {
      const { won, medianTurns } = contest(edition, scene, PARTIES.team, RUNS);
      expect(scene.route.length).toBeGreaterThan(2);
      // The bounds are loose, since the runs are few. The benchmark has the figures.
      expect(medianTurns).toBeGreaterThanOrEqual(3);
      expect(won).toBeGreaterThan(0.25);
      expect(won).toBeLessThan(1);
    });

    it.each(['sportsCar', 'armoredVan'])(
      'has no NPC pass more than half of its actions against the party %s',
      (party) => {
        const { idlest } = contest(edition, scene, PARTIES[party], RUNS / 2);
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
