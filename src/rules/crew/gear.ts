/** The skills and the gear that a crew needs for all but magic. A skill that is absent defaults, where it can. */

import * as z from 'zod';
import { range } from '../engine/edition/define.ts';

const skill = range(0, 30).optional();
const rating = range(1, 15).optional();
export const SUPPLY = range(0, 99);
const supply = SUPPLY.optional();
const flag = z.boolean().optional();

/** A person's, in every edition. */
const crewShape = {
  computer: skill,
  /** Biotech in SR3 and SR2. */
  firstAid: skill,
  /** The Mechanic or Build/Repair skill for their vehicle. */
  mechanic: skill,
  throwing: skill,
  intimidation: skill,
  etiquette: skill,
  con: skill,
  survival: skill,
  /** The rating of their cyberdeck: its Device Rating or its MPCP. Without one they cannot hack. */
  deck: rating,
  medkit: flag,
  /** How many they bring to each chase. */
  grenades: supply,
};

export const sr5CrewShape = {
  ...crewShape,
  hacking: skill,
  cybercombat: skill,
  electronicWarfare: skill,
  navigation: skill,
  leadership: skill,
  /** The deck's other two attributes are `dataProcessing` and `firewall`. Its rating stands in for any of the four. */
  deckAttack: rating,
  deckSleaze: rating,
};

export const classicCrewShape = {
  ...crewShape,
  strength: range(1, 30).default(3),
  electronics: skill,
  /** The ECM rating of a jammer that they carry. */
  jammer: rating,
  /** The rating of the remote control deck that runs their drones. */
  remoteDeck: rating,
};

/** What a vehicle can leave on the road, as uses in each chase. */
export const dispenserShape = { smoke: supply, oil: supply, strips: supply };

export const sr5DeviceShape = {
  /** 2 for an ordinary vehicle, 3 for a security one and 4 for a military one. A higher Pilot counts instead. */
  deviceRating: rating,
  wirelessOff: flag,
};
