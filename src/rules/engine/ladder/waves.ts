/** A wave is the NPCs that come together and differ only in the numbers after their names. */

import type { Id } from '../chase/kinds.ts';
import type { Chase, Entry, Vehicle } from '../chase/model.ts';
import { driverOf } from '../chase/roster.ts';

export interface InWave {
  id: Id;
  name: string;
  owner?: Id | undefined;
  wave: string;
}

export const unnumbered = (name: string): string => name.replace(/ \d+$/, '');

function inWave({ id = 0, name, owner }: Vehicle | Entry, driver: string, when: string): InWave {
  return { id, name, owner, wave: [unnumbered(name), unnumbered(driver), when].join() };
}

export function wavesOf(chase: Chase, { vehicles, reserve }: Pick<Chase, 'vehicles' | 'reserve'> = chase): InWave[] {
  return [
    ...vehicles.map((vehicle) => inWave(vehicle, driverOf(chase, vehicle).name, 'seated')),
    ...reserve.map((entry) => inWave(entry, entry.driver.name ?? entry.name, `${entry.cue}`)),
  ];
}
