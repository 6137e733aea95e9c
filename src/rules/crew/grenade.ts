/** A thrown grenade, which is a weapon of `/act shoot`. It bursts at once, and harms only its target. */

import type { AnyStep, Chase, Seat, Vehicle } from '../engine/chase/model.ts';
import { figure, rowStep } from '../engine/crew/rows.ts';
import type { Cost, Shape } from '../engine/edition/actions.ts';
import type { Later, RollAsk } from '../engine/edition/asks.ts';
import type { CrewAct, CrewAction, CrewChoice, CrewResult, CrewRow } from '../engine/edition/crew.ts';
import { refuse } from '../refusal.ts';
import { count } from '../words.ts';
import { bareChance } from './skills.ts';
import { type Crewed, grenadesLeft } from './tracks.ts';

const GRENADE = 'grenade';

export interface Throwing<T extends Crewed> {
  /** Its own options, such as `pool`. */
  options: Shape;
  cost(seat: Seat<T>): Cost;
  /** Each range ends at Strength times this, in metres. */
  ranges: readonly number[];
  meters(chase: Chase<T>, one: Vehicle<T>, other: Vehicle<T>): number | undefined;
  strength(seat: Seat<T>): number;
  hasHands(seat: Seat<T>): boolean;
  /** `band` is the place of its range in `ranges`. */
  roll(act: CrewAct<T>, band: number, meters: number): RollAsk<T>;
  /** With fewer hits than this it falls wide, and harms nothing. */
  leastHits(act: CrewAct<T>): number;
  /** The metres that so many hits take off the 1D6 of scatter. */
  steadying(hits: number): number;
  /** The steps in which a burst this far off is resisted. There are none if it can do no harm. */
  burst(act: CrewAct<T>, meters: number, hits: number): AnyStep<T>[];
  chanceOfHarm(act: CrewAct<T>, meters: number, hits: number, later: Later): number;
}

const DIE = 6;
const USUAL_SCATTER = 2;
const SCATTER = 'Scatter';
/** Of a throw that lands near its target: about two fair shots. */
const WORTH = 0.24;

function bandOf<T extends Crewed>(
  throwing: Throwing<T>,
  { chase, seat, targetSeat }: CrewAct<T>,
): { band: number; meters: number } {
  const meters = throwing.meters(chase, seat.vehicle, targetSeat.vehicle) ?? Number.POSITIVE_INFINITY;
  return { band: throwing.ranges.findIndex((times) => meters <= times * throwing.strength(seat)), meters };
}

function scatterAsk<T extends Crewed>(throwing: Throwing<T>, act: CrewAct<T>, hits: number): RollAsk<T> {
  const { page } = throwing.roll(act, 0, 0).check;
  const bonus = hits > 0 ? [{ label: 'the throw', value: -throwing.steadying(hits) }] : [];
  const check = { kind: 'sum' as const, page, dice: [{ label: 'Scatter', value: 1 }], bonus };
  return {
    kind: 'roll',
    who: act.seat.person,
    subject: 'person',
    title: SCATTER,
    check,
    unmodified: true,
    noLuck: true,
  };
}

