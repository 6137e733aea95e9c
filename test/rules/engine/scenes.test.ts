import { describe, expect, it } from 'vitest';
import { contest, PARTIES } from '../../../bench/opposition/contests.ts';
import { EDITIONS } from '../../../src/rules/editions.ts';
import { sceneSchema } from '../../../src/rules/engine/opposition/scene.ts';

describe.each(EDITIONS)('the ready-made NPCs of $label', (edition) => {
  const { templates, scenes } = edition.data;

  it('cover the usual opposition', () => {
    expect(Object.keys(templates)).toEqual(
      expect.arrayContaining(['ganger', 'gang boss', 'patrol cop', 'corporate security', 'rigger', 'drone']),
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

    it('ends by its finish', () => {
      expect(contest(edition, scene, PARTIES.alone, 10).medianTurns).toBeLessThanOrEqual(10);
    });
  });
});
