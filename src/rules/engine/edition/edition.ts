/** The contract between the engine and an edition. */

import type * as z from 'zod';
import type { Check } from '../../dice/check.ts';
import type { Result } from '../../refusal.ts';
import type { Viewer } from '../chase/events.ts';
import type { Id, Mode } from '../chase/kinds.ts';
import type { AnyStep, Chase, Person, Seat, Step, Types, Vehicle } from '../chase/model.ts';
import type { ActionName, ActionRule, Cost, Decision, Move, Shape } from './actions.ts';
import type { Ask, Choice, Rolled } from './asks.ts';
import type { Board } from './board.ts';
import type { Briefing } from './briefing.ts';
import type { CrewRules } from './crew.ts';
import type { EditionData } from './data.ts';
import type { DeathRules } from './death.ts';
import type { EffectRules } from './effects.ts';
import type { ChaseField, Field } from './fields.ts';
import type { Luck } from './luck.ts';
import type { RoadRules } from './road.ts';
import type { SkillRules } from './skills.ts';
import type { Tip, Topic } from './topic.ts';

/** What a step is given once all that it asked has been answered. */
export interface Resolution<T extends Types, S extends Step> {
  edition: Edition<T>;
  chase: Chase<T>;
  step: S;
  /** In the order asked. */
  rolls: Rolled<T>[];
  choices: (Choice & { who: Person<T> | undefined })[];
  /** Tells the table something that belongs to no roll. */
  say(fact: T['fact']): void;
  /** An NPC or a standing order began the cascade, so the table has been told of the action already. */
  automatic: boolean;
  /** A GM asked a player for the test that began it, and so says whether a failure is a crash. */
  asked?: boolean | undefined;
}

/** One kind of step. Editions never roll: they say what to ask, and what follows from the answers. */
export interface StepRule<T extends Types = Types, S extends Step = T['step']> {
  /** Reads the chase afresh whenever the step is shown or answered, so it must change nothing. */
  asks?(chase: Chase<T>, step: S, edition: Edition<T>): Ask<T>[];
  /** Changes the chase, and returns the steps that come next. */
  resolve(resolution: Resolution<T, S>): AnyStep<T>[];
}

export type StepRuleOf<T extends Types, Kind extends T['step']['kind']> = StepRule<
  T,
  Extract<T['step'], { kind: Kind }>
>;
/** An edition's table of steps satisfies this, so that a forgotten kind fails to compile. */
export type StepRules<T extends Types> = { [Kind in T['step']['kind']]: StepRuleOf<T, Kind> };

/** One action that a person has coming. */
export interface Slot<T extends Types = Types> {
  person: Person<T>;
  /** Counted from 0. With `order:free`, everyone with a slot in the first pass may act. */
  pass: number;
  score: number;
}

/** Vehicles and people as they come, go and change places. */
export interface SeatRules<T extends Types = Types> {
  /** With no driver's skill given, a drone is left to its autopilot. */
  isDrone(vehicle: Vehicle<T>): boolean;
  /** Refuses if this person cannot take remote control of that vehicle, and otherwise says what it costs. */
  jumpIn(person: Person<T>, vehicle: Vehicle<T>): Result<Cost>;
  /** Gives a new vehicle its starting speed and place. Stats are set by now; other fields are set afterwards. */
  place(chase: Chase<T>, vehicle: Vehicle<T>): void;
  /** Brings people who arrive in mid-turn into it, with their vehicle if that is new. */
  arrive(chase: Chase<T>, people: Person<T>[], vehicle: Vehicle<T> | undefined): T['step'][];
  /** Clears what still points at a vehicle that has been removed. */
  forget(chase: Chase<T>, vehicle: Id): void;
  /** The names of the guns from a sheet that this seat could fire. The option `gun` is a place in this list. */
  guns(chase: Chase<T>, seat: Seat<T>): string[];
  /** The length of its condition monitor. */
  boxes(vehicle: Vehicle<T>): number;
  /** How often it has crashed, where a vehicle can drive on afterwards and so its status does not say. */
  crashes?(vehicle: Vehicle<T>): number;
  /** The opponents that have lost sight of this vehicle. What it does is kept from their players. */
  hiddenFrom?(chase: Chase<T>, vehicle: Vehicle<T>): Vehicle<T>[];
}

