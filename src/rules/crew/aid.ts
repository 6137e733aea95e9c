/** `/crew aid`: first aid for someone aboard, and a field repair of the vehicle. Each is tried once. */

import type { Chase, Person, Vehicle } from '../engine/chase/model.ts';
import { isDriving, occupantsOf } from '../engine/chase/roster.ts';
import type { RollAsk } from '../engine/edition/asks.ts';
import type { CrewAct, CrewAction, CrewChoice } from '../engine/edition/crew.ts';
import { type Result, refuse } from '../refusal.ts';
import { bareChance, passes } from './skills.ts';
import type { Crewed } from './tracks.ts';

export interface Repairing<T extends Crewed> {
  roll(act: CrewAct<T>): RollAsk<T>;
  /** What its damage takes off its driving. */
  modifier(chase: Chase<T>, vehicle: Vehicle<T>): number;
}

/** Of easing a modifier by 1 for the rest of the chase. */
export const EASING_WORTH = 0.2;

function requireFreeHands({ chase, seat }: CrewAct, what: string): Result<void> {
  const { person, vehicle } = seat;
  if (isDriving(seat) || !occupantsOf(chase, vehicle).includes(person)) {
    return refuse(`${person.name} is at the controls, and ${what} takes a passenger's two hands. Leave it to one.`);
  }
}

/** The part of first aid's row that is the same in every edition. */
export const FIRST_AID = {
  name: 'first aid',
  label: 'First aid for',
  aim: 'friend person',
  cost: 'complex',
  reason: 'someone aboard is hurt',
  known: (seat) => !isDriving(seat) && seat.person.stats.medkit === true,
} satisfies Partial<CrewChoice<Crewed>>;

/** What first aid needs in every edition, whatever the wound. */
export function requireMedic(act: CrewAct<Crewed>, patient: Person<Crewed>): Result<void> {
  const { chase, seat } = act;
  const aboard = occupantsOf(chase, seat.vehicle);
  if (!aboard.some(({ stats }) => stats.medkit)) {
    return refuse(`Nobody in ${seat.vehicle.name} has a medkit. The GM can give one with /chase set field:medkit.`);
  }
  if (!aboard.includes(patient)) return refuse(`${patient.name} is not in ${seat.vehicle.name}. Name someone who is.`);
  return requireFreeHands(act, 'first aid');
}

export function requireUntreated({ name, track }: Person<Crewed>): Result<void> {
  if (track.aid) return refuse(`${name} has had first aid, which is tried once. The GM can heal with /chase damage.`);
}

function repairRow<T extends Crewed>(repairing: Repairing<T>): CrewChoice<T> {
  const roll = (act: CrewAct<T>): RollAsk<T> => {
    const ask = repairing.roll(act);
    return { ...ask, goal: { what: 'ease its damage modifier', chance: ({ result }) => passes(ask, result) } };
  };
  return {
    name: 'field repair',
    label: 'Patch up',
    aim: 'friend',
    cost: 'complex',
    reason: 'the vehicle is damaged',
    known: (seat) => seat.vehicle.damage > 0 && !seat.vehicle.track.repair && !isDriving(seat),
    may(act) {
      const { vehicle } = act.targetSeat;
      if (vehicle !== act.seat.vehicle)
        return refuse(`Only someone in ${vehicle.name} can repair it. Leave target out.`);
      if (vehicle.track.repair) {
        return refuse(`${vehicle.name} has had its one field repair. The GM can mend boxes with /chase damage.`);
      }
      if (repairing.modifier(act.chase, vehicle) === 0) {
        return refuse(`${vehicle.name} has no damage modifier for a repair to ease. Keep the repair until it has.`);
      }
      return requireFreeHands(act, 'a repair');
    },
    worth: (act) => EASING_WORTH * bareChance(roll(act)),
    roll,
    after(act, { hits, tell }) {
      const worked = passes(roll(act), hits);
      act.seat.vehicle.track.repair = worked ? 'worked' : 'tried';
      tell({ kind: 'crew-repair', person: act.seat.person.id, vehicle: act.target, worked });
      return [];
    },
  };
}

export function aidAction<T extends Crewed>(firstAid: CrewChoice<T>, repairing: Repairing<T>): CrewAction<T> {
  return {
    summary: 'First aid, or a field repair',
    tip: {
      about: 'A passenger treats someone aboard with a medkit, or patches the vehicle up. Each is tried once.',
      example: 'kind:field repair',
      topic: 'First aid and repairs',
    },
    pick: 'kind',
    options: {},
    rows: [firstAid, repairRow(repairing)],
    able: ({ person }) => !person.autopilot,
    unable: ({ person }) => `${person.name} is an autopilot, and has no hands. Leave it to a passenger.`,
  };
}
