import { isKeptAlive } from '../../engine/chase/roster.ts';
import type { DeathRules } from '../../engine/edition/death.ts';
import { MONITOR } from '../data/tables.ts';
import type { FactOf } from '../facts.ts';
import type { Person, Sr5 } from '../schema.ts';

export type Monitor = 'physical' | 'stun';

export function monitorOf({ stats }: Person, monitor: Monitor): number {
  return monitor === 'physical'
    ? MONITOR.person + Math.ceil(stats.body / 2) + (stats.extraPhysical ?? 0)
    : MONITOR.person + Math.ceil(stats.willpower / 2) + (stats.extraStun ?? 0);
}

function filled(person: Person, monitor: Monitor): number {
  return Math.min(monitor === 'stun' ? person.track.stun : person.track.physical, monitorOf(person, monitor));
}

export function boxesLeft(person: Person, monitor: Monitor): number {
  return monitorOf(person, monitor) - filled(person, monitor);
}

/** Dice lost to wounds, SR5 p. 169. */
export function woundPenalty(person: Person): number {
  if (person.track.physical === 0 && person.track.stun === 0) return 0;
  const felt = (monitor: Monitor): number => Math.max(0, filled(person, monitor) - (person.stats.painTolerance ?? 0));
  const penalty = (monitor: Monitor): number => Math.floor(felt(monitor) / MONITOR.boxesPerPenalty);
  return penalty('physical') + penalty('stun');
}

export function isDown(person: Person): boolean {
  return person.track.physical >= monitorOf(person, 'physical') || person.track.stun >= monitorOf(person, 'stun');
}

/** The most Physical boxes that they can live through. */
function mostSurvived(person: Person): number {
  return monitorOf(person, 'physical') + person.stats.body;
}

export const death: DeathRules<Sr5> = {
  isLethal: (person) => person.track.physical > mostSurvived(person),
  isDying: (person) => person.track.physical > monitorOf(person, 'physical'),
  spare: (person) => setWounds(person, 'physical', mostSurvived(person)),
  // A full Stun monitor overflows into the Physical one.
  turnsOn: (person) => (boxesLeft(person, 'stun') === 0 ? ['driverBody', 'willpower'] : ['driverBody']),
};

export function isDead(person: Person): boolean {
  return death.isLethal(person) && !isKeptAlive(person);
}

const MOST_BOXES = 200;

/** Sets a monitor. The Initiative Score follows the wound modifier at once. */
export function setWounds(person: Person, monitor: Monitor, boxes: number): void {
  const before = woundPenalty(person);
  person.track[monitor] = Math.min(MOST_BOXES, Math.max(0, boxes));
  if (person.initiative !== 0) person.initiative -= woundPenalty(person) - before;
}

function stateOf(person: Person): 'dead' | 'unconscious' | undefined {
  if (isDead(person)) return 'dead';
  return isDown(person) ? 'unconscious' : undefined;
}

/** Fills boxes, or clears them, and says what changed. Two boxes of Stun past the end make one of Physical. */
export function wound(person: Person, monitor: Monitor, boxes: number): FactOf<'sr5-wounds'> {
  // Physical boxes past the end are shown, since enough of them kill.
  const marked = (): number => (monitor === 'stun' ? filled(person, monitor) : person.track.physical);
  const before = marked();
  const length = monitorOf(person, monitor);
  const sum = (boxes < 0 ? before : person.track[monitor]) + boxes;
  const overflow = monitor === 'stun' ? Math.floor(Math.max(0, sum - length) / 2) : 0;
  setWounds(person, monitor, sum - 2 * overflow);
  setWounds(person, 'physical', person.track.physical + overflow);
  const after = { to: marked(), overflow, penalty: woundPenalty(person), state: stateOf(person) };
  return { kind: 'sr5-wounds', person: person.id, monitor, boxes, from: before, ...after, working: { length } };
}

export function showCondition(person: Person, only?: 'wounds'): string {
  const state = stateOf(person);
  if (state === 'unconscious' && death.isDying(person)) return 'unconscious, dying';
  if (state) return state;
  const { physical, stun, shaken, shakenUntil, surprised, dumpshock } = person.track;
  const penalty = woundPenalty(person);
  const wounds = [
    physical > 0 && `${physical}/${monitorOf(person, 'physical')} Physical`,
    stun > 0 && `${stun}/${monitorOf(person, 'stun')} Stun`,
  ];
  const passing = [
    penalty > 0 && `wounds -${penalty}`,
    shaken > 0 && `shaken -${shaken} through turn ${shakenUntil}`,
    surprised && 'surprised',
    dumpshock && 'dumpshock',
  ];
  return (only ? wounds : [...wounds, ...passing]).filter(Boolean).join(', ');
}
