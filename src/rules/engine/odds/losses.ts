/** Why the players lost a run. An unattended run has no events, so this is read from its steps as they resolve. */

import { memoize } from '../../memoize.ts';
import { keysOf } from '../../words.ts';
import type { Status } from '../chase/kinds.ts';
import type { Chase, Step, Vehicle } from '../chase/model.ts';
import { driverOf, isIn, vehicleById } from '../chase/roster.ts';
import type { CrewRow } from '../edition/crew.ts';
import type { Edition, Game } from '../edition/edition.ts';
import type { Party } from './party.ts';

/** The steps, of any edition, that begin something harmful. A step that is not listed follows from the one before. */
export const OPENING_STEPS = {
  ram: ['ram'],
  gunfire: ['shoot'],
  'cut-off': ['cut-off'],
  hazard: ['hazard', 'sudden-hazard', 'take-hazard', 'pay-hazard'],
  // These are queued with a turn's other steps. Any other cascade is driving unless it says otherwise.
  driving: ['move', 'position', 'lose-control', 'escapes', 'close-turn', 'open-turn'],
} as const;
/** The subcommands of `/crew` that do harm. */
const CREW_CAUSES = ['cast', 'spirit', 'hack', 'drop'] as const;
/** The steps in which a driver can be wounded. */
export const WOUNDING_STEPS = new Set([
  ...['wound', 'resist-blow', 'hit-person', 'occupants', 'run-over'],
  ...['injury', 'harm', 'feedback', 'crew'],
]);

export type Cause = keyof typeof OPENING_STEPS | (typeof CREW_CAUSES)[number];

/** What became of the players' last vehicle or, if one was still running, how the other side got the better of it. */
export type Way = Down | 'outlasted' | 'shaken off' | 'outrun' | 'dead heat';
const DOWN = ['wrecked', 'crashed', 'stopped', 'gave up'] as const;
type Down = (typeof DOWN)[number];

export interface Loss {
  way: Way;
  cause?: Cause | undefined;
  turn: number;
}

const causeOfStep = new Map<string, Cause>(
  keysOf(OPENING_STEPS).flatMap((cause) => OPENING_STEPS[cause].map((kind) => [kind, cause] as const)),
);

const causeOfRow = memoize(({ crew }: Edition): ReadonlyMap<string, Cause> => {
  const rowsOf = (cause: (typeof CREW_CAUSES)[number]): readonly CrewRow[] => {
    const { rows = [], followUps = [] } = crew.actions[cause] ?? {};
    return [...rows, ...followUps];
  };
  return new Map(CREW_CAUSES.flatMap((cause) => rowsOf(cause).map(({ name }) => [name, cause] as const)));
});

/** One of the players' vehicles, as it was when it was last looked at. */
interface Watched {
  vehicle: Vehicle;
  status: Status;
  damage: number;
  wounds: string;
  /** What last harmed it or its driver. */
  harmedBy?: Cause | undefined;
  harmedIn?: number;
}

/** Follows one run. Show it each step, and then ask it about the ending. */
export class LossWatch {
  readonly #game: Game;
  readonly #party: Party;
  readonly #watched: Watched[];
  /** Of the cascade that is being played. */
  #cause: Cause = 'driving';
  /** The latest of the players' vehicles to go down. */
  #down: Loss | undefined;

  constructor(game: Game, party: Party) {
    this.#game = game;
    this.#party = party;
    this.#watched = party.vehicles.map((id) => {
      const vehicle = vehicleById(game.chase, id);
      return { vehicle, status: vehicle.status, damage: vehicle.damage, wounds: this.#woundsOf(vehicle) };
    });
  }

  see(step: Step & { row?: string }): void {
    const { kind } = step;
    const opened = kind === 'crew' ? causeOfRow(this.#game.edition).get(step.row ?? '') : causeOfStep.get(kind);
    const mayWound = WOUNDING_STEPS.has(kind);
    this.#cause = opened ?? this.#cause;
    for (const watched of this.#watched) {
      const { vehicle } = watched;
      const wounds = mayWound ? this.#woundsOf(vehicle) : watched.wounds;
      if (vehicle.damage > watched.damage || wounds !== watched.wounds) {
        watched.harmedBy = this.#cause;
        watched.harmedIn = this.#game.chase.turn;
      }
      watched.damage = vehicle.damage;
      watched.wounds = wounds;
      this.#noteStatus(watched);
    }
    if (this.#game.chase.queue.length === 0) this.#cause = 'driving';
  }

  /** How a run that the players have lost was lost. */
  loss(): Loss {
    const { chase } = this.#game;
    // Giving up takes no step.
    for (const watched of this.#watched) this.#noteStatus(watched);
    const turn = chase.outcome?.turn ?? chase.turn;
    const ways = this.#watched.map(({ status }) => downOf(status));
    const [first] = ways;
    if (first && !ways.includes(undefined)) return this.#down ?? { way: first, turn };
    return { way: howBeaten(chase, this.#party), turn };
  }

  #woundsOf(vehicle: Vehicle): string {
    const { edition, chase } = this.#game;
    return edition.display.condition(driverOf(chase, vehicle));
  }

  #noteStatus(watched: Watched): void {
    const { status } = watched.vehicle;
    if (status === watched.status) return;
    watched.status = status;
    const way = downOf(status);
    if (!way) return;
    const { turn } = this.#game.chase;
    const { harmedBy, harmedIn = Number.NEGATIVE_INFINITY } = watched;
    // A vehicle is stopped either by what is being done to it, or later for want of a driver.
    const fromHarm = way === 'gave up' || (way === 'stopped' && this.#cause === 'driving');
    // A pursuer who is hurt gives up at their next action. One who does so later has been left behind.
    const leftBehind = way === 'gave up' && this.#party.side === 'pursuing' && harmedIn < turn - 1;
    this.#down = leftBehind ? { way: 'shaken off', turn } : { way, cause: fromHarm ? harmedBy : this.#cause, turn };
  }
}

function downOf(status: Status): Down | undefined {
  return DOWN.find((down) => down === status);
}

function howBeaten({ mode, outcome, vehicles }: Chase, party: Party): Way {
  const about = vehicles.filter(({ id }) => outcome?.vehicles.includes(id));
  if (mode === 'race') return about.some(({ id }) => party.vehicles.includes(id)) ? 'dead heat' : 'outrun';
  if (about.some(({ finishedAt }) => finishedAt !== undefined)) return 'outrun';
  return about.some(isIn) && outcome?.beaten === undefined ? 'outlasted' : 'shaken off';
}
