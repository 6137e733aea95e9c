/** Plays the ready scenes and a race with NPCs in every seat, to see what the choices of the road are worth. */
import { seededDice } from '../../src/rules/dice/dice.ts';
import type { Chase, Orders } from '../../src/rules/engine/chase/model.ts';
import { driverOf } from '../../src/rules/engine/chase/roster.ts';
import type { Edition, Game } from '../../src/rules/engine/edition/edition.ts';
import { rulesFor } from '../../src/rules/engine/edition/rulesets.ts';
import { playOut, unattended } from '../../src/rules/engine/odds/forecast.ts';
import { openLobby } from '../../src/rules/engine/opposition/lobby.ts';
import type { Scene } from '../../src/rules/engine/opposition/scene.ts';
import type { Setting } from '../../src/rules/engine/road/hazards.ts';
import { refused } from '../../src/rules/refusal.ts';
import { SR3 } from '../../src/rules/sr3/index.ts';
import { lobbyOf, PARTIES, type Party, playersWin } from '../opposition/contests.ts';

/** Each run has dice of its own, so that the ways of choosing are compared on the same start. */
function endsOf(start: Game, seed: string, runs: number): Chase[] {
  return Array.from({ length: runs }, (_, run) => playOut(start, seededDice(`${seed} ${run}`)).chase);
}

/** The share of the runs that the players win. An NPC whose order is `ask` chooses by the odds. */
export function winsBy(
  order: Orders['hazards'],
  { edition, scene, party = PARTIES.team }: { edition: Edition; scene: Scene; party?: Party },
  runs: number,
): number {
  const start = lobbyOf(edition, scene, party);
  const players = start.chase.vehicles.at(-1);
  if (!players) throw new Error(`Nobody has joined ${scene.name}`);
  driverOf(start.chase, players).orders.hazards = order;
  return endsOf(start, `${edition.id} ${scene.name}`, runs).filter((end) => playersWin(end, scene)).length / runs;
}

const RIDERS = [
  { name: 'Viper', stock: 'Yamaha Rapier', skill: 6, reaction: 5 },
  { name: 'Hog', stock: 'Harley-Davidson Scorpion', skill: 5, reaction: 4 },
  { name: 'Wire', stock: 'Yamaha Rapier', skill: 4, reaction: 4, rig: 1 },
];

export interface Race {
  /** The share of the races that each rider won, by name. */
  wins: Map<string, number>;
  /** The share of the races in which a bike crashed or was damaged. */
  mishaps: number;
}

/** Three riders with 2 Karma each race 1,500 m in SR3. With a setting, each race draws a route of its own. */
export function bikeRace(setting: Setting | undefined, runs: number): Race {
  const { stock }: Edition['data'] = SR3.data;
  const cast = RIDERS.map(({ name, stock: bike, ...rider }) => {
    if (!stock[bike]) throw new Error(`SR3 has no ${bike}`);
    return { name, side: 'fleeing' as const, values: { ...stock[bike], ...rider, karma: 2 } };
  });
  const values = { mode: 'race', terrain: 'normal', finish: { unit: 'meters', amount: 1500 } };
  const scene: Scene = { name: 'Race', about: '', goal: '', players: 'fleeing', values, setting, cast, reserves: [] };
  const gm = { user: 'gm', name: 'gm', gm: true, mayEnterDice: false };
  const lobby = openLobby(SR3, gm, { rules: rulesFor(SR3), scene }, seededDice('lobby'));
  if (refused(lobby)) throw new Error(lobby.reason);
  const ends = endsOf(unattended({ edition: SR3, chase: lobby.chase }), 'bikes', runs);
  const share = (counts: (chase: Chase) => boolean): number => ends.filter(counts).length / runs;
  const wonBy = (id: number): number => share(({ outcome }) => outcome?.kind === 'won' && outcome.vehicles[0] === id);
  return {
    wins: new Map(lobby.chase.vehicles.map(({ id, name }) => [name, wonBy(id)])),
    mishaps: share(({ vehicles }) => vehicles.some(({ damage, status }) => damage > 0 || status === 'crashed')),
  };
}
