/** The Escape Test as the book has it: each beaten pursuer rolls to keep the fleer in sight (SR2 p. 107). */

import { woundPart } from '../../classic/combat/monitor.ts';
import { terrainPart } from '../../classic/driving/terrain.ts';
import { passOrFail } from '../../classic/karma.ts';
import { terms } from '../../dice/check.ts';
import { isIn, occupantsOf, seatById, vehicleById } from '../../engine/chase/roster.ts';
import type { StepRuleOf } from '../../engine/edition/edition.ts';
import { ESCAPE } from '../data/tables.ts';
import { autopilotPart, isAble } from '../driver.ts';
import type { Chase, Person, Sr2, Vehicle } from '../schema.ts';
import { opponentsInSight, quarriesOf } from './gaps.ts';
import { successesOf } from './movement.ts';

/** The occupant with the highest Intelligence who is able to look. */
function lookoutOf(chase: Chase, vehicle: Vehicle): Person | undefined {
  const able = occupantsOf(chase, vehicle).filter((person) => isAble({ person, vehicle }));
  return able.sort((a, b) => b.stats.intelligence - a.stats.intelligence)[0];
}

/** A pursuer that has lost every quarry leaves the chase. If a GM brings it back, it has found them again. */
export function dropLostPursuers(chase: Chase): void {
  const quarries = quarriesOf(chase);
  for (const vehicle of chase.vehicles) {
    const { track } = vehicle;
    if (!isIn(vehicle) || track.lost.length === 0 || !quarries.every(({ id }) => track.lost.includes(id))) continue;
    vehicle.status = 'lost';
    track.lost = [];
  }
}

export const keepContactStep: StepRuleOf<Sr2, 'keep-contact'> = {
  asks(chase, step) {
    const { person, vehicle } = seatById(chase, step.vehicle);
    const fleer = vehicleById(chase, step.target);
    const net = successesOf(fleer) - successesOf(vehicle);
    if (net <= 0 || !isIn(fleer) || !isIn(vehicle)) return [];
    const lookout = lookoutOf(chase, vehicle);
    const dice = lookout ? { label: 'Intelligence', value: lookout.stats.intelligence } : autopilotPart(vehicle);
    const target = terms(
      { label: 'Net successes', value: net, rule: 'escape-roller' },
      terrainPart(ESCAPE.terrain, fleer),
      lookout && woundPart(lookout.track),
    );
    return [
      {
        kind: 'roll',
        who: lookout ?? person,
        title: 'Escape Test: keep',
        target: fleer.id,
        detail: ' in sight',
        at: fleer.id,
        check: { kind: 'target', page: ESCAPE.page, dice: [dice], target },
        worth: passOrFail,
        stakes: 'contest',
        noLuck: !lookout,
        uses: lookout && ['intelligence'],
      },
    ];
  },
  resolve({ chase, step: { vehicle, target }, rolls: [rolled] }) {
    const fleer = vehicleById(chase, target);
    fleer.track.triedEscape = true;
    if (!rolled) return [];
    const kept = rolled.roll.result > 0;
    rolled.outcome.push({ kind: 'sr2-contact', vehicle, target, kept });
    if (kept) return [];
    vehicleById(chase, vehicle).track.lost.push(target);
    if (opponentsInSight(chase, fleer).length === 0) fleer.status = 'escaped';
    dropLostPursuers(chase);
    return [];
  },
};
