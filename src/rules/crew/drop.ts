/** `/crew drop`: smoke, oil and spike strips, left on the road for those behind. */

import type { Chase, Seat, Vehicle } from '../engine/chase/model.ts';
import { opponentsOf } from '../engine/chase/roster.ts';
import { effectOn } from '../engine/crew/rows.ts';
import type { Cost } from '../engine/edition/actions.ts';
import type { CrewAct, CrewAction, CrewChoice } from '../engine/edition/crew.ts';
import { type Result, refuse } from '../refusal.ts';
import type { GameOf } from './skills.ts';
import { type Crewed, DROPS, type Drop, usesLeft } from './tracks.ts';

export interface Dropping<T extends Crewed> {
  game: GameOf<T>;
  cost: Cost;
  /** What smoke takes off rolls to see through it, and to drive in it. */
  smoke: { sight: number; driving: number };
  /** How far behind the vehicle the other is. Nothing, if it is not behind. */
  metersBehind(chase: Chase<T>, vehicle: Vehicle<T>, other: Vehicle<T>): number | undefined;
}

export const SMOKE = { meters: 100, turns: 2 } as const;
/** Of the crash test that oil forces in SR5. */
export const SKID_THRESHOLD = 2;

/** The opponents that drive into what is dropped. Smoke reaches further, and hangs above water too. */
function caught<T extends Crewed>({ game, metersBehind }: Dropping<T>, act: CrewAct<T>, drop: Drop): Vehicle<T>[] {
  const { rules, chase, seat } = act;
  return opponentsOf(chase, seat.vehicle).filter((other) => {
    const meters = metersBehind(chase, seat.vehicle, other);
    if (meters === undefined || !rules.inSight(chase, other).includes(seat.vehicle)) return false;
    if (drop === 'smoke') return meters <= SMOKE.meters;
    const onWheels = rules.isRolling(chase, other) && game(act).edition.road.craft(other) !== 'hovercraft';
    return onWheels && rules.isClose(chase, seat.vehicle, other);
  });
}

const NOBODY_BEHIND: Record<Drop, string> = {
  smoke: `No opponent is within ${SMOKE.meters} m behind`,
  oil: 'No opponent on wheels is close behind',
  strips: 'No opponent on wheels is close behind',
};

function requireDroppable<T extends Crewed>(dropping: Dropping<T>, act: CrewAct<T>, drop: Drop): Result<void> {
  const { name, track, stats } = act.seat.vehicle;
  if (usesLeft(act.seat, drop) === 0) {
    return refuse(
      `${name} has no ${drop}${stats[drop] ? ' left' : ''}. The GM can give it some with /chase set field:${drop}.`,
    );
  }
  const craft = dropping.game(act).edition.road.craft(act.seat.vehicle);
  if (drop !== 'smoke' && (craft === 'boat' || craft === 'aircraft'))
    return refuse(`${name} is not on the road, so it cannot lay ${drop} there. Smoke works anywhere.`);
  if (track.droppedIn === act.chase.turn) return refuse(`${name} drops one thing in a turn. Wait for the next.`);
  if (caught(dropping, act, drop).length === 0) return refuse(`${NOBODY_BEHIND[drop]} ${name}. Keep it until one is.`);
}

type Particulars<T extends Crewed> = Pick<CrewChoice<T>, 'label' | 'promise' | 'effects' | 'reason'> & {
  /** Its worth for each opponent that it catches. */
  each: number;
};

function dropRows<T extends Crewed>(dropping: Dropping<T>): CrewChoice<T>[] {
  const particulars: Record<Drop, Particulars<T>> = {
    smoke: {
      label: 'Lay smoke',
      reason: 'to blind those behind',
      each: 0.13,
      effects(act) {
        const hinder = (on: 'sight' | 'driving') =>
          ({ kind: 'hinder', on, by: dropping.smoke[on], lasts: SMOKE.turns }) as const;
        const blinded = caught(dropping, act, 'smoke').map(({ id }) => effectOn(id, 'Smoke', hinder('driving')));
        return [effectOn(act.seat.vehicle.id, 'Smoke', hinder('sight')), ...blinded];
      },
    },
    oil: {
      label: 'Drop oil',
      promise: 'make a pursuer crash',
      reason: 'a pursuer is close behind',
      each: 0.2,
      effects: (act) => caught(dropping, act, 'oil').map((one) => act.rules.crashTest(act.chase, one, SKID_THRESHOLD)),
    },
    strips: {
      label: 'Drop a spike strip',
      promise: "shred a pursuer's tires",
      reason: 'a pursuer is close behind',
      each: 0.15,
      effects: (act) =>
        caught(dropping, act, 'strips').map(({ id }) => ({
          kind: 'sudden-hazard',
          hazard: 'spike strip',
          vehicle: id,
        })),
    },
  };
  return DROPS.map((drop): CrewChoice<T> => {
    const { each, ...row } = particulars[drop];
    const isRunning = ({ chase, seat }: CrewAct<T>): boolean =>
      drop === 'smoke' && chase.effects.some(({ holder, label }) => holder === seat.vehicle.id && label === 'Smoke');
    return {
      ...row,
      name: drop,
      cost: dropping.cost,
      known: (seat) => usesLeft(seat, drop) > 0,
      may: (act) => requireDroppable(dropping, act, drop),
      worth: (act) => (isRunning(act) ? 0 : each * caught(dropping, act, drop).length),
      after(act, { tell }) {
        const { id, track } = act.seat.vehicle;
        tell({
          kind: 'crew-dropped',
          vehicle: id,
          what: drop,
          caught: caught(dropping, act, drop).map((one) => one.id),
        });
        track.dropped = { ...track.dropped, [drop]: (track.dropped?.[drop] ?? 0) + 1 };
        track.droppedIn = act.chase.turn;
        return [];
      },
    };
  });
}

function stock(seat: Seat<Crewed>): string[] {
  return DROPS.flatMap((drop) => (seat.vehicle.stats[drop] ? `${drop} ${usesLeft(seat, drop)}` : []));
}

export function dropAction<T extends Crewed>(dropping: Dropping<T>): CrewAction<T> {
  return {
    summary: 'Drop smoke, oil or strips',
    tip: {
      about: 'Leaves smoke, oil or a spike strip for those behind. Your vehicle needs uses of it, such as stats:oil=6.',
      example: 'what:oil',
      topic: 'Smoke, oil and strips',
    },
    pick: 'what',
    options: {},
    noRoll: true,
    rows: dropRows(dropping),
    able: ({ vehicle: { stats } }) => Boolean(stats.smoke || stats.oil || stats.strips),
    unable: ({ vehicle }) =>
      `${vehicle.name} has no smoke, oil or strips to drop. The GM can give it some with /chase set field:oil.`,
    status: (_, seat) => `uses left: ${stock(seat).join(', ')}`,
  };
}