function grenadeRows<T extends Crewed>(throwing: Throwing<T>): [CrewChoice<T>, CrewRow<T>] {
  const scatters = (hits: number): boolean => throwing.steadying(hits) < DIE;
  const burst = (act: CrewAct<T>, meters: number, hits: number, tell: CrewResult<T>['tell']): AnyStep<T>[] => {
    const steps = throwing.burst(act, meters, hits);
    tell({ kind: 'crew-grenade', person: act.seat.person.id, target: act.target, meters });
    if (steps.length === 0) tell({ kind: 'crew-harmless', target: act.target });
    return steps;
  };
  const thrown: CrewChoice<T> = {
    name: GRENADE,
    label: 'Grenade at',
    aim: 'enemy',
    cost: 'simple',
    vary: ({ seat }) => ({ cost: throwing.cost(seat) }),
    attack: true,
    reason: 'it is within a throw',
    known: (seat) => (grenadesLeft(seat) ?? 0) > 0,
    may(act) {
      const { person } = act.seat;
      if (!grenadesLeft(act.seat)) {
        return refuse(
          `${person.name} has no grenade${person.track.grenadesThrown ? ' left' : ''}. The GM can give some with /chase set field:grenades.`,
        );
      }
      if (!throwing.hasHands(act.seat)) return refuse(`${person.name} has no hand free to throw with. Fire a weapon.`);
      const { band, meters } = bandOf(throwing, act);
      if (band >= 0) return;
      const reach = Math.max(...throwing.ranges) * throwing.strength(act.seat);
      return refuse(
        `${act.targetSeat.vehicle.name} is ${meters} m away, and ${person.name} throws ${reach} m. Get closer first.`,
      );
    },
    worth(act) {
      // A throw would give a hidden vehicle away.
      const seen = act.rules.inSight(act.chase, act.targetSeat.vehicle).includes(act.seat.vehicle);
      if (!seen || throwing.burst(act, USUAL_SCATTER, 1).length === 0) return 0;
      const { band, meters } = bandOf(throwing, act);
      const chance = bareChance(throwing.roll(act, band, meters));
      // Where no throw falls wide, a poor one still does some harm.
      return WORTH * (throwing.leastHits(act) > 0 ? chance : (1 + chance) / 2);
    },
    roll(act) {
      const { band, meters } = bandOf(throwing, act);
      const known = new Map<string, number>();
      const harm = (off: number, hits: number, later: Later): number => {
        const key = JSON.stringify(throwing.burst(act, off, hits));
        const chance = known.get(key) ?? throwing.chanceOfHarm(act, off, hits, later);
        known.set(key, chance);
        return chance;
      };
      const chance = (hits: number, later: Later): number =>
        scatters(hits)
          ? later(scatterAsk(throwing, act, hits), ({ result }) => harm(result, hits, later))
          : harm(0, hits, later);
      return {
        ...throwing.roll(act, band < 0 ? throwing.ranges.length - 1 : band, meters),
        title: 'Grenade at',
        target: act.target,
        purpose: 'attacks',
        at: act.target,
        stakes: 'attack',
        goal: {
          what: 'do damage',
          chance: ({ result }, later) => result >= throwing.leastHits(act) && chance(result, later),
        },
      };
    },
    after(act, { hits, tell }) {
      const { id, track } = act.seat.person;
      track.grenadesThrown = (track.grenadesThrown ?? 0) + 1;
      if (hits < throwing.leastHits(act)) {
        tell({ kind: 'crew-grenade-wide', person: id, target: act.target });
        return [];
      }
      if (!scatters(hits)) return burst(act, 0, hits, tell);
      tell({ kind: 'crew-grenade', person: id, target: act.target });
      return [rowStep({ name: SCATTER }, act, { hits })];
    },
  };
  const scatter: CrewRow<T> = {
    name: SCATTER,
    roll: (act) => scatterAsk(throwing, act, figure(act, 'hits')),
    after: (act, { hits: meters, tell }) => burst(act, Math.max(0, meters), figure(act, 'hits'), tell),
  };
  return [thrown, scatter];
}

/** The engine joins it to the edition's own `shoot`, whose `weapon` picks it. */
export function grenadeAction<T extends Crewed>(throwing: Throwing<T>): CrewAction<T> {
  const [thrown, scatter] = grenadeRows(throwing);
  return {
    summary: 'Throw a grenade',
    tip: { about: 'Throws a grenade.', example: `weapon:${GRENADE}`, topic: 'Grenades' },
    pick: 'weapon',
    options: throwing.options,
    rows: [thrown],
    followUps: [scatter],
    able: () => true,
    unable: () => '',
    status(_, seat) {
      const left = grenadesLeft(seat);
      return left ? count(left, 'grenade') : undefined;
    },
  };
}