export interface TurnRules<T extends Types = Types> {
  open(chase: Chase<T>): T['step'][];
  close(chase: Chase<T>): T['step'][];
  /** Every action left in this turn, in the order of play, or only the next `most` of each person's. */
  lineUp(chase: Chase<T>, most?: number): Slot<T>[];
  /** They have nothing useful to do, so nobody waits for their action. It can still be used once play has reached it. */
  isIdle?(chase: Chase<T>, person: Person<T>): boolean;
  /** Called once an action has been paid for, before its steps. */
  acted?(chase: Chase<T>, seat: Seat<T>, action: ActionName<T>, cost: Cost): void;
  /** A danger in taking this action now. It is shown with the ping and the odds beforehand, and with the result. */
  caution?(chase: Chase<T>, seat: Seat<T>, action: ActionName<T>, cost: Cost): T['fact'] | undefined;
  /** Whether `finish` may be given in metres, or in which modes. The edition then calls `crossLine` as vehicles move. */
  measuresDistance: boolean | readonly Mode[];
}

export interface NpcRules<T extends Types = Types> {
  /** What the seat might do, the likeliest first. They become its buttons, less those that cannot work. */
  moves(chase: Chase<T>, seat: Seat<T>): Move<T>[];
  /** What an NPC does, by its stance. */
  policy(chase: Chase<T>, seat: Seat<T>): Decision<T>;
}

/** A line of a character's card. */
export interface Pool {
  title: string;
  /** Such as a gun's damage. */
  about?: string | undefined;
  check: Check;
}

export interface Display<T extends Types = Types> {
  board(chase: Chase<T>, viewer: Viewer): Board;
  briefing: Briefing<T>;
  /** Wounds and passing states, in a few words. Empty if there is nothing to say. */
  condition(person: Person<T>, only?: 'wounds'): string;
  /** The fields that describe a new seat, where `seatOptions` do not suit it, as for someone on foot. */
  describedBy?(seat: Seat<T>): readonly T['field'][] | undefined;
  /** The main rolls of a person, or of them in this vehicle, as they are with nothing in the way. */
  pools(chase: Chase<T>, seat: Seat<T>, of: 'vehicle' | 'person'): Pool[];
  topics(rules: Chase['rules']): Topic[];
  /** One for each of its own actions. */
  tips: Readonly<Record<string, Tip>>;
}

/** All that the engine and the commands know of an edition. */
export interface Edition<T extends Types = Types> {
  id: string;
  /** "SR3". */
  label: string;
  modes: readonly Mode[];
  terrain: z.ZodType<T['terrain']>;
  defaultTerrain: T['terrain'];
  /** Each key has a default or is optional. The defaults of the stats are what is assumed, and each stat is a field. */
  schemas: {
    vehicleStats: z.ZodType<T['vehicleStats']> & { shape: Shape };
    vehicleTrack: z.ZodType<T['vehicleTrack']> & { shape: Shape };
    personStats: z.ZodType<T['personStats']> & { shape: Shape };
    personTrack: z.ZodType<T['personTrack']> & { shape: Shape };
    scene: z.ZodType<T['scene']> & { shape: Shape };
    step: z.ZodType<T['step']>;
    fact: z.ZodType<T['fact']>;
  };
  /** Fields besides the stats and those that every edition has. */
  fields: Readonly<Record<string, Field<T>>>;
  chaseFields: Readonly<Record<string, ChaseField<T>>>;
  /** The fields that are options of `/chase join` and `/chase add`, and that describe a new seat. */
  seatOptions: readonly T['field'][];

  tests: Readonly<Record<'drive' | 'crash' | 'roll', ActionRule<T>> & { sensor?: ActionRule<T> }>;
  /** These add to the actions that every edition has, or replace them by name. */
  actions: Readonly<Record<string, ActionRule<T>>>;
  /** `/chase damage`. It takes the options `target` and `boxes` at least. */
  damage: ActionRule<T>;
  /** Options of every roll, which `luck.before` reads. */
  rollOptions: Shape;
  /** Options that, like `rolled`, bring in the result of real dice, and so are for GMs unless a server allows it. */
  enteredOptions?: readonly string[];
  steps: Readonly<Record<string, StepRule<T>>>;
  effects: EffectRules<T>;
  road: RoadRules<T>;
  crew: CrewRules<T>;
  death: DeathRules<T>;
  luck: Luck<T>;
  skills: SkillRules<T>;

  data: EditionData<T>;
  seats: SeatRules<T>;
  turn: TurnRules<T>;
  npc: NpcRules<T>;
  display: Display<T>;
}

/** A chase with the edition that runs it. */
export interface Game {
  edition: Edition;
  chase: Chase;
}
