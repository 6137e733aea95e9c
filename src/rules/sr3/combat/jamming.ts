import { gapBetween } from '../../classic/driving/road.ts';
import type { Part } from '../../dice/check.ts';
import { opponentsOf, seatById, vehicleById } from '../../engine/chase/roster.ts';
import type { Plan } from '../../engine/edition/actions.ts';
import type { RollAsk } from '../../engine/edition/asks.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { type Result, refuse } from '../../refusal.ts';
import { requireCanAct } from '../driver.ts';
import type { Chase, Seat, Sr3, Vehicle } from '../schema.ts';
import { fluxOf, rangeKmOfFlux, sensorFlux } from './flux.ts';

export const JAMMING_PAGE = 'SR3 p. 138';

/** Without a target, ECM works on every opponent's sensors in its range. That it takes a Complex Action is our reading. */
export function planJamming(chase: Chase, seat: Seat, target: Vehicle | undefined): Result<Plan<Sr3>> {
  const { id, name, stats } = seat.vehicle;
  if (chase.loose) return refuse('Jamming needs two vehicles in a chase. Start one, or give its effect in modifier.');
  if (stats.ecm === 0) return refuse(`${name} has no ECM. The GM can give it some with /chase set field:ecm.`);
  const rangeKm = rangeKmOfFlux(fluxOf(stats.ecm));
  const victims = (target ? [target] : opponentsOf(chase, seat.vehicle)).filter(
    (victim) => victim.id !== id && victim.stats.sensor > 0 && gapBetween(seat.vehicle, victim) <= 1000 * rangeKm,
  );
  if (victims.length === 0) return refuse(`ECM ${stats.ecm} finds no sensors to jam within ${rangeKm} km. Get closer.`);
  const steps = victims.map((victim) => ({ kind: 'jam' as const, vehicle: id, target: victim.id }));
  return requireCanAct(seat) ?? { label: 'Jam sensors', cost: 'complex', steps };
}

/** One side of a contest between two vehicles' electronics. The side that has to win comes first. */
interface Contestant {
  seat: Seat;
  title: string;
  dice: Part;
  target: Part;
}

function contest(challenger: Contestant, holder: Contestant): RollAsk<Sr3>[] {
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

function leaveJammed(victim: Vehicle, jamming: number): string {
  victim.track.jamming = Math.max(victim.track.jamming ?? 0, jamming);
  return victim.track.jamming > 0 ? `Sensors jammed: +${victim.track.jamming} TN` : 'Sensors stay clear';
}

export const jamStep: StepRuleOf<Sr3, 'jam'> = {
  asks(chase, step) {
    const [jammer, victim] = [seatById(chase, step.vehicle), seatById(chase, step.target)];
    const { ecm } = jammer.vehicle.stats;
    return contest(
      {
        seat: jammer,
        title: `Jam ${victim.vehicle.name}`,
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
  },
  resolve({ chase, step, rolls: [jammer, victim] }) {
    if (!jammer || !victim) return [];
    const vehicle = vehicleById(chase, step.target);
    const jamming = jammer.roll.result > victim.roll.result ? jammer.roll.result : 0;
    if (jamming > 0 && vehicle.stats.eccm > 0) return [{ ...step, kind: 'counter-jam', jamming }];
    victim.outcome.push(leaveJammed(vehicle, jamming));
    return [];
  },
};

export const counterJamStep: StepRuleOf<Sr3, 'counter-jam'> = {
  asks(chase, step) {
    const [jammer, victim] = [seatById(chase, step.vehicle), seatById(chase, step.target)];
    const ecm = { label: 'ECM', value: jammer.vehicle.stats.ecm };
    const eccm = { label: 'ECCM', value: victim.vehicle.stats.eccm };
    return contest(
      { seat: victim, title: 'ECCM', dice: eccm, target: ecm },
      { seat: jammer, title: 'Keep jamming', dice: ecm, target: eccm },
    );
  },
  resolve({ chase, step, rolls: [victim, jammer] }) {
    if (!jammer || !victim) return [];
    const cleared = Math.max(0, victim.roll.result - jammer.roll.result);
    jammer.outcome.push(leaveJammed(vehicleById(chase, step.target), Math.max(0, step.jamming - cleared)));
    return [];
  },
};
