/** The same chases, entered by hand into this release and into 0.1.0: that release's scenes, with a player's car. */

import { type Dice, seededDice } from '../../src/rules/dice/dice.ts';
import type { Mode, Side } from '../../src/rules/engine/chase/kinds.ts';
import type { Entry, Values } from '../../src/rules/engine/chase/model.ts';
import { newChase } from '../../src/rules/engine/chase/seats.ts';
import type { Edition, Game } from '../../src/rules/engine/edition/edition.ts';
import { rulesFor } from '../../src/rules/engine/edition/rulesets.ts';
import { playOut, unattended } from '../../src/rules/engine/odds/forecast.ts';
import { apply } from '../../src/rules/engine/play/apply.ts';
import type { Input } from '../../src/rules/engine/play/inputs.ts';
import { normalizeName } from '../../src/rules/matching.ts';

export const TODAY = { apply, newChase, playOut, rulesFor, seededDice, unattended };
/** What both releases have, under the same names. */
export type Rules = typeof TODAY;

interface OldScene {
  values: Values & { mode?: Mode };
  players: Side;
}

export interface OldEdition extends Edition {
  scenes: Record<string, OldScene>;
  stock: Record<string, Values>;
  archetypes: Record<string, Values>;
  policy: Edition['npc']['policy'];
}

export interface OldRules extends Rules {
  EDITIONS: OldEdition[];
  forecast(start: Game, dice: Dice, runs: number): Iterable<unknown>;
  castOf(edition: OldEdition, scene: OldScene, mode: Mode): Entry[];
}

const GM = { user: 'gm', name: 'gm', gm: true, mayEnterDice: false };

/** For each scene of the edition, the inputs that set it up. */
export function setups({ castOf }: OldRules, edition: OldEdition): Input[][] {
  const driver = Object.entries(edition.archetypes).find(([key]) => normalizeName(key) === 'getawaydriver')?.[1];
  return Object.values(edition.scenes).map((scene) => {
    const { mode = 'chase' } = scene.values;
    const values = { ...edition.stock['Ford Americar'], ...driver };
    const player: Entry = { name: 'Player', side: scene.players, driver: { user: GM.user }, values };
    return [
      ...Object.entries(scene.values).map(([key, value]): Input => ({ kind: 'set-chase', key, value })),
      { kind: 'enter', entries: [...castOf(edition, scene, mode), player] },
    ];
  });
}

export function handBuilt(rules: Rules, edition: Edition, inputs: readonly Input[]): Game {
  let chase = rules.newChase(edition, rules.rulesFor(edition), [GM.user]);
  for (const input of inputs) {
    const applied = rules.apply({ edition, chase }, GM, structuredClone(input), rules.seededDice('setup'));
    if ('reason' in applied) throw new Error(`${edition.label} refused to set the stage: ${applied.reason}`);
    chase = applied.chase;
  }
  return { edition, chase };
}

/**
 * The mean number of actions in one run of a chase. An action is one call of the NPC policy, or one of SR2's
 * declarations. The rest of each turn, such as initiative and damage resistance, is charged to the actions.
 */
export function actionsPerRun(rules: Rules, { edition, chase }: Game, runs: number): number {
  let actions = 0;
  const usual = (edition as Partial<OldEdition>).policy ?? edition.npc.policy;
  const policy: typeof usual = (...given) => {
    actions++;
    return usual(...given);
  };
  const steps = { ...edition.steps };
  const { declare } = steps;
  if (declare) {
    steps.declare = {
      ...declare,
      resolve(resolution) {
        actions += resolution.choices.length;
        return declare.resolve(resolution);
      },
    };
  }
  const counting = { ...edition, steps, policy, npc: { ...edition.npc, policy } };
  const dice = rules.seededDice('count');
  const game = { edition: counting, chase };
  for (let run = 0; run < runs; run++) rules.playOut(game, dice);
  return actions / runs;
}
