/** Brings reserves in on their cues, and lets a GM change what waits. */

import { type Result, refuse, refused } from '../../refusal.ts';
import { kebab } from '../../words.ts';
import { fieldOf, requireValidValues } from '../chase/fields.ts';
import { type Id, SIDES } from '../chase/kinds.ts';
import { requireRoom } from '../chase/seats.ts';
import { bringOut, giveCue, headcount, requireLasting } from '../common/arrivals.ts';
import { changed } from '../common/gm.ts';
import type { Actor, InputOf } from '../play/inputs.ts';
import { type Run, say } from '../play/run.ts';
import { cueSchema } from './cue.ts';
import { isCued, unitsDown } from './due.ts';

/** Brings in every reserve whose cue has come and that has room, and says whether there was one. */
export function playCues(run: Run): boolean {
  const { chase } = run;
  if (chase.reserve.length === 0) return false;
  for (const entry of chase.reserve) {
    // A unit that was down already may have been removed or brought back since.
    if (entry.downBefore) entry.downBefore = Math.min(entry.downBefore, unitsDown(chase, entry.side));
  }
  const cued = chase.reserve.filter((entry) => isCued(chase, entry));
  const crowded: Id[] = [];
  for (const entry of cued) {
    if (refused(requireRoom(chase, 1, headcount([entry])))) crowded.push(entry.id ?? 0);
    else bringOut(run, [entry], undefined);
  }
  // One that has no room keeps its cue, and the GM is reminded as each turn opens.
  if (crowded.length > 0 && chase.phase === 'between') say(run, { kind: 'reserve-crowded', vehicles: crowded }, []);
  return cued.length > crowded.length;
}

/** `/chase set` for an NPC in reserve: its cue, or any field that it will enter with. */
export function setReserve(
  run: Run,
  { name, key, value: given, by }: InputOf<'set-reserve'>,
  actor: Actor,
): Result<void> {
  const { edition, chase } = run;
  const entry = chase.reserve.find((waiting) => waiting.name === name);
  if (entry?.id === undefined) return refuse(`${name} is not in reserve. Only a reserve has a cue.`);
  if (key === 'cue') return giveCue(run, entry, cueSchema.optional().parse(given), actor);
  const { schema } = fieldOf(edition, key);
  const value = by === undefined ? given : changed(schema, entry.values[key], by, `${name}'s ${kebab(key)}`);
  if (refused(value)) return value;
  const barred = requireLasting(run, { [key]: value }) ?? requireValidValues(run, { [key]: value });
  if (refused(barred)) return barred;
  if (key === 'side') entry.side = SIDES.find((side) => side === value) ?? entry.side;
  else entry.values = { ...entry.values, [key]: value };
  say(run, { kind: 'field-set', user: actor.user, key, seats: [entry.id], working: { value } }, [actor.user]);
}
