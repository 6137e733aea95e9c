/** Plays the ready scenes with NPCs in every seat, and counts who wins and what the opposition does. */
import { seededDice } from '../../src/rules/dice/dice.ts';
import type { Chase, Entry, Person, Values } from '../../src/rules/engine/chase/model.ts';
import { isDriving, seatOf } from '../../src/rules/engine/chase/roster.ts';
import type { Edition, Game } from '../../src/rules/engine/edition/edition.ts';
import { rulesFor } from '../../src/rules/engine/edition/rulesets.ts';
import { fitNow, onRung } from '../../src/rules/engine/ladder/fit.ts';
import { playOut } from '../../src/rules/engine/odds/forecast.ts';
import { playersWin as partyWins } from '../../src/rules/engine/odds/party.ts';
import { openLobby } from '../../src/rules/engine/opposition/lobby.ts';
import type { Scene } from '../../src/rules/engine/opposition/scene.ts';
import { apply } from '../../src/rules/engine/play/apply.ts';
import { takesTurn } from '../../src/rules/engine/play/initiative.ts';
import { refused } from '../../src/rules/refusal.ts';
import { median } from '../figures.ts';

/** A stock vehicle and archetypes, by any name that `/chase join` would take. */
export interface Party {
  vehicle: string;
  driver: string;
  passengers: readonly string[];
  /** The rung on which it meets the scene, if not as that was cast. */
  rung?: number;
}

export const CREW = ['street samurai', 'mage', 'decker'];
export const PARTIES = {
  team: { vehicle: 'Americar', driver: 'rigger', passengers: CREW },
  alone: { vehicle: 'Americar', driver: 'rigger', passengers: [] },
  sportsCar: { vehicle: 'Westwind', driver: 'rigger', passengers: [] },
  armoredVan: { vehicle: 'Bulldog', driver: 'rigger', passengers: [] },
} satisfies Record<string, Party>;

/** The greatest share of its actions that any NPC may pass. */
export const MOST_PASSED = 0.5;

const GM = { user: 'gm', name: 'gm', gm: true, mayEnterDice: false };
export const PLAYERS = 'Players';

function valuesOf(table: Readonly<Record<string, Values>>, name: string): Values {
  const key = Object.keys(table).find((one) => one.toLowerCase().includes(name.toLowerCase()));
  if (key === undefined) throw new Error(`Nothing is called ${name}`);
  return table[key] ?? {};
}

/** A scene's lobby that the party has joined. */
export function joinedBy(edition: Edition, scene: Scene, { vehicle, driver, passengers }: Party): Game {
  const { stock, archetypes } = edition.data;
  const dice = seededDice('lobby');
  const lobby = openLobby(edition, GM, { rules: rulesFor(edition), scene }, dice);
  const entry: Entry = {
    name: PLAYERS,
    side: scene.players,
    values: { ...valuesOf(stock, vehicle), ...valuesOf(archetypes, driver) },
    driver: { user: 'player' },
    passengers: passengers.map((name) => ({ name: `Our ${name}`, values: valuesOf(archetypes, name) })),
  };
  const joined = refused(lobby) ? lobby : apply({ edition, ...lobby }, GM, { kind: 'enter', entries: [entry] }, dice);
  if (refused(joined)) throw new Error(`${edition.label} refused ${scene.name}: ${joined.reason}`);
  return { edition, chase: joined.chase };
}

/** The same, ready to be played out. */
export function lobbyOf(edition: Edition, scene: Scene, party: Party): Game {
  return { edition, chase: onRung(joinedBy(edition, scene, party), party.rung ?? 0).chase };
}

/** The lone rigger, on the rung that is hard for them. That leaves room to see what helps. */
export function hardPressed(edition: Edition, scene: Scene): Party {
  return { ...PARTIES.alone, rung: fitNow(joinedBy(edition, scene, PARTIES.alone), 'hard').rung };
}

/** The party on the rung that Begin picks for it when no `challenge` is given. */
export function asBegun(edition: Edition, scene: Scene, party: Party): Party {
  return { ...party, rung: fitNow(joinedBy(edition, scene, party), undefined).rung };
}

export function playersWin(end: Chase, scene: Scene): boolean {
  const vehicles = end.vehicles.filter(({ name }) => name === PLAYERS).map(({ id }) => id);
  return partyWins({ side: scene.players, vehicles }, end);
}

/** What one NPC did with its actions, by the name of the action. Every way of doing nothing counts as `pass`. */
export type Deeds = Map<string, number>;

/**
 * The edition, with a count of what each person does. An action that is left unplayed is a pass, except one of a
 * driver's, which stands for SR2's Position Test. So is one that is given up whole; the rest of one that is half used is not.
 */
function watching(edition: Edition, tally: (person: Person, deed: string) => void): Edition {
  const { turn } = edition;
  const leftOf = (chase: Chase, person: Person): number =>
    turn.lineUp(chase).filter((slot) => slot.person === person).length - Number(person.half);
  const forfeit = (person: Person, actions: number): void => {
    for (let left = actions; left > 0; left--) tally(person, 'pass');
  };
  return {
    ...edition,
    turn: {
      ...turn,
      acted(chase, seat, action, cost) {
        const { person } = seat;
        const opensAction = cost === 'complex' || (takesTurn(cost) && person.half);
        if (action === 'done') forfeit(person, leftOf(chase, person));
        else if (opensAction) tally(person, action);
        turn.acted?.(chase, seat, action, cost);
      },
      close(chase) {
        for (const person of chase.outcome ? [] : chase.people) {
          const left = leftOf(chase, person);
          const drives = left > 0 && isDriving(seatOf(chase, person));
          if (drives) tally(person, 'drive');
          forfeit(person, left - Number(drives));
        }
        return turn.close(chase);
      },
    },
  };
}

export interface Contest {
  /** The share of the runs that the players won. */
  won: number;
  medianTurns: number;
  /** By the name of each person. */
  deeds: Map<string, Deeds>;
  /** The opposing NPC that passed the greatest share of its actions. */
  idlest: { name: string; passed: number };
}

function passShare(deeds: Deeds): number {
  return (deeds.get('pass') ?? 0) / [...deeds.values()].reduce((sum, times) => sum + times, 0);
}

export function contest(edition: Edition, scene: Scene, party: Party, runs: number): Contest {
  const deeds = new Map<string, Deeds>();
  const watched = watching(edition, ({ name }, deed) => {
    const own: Deeds = deeds.get(name) ?? new Map();
    deeds.set(name, own.set(deed, (own.get(deed) ?? 0) + 1));
  });
  const start = lobbyOf(watched, scene, party);
  const dice = seededDice(`${edition.id} ${scene.name}`);
  const ends = Array.from({ length: runs }, () => playOut(start, dice).chase);
  const opposition = [...deeds].filter(([name]) => !name.startsWith(PLAYERS) && !name.startsWith('Our '));
  const shares = opposition.map(([name, own]) => ({ name, passed: passShare(own) }));
  return {
    won: ends.filter((chase) => playersWin(chase, scene)).length / runs,
    medianTurns: median(ends.map(({ outcome, turn }) => outcome?.turn ?? turn)),
    deeds,
    idlest: shares.sort((a, b) => b.passed - a.passed)[0] ?? { name: 'nobody', passed: 0 },
  };
}
