/** Opens a lobby, empty or with a scene in it. */

import type { Dice } from '../../dice/dice.ts';
import { type Result, refused } from '../../refusal.ts';
import { setChaseField } from '../chase/fields.ts';
import type { Chase, Values } from '../chase/model.ts';
import { noteMember } from '../chase/names.ts';
import { newChase } from '../chase/seats.ts';
import type { Edition } from '../edition/edition.ts';
import { entriesOf } from '../edition/scenes.ts';
import { applyRulings } from '../encounter/apply-rulings.ts';
import { type Applied, applyInPlace } from '../play/apply.ts';
import type { Actor } from '../play/inputs.ts';
import type { Run } from '../play/run.ts';
import { layRoute } from '../road/journey.ts';
import type { Scene } from './scene.ts';

export interface Opening {
  rules: Chase['rules'];
  scene?: Scene | undefined;
  /** The scene is one of the edition's, and not a GM's own. */
  ready?: boolean | undefined;
  /** Fields of the chase, which go over the scene's. */
  fields?: Values | undefined;
}

function setAll(run: Run, values: Values = {}): Result<void> {
  for (const [key, value] of Object.entries(values)) {
    const barred = value === undefined ? undefined : setChaseField(run, key, value);
    if (refused(barred)) return barred;
  }
}

/** Whoever opens a lobby is its GM. */
export function openLobby(
  edition: Edition,
  opener: Actor,
  { rules, scene, ready, fields }: Opening,
  dice: Dice,
): Result<Applied> {
  const chase = newChase(edition, { ...rules, ...scene?.rules }, [opener.user]);
  const run: Run = { edition, chase, dice, events: [] };
  noteMember(chase, opener.user, opener.name);
  chase.playerSide = scene?.players;
  const unfit = setAll(run, { name: scene?.name, ...scene?.values });
  if (refused(unfit)) return unfit;
  if (scene?.route || scene?.setting) layRoute(run, scene.route ?? [], scene.setting);
  const barred = setAll(run, scene?.firstLeg) ?? setAll(run, fields);
  if (refused(barred)) return barred;
  const gm = { ...opener, gm: true };
  for (const [units = [], reserve] of [
    [scene?.cast, false],
    [scene?.reserves, true],
  ] as const) {
    // One at a time, so that a drone finds its owner seated.
    for (const unit of units) {
      const entered = applyInPlace(run, gm, { kind: 'enter', entries: entriesOf(run, unit), reserve });
      if (refused(entered)) return entered;
    }
  }
  if (ready) chase.ready = true;
  return applyRulings(run, scene ?? {}) ?? { chase, events: run.events };
}
