import type { Grade } from '../chase/effects.ts';
import type { AnyStep, Chase, Seat, Types, Vehicle } from '../chase/model.ts';
import type { Barrier, Craft } from '../road/hazards.ts';
import type { RoadFact, RouteTerrain } from '../road/route.ts';
import type { RollAsk } from './asks.ts';

type Say<T extends Types> = (fact: T['fact'] | RoadFact) => void;

/** What would come of driving into a barrier. Only `play` changes the chase. */
export interface Ramming<T extends Types = Types> {
  /** If it breaks through: the harm, for a button, and the steps of ground that it is worth. Otherwise it crashes. */
  through: { outcome: string; dread: number } | undefined;
  play(say: Say<T>): AnyStep<T>[];
}

/** What the road means in an edition's terms. It names no hazard. */
export interface RoadRules<T extends Types = Types> {
  /** For `/rules`: the test, the step, the prices and the barrier in its terms. */
  rulings: readonly string[];
  terrains: Readonly<Record<RouteTerrain, T['terrain']>>;
  /** Someone on foot is none, and meets no hazard. */
  craft(vehicle: Vehicle<T>): Craft | undefined;
  isMoving(chase: Chase<T>, vehicle: Vehicle<T>): boolean;
  /** The higher, the further in front. */
  place(chase: Chase<T>, vehicle: Vehicle<T>): number;
  /** The hazard test: the edition's driving test, with the grade in place of difficulty and terrain. */
  test(chase: Chase<T>, seat: Seat<T>, grade: Grade): RollAsk<T>;
  /** The length of so many steps of ground, gained or lost, unless a step is a range. */
  meters(chase: Chase<T>, vehicle: Vehicle<T>, steps: number): number | undefined;
  /** For a button: what losing ground now would cost besides. */
  setback?(chase: Chase<T>): string | undefined;
  /** They are not resisted. */
  scrapeBoxes: number;
  /** These three change the chase, and give the steps that follow. In `shift`, all gain or lose their ground at once. */
  shift(chase: Chase<T>, stepsOf: (vehicle: Vehicle<T>) => number, say: Say<T>): AnyStep<T>[];
  flatten(chase: Chase<T>, vehicle: Vehicle<T>): AnyStep<T>[];
  crash(chase: Chase<T>, vehicle: Vehicle<T>, say: Say<T>): AnyStep<T>[];
  ram(chase: Chase<T>, vehicle: Vehicle<T>, barrier: Barrier): Ramming<T>;
  /** How many steps of ground a driver who goes by the odds would give to be spared each price. */
  dread: Readonly<Record<'scrape' | 'flat tires' | 'crash', number>>;
}
