import { gapBetween } from '../../classic/driving/road.ts';
import type { Part } from '../../dice/check.ts';
import { seatById, vehicleById } from '../../engine/chase/roster.ts';
import type { Plan } from '../../engine/edition/actions.ts';
import type { Goal, RollAsk } from '../../engine/edition/asks.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { type Result, refuse } from '../../refusal.ts';
import { opponentsInSight } from '../driving/contact.ts';
import type { Chase, Fact, Seat, Sr3, StepOf, Vehicle } from '../schema.ts';
import { fluxOf, rangeKmOfFlux, sensorFlux } from './flux.ts';

export const JAMMING_PAGE = 'SR3 p. 138';

/** Anyone aboard may work the vehicle's ECM, or a better jammer of their own. That is our ruling. */
export function ecmOf({ person, vehicle }: Seat): number {
  return Math.max(vehicle.stats.ecm, person.stats.jammer ?? 0);
}

/** Without a target, ECM works on the sensors of every opponent in sight and in range. That it takes a Complex Action is our reading. */
export function planJamming(chase: Chase, seat: Seat, target: Vehicle | undefined): Result<Plan<Sr3>> {
  const { id, name } = seat.vehicle;
  const ecm = ecmOf(seat);
  if (chase.loose) return refuse('Jamming needs two vehicles in a chase. Start one, or give its effect in modifier.');
  if (ecm === 0) return refuse(`${name} has no ECM. The GM can give it some with /chase set field:ecm.`);
  const rangeKm = rangeKmOfFlux(fluxOf(ecm));
  const victims = (target ? [target] : opponentsInSight(chase, seat.vehicle)).filter(
    (victim) => victim.stats.sensor > 0 && gapBetween(seat.vehicle, victim) <= 1000 * rangeKm,
  );
  if (victims.length === 0) return refuse(`ECM ${ecm} finds no sensors to jam within ${rangeKm} km. Get closer.`);
  const steps = victims.map((victim) => ({
    kind: 'jam' as const,
    vehicle: id,
    person: seat.person.id,
    target: victim.id,
  }));
  return {
    label: 'Jam',
    target: victims[0]?.id,
    detail: victims.length > 1 ? ', then the rest' : undefined,
    cost: 'complex',
    steps,
  };
}

/** One side of a contest between two vehicles' electronics. The side that has to win comes first. */
interface Contestant {
  seat: Seat;
  title: string;
  dice: Part;
  target: Part;
}

type Contest = [challenger: RollAsk<Sr3>, holder: RollAsk<Sr3>];

function contest(challenger: Contestant, holder: Contestant): Contest {
  const ask = ({ seat, title, dice, target }: Contestant, rival: Contestant): RollAsk<Sr3> => ({
    kind: 'roll',
    who: seat.person,
    subject: 'vehicle',
    title,
    check: { kind: 'target', page: JAMMING_PAGE, dice: [dice], target: [target] },
    against: { who: rival.seat.person, winsTies: rival === challenger },
    unmodified: true,
  });
  return [ask(challenger, holder), ask(holder, challenger)];
}

type Parties = Pick<StepOf<'jam'>, 'vehicle' | 'person' | 'target'>;

function eccmContest(chase: Chase, step: Parties): Contest {
  const [jammer, victim] = [seatById(chase, step.person ?? step.vehicle), seatById(chase, step.target)];
  const ecm = { label: 'ECM', value: ecmOf(jammer) };
  const eccm = { label: 'ECCM', value: victim.vehicle.stats.eccm };
  return contest(
    { seat: victim, title: 'ECCM', dice: eccm, target: ecm },
    { seat: jammer, title: 'Keep jamming', dice: ecm, target: eccm },
  );
}

/** A jammer that has more successes jams by all of them. */
function jammingFrom(jammer: number, victim: number): number {
  return jammer > victim ? jammer : 0;
}

/** Each net success of the ECCM takes one off. */
function jammingLeft(jamming: number, eccm: number, ecm: number): number {
  return Math.max(0, jamming - Math.max(0, eccm - ecm));
}

function jamGoal(chase: Chase, step: Parties): Goal {
  const { stats, track } = vehicleById(chase, step.target);
  const present = track.jamming ?? 0;
  return {
    what: present > 0 ? 'jam them further' : 'jam them',
    chance({ result, rival }, later) {
      const jamming = jammingFrom(result, rival?.result ?? 0);
      if (jamming <= present || stats.eccm === 0) return jamming > present;
      const [eccm, ecm] = eccmContest(chase, step);
      return later(eccm, (thrown) => jammingLeft(jamming, thrown.result, thrown.rival?.result ?? 0) > present, ecm);
    },
  };
}

/** Of several jammers the strongest counts. */
function leaveJammed({ id, track }: Vehicle, jamming: number): Fact {
  track.jamming = Math.max(track.jamming ?? 0, jamming);
  return { kind: 'sr3-jamming', vehicle: id, jamming: track.jamming };
}

export function jamContest(chase: Chase, step: Parties): Contest {
  const [jammer, victim] = [seatById(chase, step.person ?? step.vehicle), seatById(chase, step.target)];
  const ecm = ecmOf(jammer);
  const [jam, resist] = contest(
    {
      seat: jammer,
      title: 'Jam',
      dice: { label: 'ECM Flux', value: fluxOf(ecm) },
      target: { label: 'Sensor', value: victim.vehicle.stats.sensor },
    },
    {
      seat: victim,
      title: 'Resist jamming',
      dice: { label: 'Sensor Flux', value: sensorFlux(victim.vehicle) },
      target: { label: 'ECM', value: ecm },
    },
  );
  return [{ ...jam, target: step.target, goal: jamGoal(chase, step) }, resist];
}

/** ECCM answers a jammer that has won. Otherwise the contest's successes settle it. */
export function afterJamming(
  chase: Chase,
  step: StepOf<'jam'>,
  [jammer, victim]: [number, number],
  tell: (fact: Fact) => void,
): StepOf<'counter-jam'>[] {
  const vehicle = vehicleById(chase, step.target);
  const jamming = jammingFrom(jammer, victim);
  if (jamming > 0 && vehicle.stats.eccm > 0) return [{ ...step, kind: 'counter-jam', jamming }];
  tell(leaveJammed(vehicle, jamming));
  return [];
}

export const jamStep: StepRuleOf<Sr3, 'jam'> = {
  asks: jamContest,
  resolve: ({ chase, step, rolls: [jammer, victim] }) =>
    jammer && victim
      ? afterJamming(chase, step, [jammer.roll.result, victim.roll.result], (fact) => victim.outcome.push(fact))
      : [],
};

export const counterJamStep: StepRuleOf<Sr3, 'counter-jam'> = {
  asks: eccmContest,
  resolve({ chase, step, rolls: [victim, jammer] }) {
    if (!jammer || !victim) return [];
    const jamming = jammingLeft(step.jamming, victim.roll.result, jammer.roll.result);
    jammer.outcome.push(leaveJammed(vehicleById(chase, step.target), jamming));
    return [];
  },
};
