/** Two bots, one with next to nothing stored and one with a great deal. */
import { EDITIONS } from '../src/rules/editions.ts';
import type { Edition } from '../src/rules/engine/edition/edition.ts';
import { LIMITS } from '../src/rules/limits.ts';
import type { Feature } from './features.ts';
import { scaled } from './figures.ts';
import type { Rig, Sample } from './rig.ts';
import { crowd, Scene } from './scene.ts';
import { TENFOLD } from './stages.ts';

export type Size = 'small' | 'large';
export type Takes = Record<Size, () => Promise<Sample>>;

const STORED_CHASES = 10_000;
const MOST_TRIES = 4;
const SMALL = { vehicles: 2, turn: 1 };
/** These add a vehicle or a person, so their large chase leaves room for one. */
const ADDING = /chase (add|join|ride)|Join|Add NPC|act board/;

/** Carol has saved nearly all that a user may, or one driver and one vehicle in each edition. */
async function fillGarage(rig: Rig, size: Size): Promise<void> {
  const carol = rig.person('carol');
  const each = (limit: number): number => (size === 'small' ? 1 : Math.floor(limit / EDITIONS.length) - 2);
  for (const { id } of EDITIONS) {
    for (let made = 0; made < each(LIMITS.savedVehicles); made++) {
      await rig.time(() => carol.type(`/garage add vehicle:Ford Americar name:Car ${made} edition:${id}`));
    }
    for (let made = 0; made < each(LIMITS.savedDrivers); made++) {
      await rig.time(() => carol.type(`/driver save name:Driver ${made} skill:5 reaction:4 edition:${id}`));
    }
  }
}

/** Gives a way to take a sample of any feature, at each size. */
export async function bothSizes(open: typeof Rig.open) {
  const rigs = { small: await open('wheelman', { watched: true }), large: await open('wheelman', { watched: true }) };
  await crowd(rigs.large, scaled(STORED_CHASES));
  await fillGarage(rigs.small, 'small');
  await fillGarage(rigs.large, 'large');
  const scenes = new Map<string, Scene>();

  function takeOnce(edition: Edition, size: Size, { stage, script }: Feature): Promise<Sample> {
    const full = size === 'small' ? SMALL : { ...TENFOLD, vehicles: TENFOLD.vehicles - Number(ADDING.test(script)) };
    const cast = { ...full, turn: stage === 'lobby' ? 0 : scaled(full.turn) };
    const key = `${edition.id} ${size} ${stage} ${cast.vehicles}`;
    const scene = scenes.get(key) ?? new Scene(rigs[size], edition, stage === 'empty' ? undefined : cast);
    scenes.set(key, scene);
    return scene.take(script.replaceAll('SIZE', size).replaceAll('EDITION', edition.id).split(' > '));
  }

  /** The dice can stop a script with a prompt that it does not answer. */
  function take(edition: Edition, size: Size, feature: Feature, triesLeft = MOST_TRIES): Promise<Sample> {
    const sample = takeOnce(edition, size, feature);
    return triesLeft > 1 ? sample.catch(() => take(edition, size, feature, triesLeft - 1)) : sample;
  }

  return {
    rigs,
    takesOf: (edition: Edition, feature: Feature): Takes => ({
      small: () => take(edition, 'small', feature),
      large: () => take(edition, 'large', feature),
    }),
  };
}
