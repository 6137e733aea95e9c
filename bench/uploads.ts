/** Made-up character files, named `EDITION-SIZE`. A large one has 2,000 items of gear and a portrait of 6 MB. */
import { randomBytes } from 'node:crypto';
import { LIMITS } from '../src/rules/limits.ts';
import { DRONE, chummerSave as saveWith } from '../test/sheets/fixtures.ts';

const ATTRIBUTES = ['BOD', 'AGI', 'REA', 'STR', 'CHA', 'INT', 'LOG', 'WIL', 'EDG'];

const tag = (name: string, ...inner: (string | number)[]): string => `<${name}>${inner.join('')}</${name}>`;

function chummerSave(gear: readonly string[], portrait: string): string {
  const attributes = ATTRIBUTES.map((name) => tag('attribute', tag('name', name), tag('totalvalue', 4)));
  const item = (name: string): string =>
    tag('gear', tag('name', name), tag('category', 'Tools'), tag('rating', 2), tag('qty', 1));
  const skill = tag('skill', tag('name', 'Pilot Ground Craft'), tag('base', 5));
  return tag(
    'character',
    tag('alias', 'Bench'),
    tag('mugshots', tag('mugshot', portrait)),
    tag('attributes', ...attributes),
    tag('newskills', tag('skills', skill)),
    tag('gears', ...gear.map(item)),
  );
}

function generatorFile(edition: string, gear: readonly string[], portrait: string): string {
  return JSON.stringify({
    edition,
    street_name: 'Bench',
    attributes: { Body: 4, Quickness: 5, Intelligence: 5, Willpower: 4 },
    raceBonuses: { Body: 0 },
    karmaPool: 2,
    gear: gear.map((Name) => ({ Name, Cost: 100 })),
    portrait,
  });
}

/** A large encounter has a full cast and a full reserve. */
function encounterFile([, edition, size]: readonly string[]): string {
  const unit = { template: 'patrol cop', side: 'pursuing' };
  const units = Array.from({ length: size === 'large' ? LIMITS.vehicles : 2 }, () => unit);
  return JSON.stringify({ format: 1, edition, name: 'Bench', cast: units, reserves: units });
}

export function upload(name: string): Buffer {
  if (name.startsWith('encounter-')) return Buffer.from(encounterFile(name.split('-')));
  if (name === 'unknown-vehicle')
    return Buffer.from(saveWith({ vehicles: { vehicle: [{ ...DRONE, name: 'Whatsit' }] } }));
  const [edition = '', size] = name.split('-');
  const gear = Array.from({ length: size === 'large' ? 2000 : 20 }, (_, index) => `Item ${index}`);
  const portrait = randomBytes(size === 'large' ? 4_500_000 : 0).toString('base64');
  return Buffer.from(edition === 'sr5' ? chummerSave(gear, portrait) : generatorFile(edition, gear, portrait));
}
