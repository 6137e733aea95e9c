import type { z } from 'zod';
import type { Check, Part } from '../../dice/check.ts';
import type { Dice } from '../../dice/dice.ts';
import type { Roll } from '../../dice/result.ts';
import type { Result } from '../../refusal.ts';
import type { Viewer } from '../chase/events.ts';
import type { Chase, Id, Mode, Person, Seat, Types, Values, Vehicle } from '../chase/model.ts';
import type { SkillRules } from '../chase/skills.ts';
import type { RulesetKey } from './rulesets.ts';
import type { Scene, Template } from './scenes.ts';
import type { RollAsk, StepRule } from './steps.ts';
import type { Topic } from './topic.ts';

export type Shape = Readonly<Record<string, z.ZodType>>;

/** `complex` and `simple` are paid from the seat's turn. The others may be done at any time. */
export type Cost = 'complex' | 'simple' | 'free' | 'none';

export interface Plan<T extends Types = Types> {
  /** A few words for a button or an NPC's line, such as "Ram Benny". */
  label: string;
  cost: Cost;
  steps: T['step'][];
  /** It answers the seat's open choice with this option, in place of any steps. */
  answers?: string | undefined;
  /** Why the rules bar it. It is then refused unless a GM takes it. */
  barred?: string | undefined;
}

export interface OptionChoice {
  option: string;
  label: string;
  values: readonly { label: string; value: string | number }[];
}

/** Something that a seat can do: an `/act` subcommand, or a test such as `/drive`. */
export interface ActionRule<T extends Types = Types, Options extends Values = Values> {
  /** For the command list: about 25 characters, with no word that belongs to one edition only. */
  summary: string;
  /** Its own options. Keys are camel case, and every one is optional. */
  options: Shape;
  /** It makes a roll, and so takes `rolled`, `modifier`, `show` and the edition's `rollOptions`. */
  rolls: boolean;
  /** Fields that may be given as options. They hold for this action only. */
  fields?: readonly string[];
  /** The words of its `conditions` option, each standing for field values that hold for this action only. */
  conditions?: Readonly<Record<string, Values>>;
  /** Fields without which it is refused outside a chase. */
  needs?: readonly string[];
  /** It never touches the chase, even from a seat. */
  alwaysLoose?: boolean;
  /** Useful values for one of its options, which the private panel offers as a select. */
  choice?(chase: Chase<T>, seat: Seat<T>): OptionChoice;
  /** Judges the action. It must change nothing. */
  plan(chase: Chase<T>, seat: Seat<T>, options: Options): Result<Plan<T>>;
}

/** An action with its options, as a button or an NPC would give them. */
export interface Move {
  action: string;
  options?: Values;
}

/** An NPC's move, and why it makes it. */
export interface Decision extends Move {
  reason: string;
}

/** A value that can be read and set by name: by `/chase set`, `stats`, an option or a condition. */
export interface Field<T extends Types = Types, Value = unknown> {
  of: 'vehicle' | 'person';
  /** An integer range, an enum or a boolean. */
  schema: z.ZodType<Value>;
  /** A standing order, which players set for themselves. The text describes its option. */
  order?: string;
  /** What switching it costs a player during a turn. */
  cost?(seat: Seat<T>): Cost;
  /** The chase keeps count of it, so an option cannot stand in for it. */
  tracked?: boolean;
  /** It is won in play or granted by a GM, so a player cannot join with it. */
  earned?: boolean;
  /** Each turn works it out anew, so it cannot be set before the first. */
  perTurn?: boolean;
  /** Refuses a value that would do nothing here, or not what was meant. A seat that is yet to enter is not given. */
  check?(value: Value, chase: Chase<T>, seat: Seat<T> | undefined): Result<void>;
  get(seat: Seat<T>, chase: Chase<T>): Value | undefined;
  set(seat: Seat<T>, value: Value, chase: Chase<T>): void;
}

/** A value of the whole chase that `/chase start` and `/chase set` can give. */
export interface ChaseField<T extends Types = Types, Value = unknown> {
  schema: z.ZodType<Value>;
  get(chase: Chase<T>): Value | undefined;
  set(chase: Chase<T>, value: Value): void;
}

export interface LuckOffer {
  id: string;
  label: string;
  cost: number;
  /** The point is lost for good, so nothing spends it unasked. */
  burns?: boolean;
  apply(roll: Roll, dice: Dice): Roll;
}

/** Karma or Edge. */
export interface Luck<T extends Types = Types> {
  name: string;
  /** Points left. */
  points(person: Person<T>): number;
  /** Takes a point away for good. */
  burn?(person: Person<T>): void;
  /** What may be done about a roll, the best first. The engine drops those that cannot be paid for. */
  offers(person: Person<T>, roll: Roll, needed?: number): LuckOffer[];
  /** Applies the `rollOptions` that change a check before it is rolled. */
  before(chase: Chase<T>, ask: RollAsk<T>, check: Check, options: Values): Result<{ check: Check; cost: number }>;
}

export interface BoardRow {
  vehicle: Id;
  /** What it is ranked by, where the edition has a score. */
  score?: { total: number; parts: Part[] } | undefined;
  /** Short lines of plain text: a phone shows about 35 characters. */
  lines: string[];
  /** How far behind the leader, in the board's unit. Absent while the viewer may not know. */
  behind?: number | undefined;
  speed?: string | undefined;
  /** Boxes on its condition monitor, and how many are filled. */
  monitor: { filled: number; boxes: number };
}

export interface Board {
  /** What the rows are ranked by. */
  heading: string;
  /** In rank order. */
  rows: BoardRow[];
  /** The names of the whole numbers of `behind`, where it is not in metres. */
  bands?: readonly string[] | undefined;
  page: string;
}

/** One action that a person has coming. */
export interface Slot<T extends Types = Types> {
  person: Person<T>;
  /** Counted from 0. With `order:free`, everyone with a slot in the first pass may act. */
  pass: number;
  score: number;
  /** There is nothing useful to do with it, so nobody waits for it. It can still be used once play has reached it. */
  idle?: boolean | undefined;
}

/** All that the engine, the commands and the views know of an edition. */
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
    vehicleTrack: z.ZodType<T['vehicleTrack']>;
    personStats: z.ZodType<T['personStats']> & { shape: Shape };
    personTrack: z.ZodType<T['personTrack']>;
    scene: z.ZodType<T['scene']>;
    step: z.ZodType<T['step']>;
  };
  /** Fields besides the stats and those that every edition has. */
  fields: Readonly<Record<string, Field<T>>>;
  chaseFields: Readonly<Record<string, ChaseField<T>>>;
  /** The fields that are options of `/chase join` and `/chase add`, and that describe a new seat. */
  seatOptions: readonly string[];
  /** The fields that describe a new seat in their place, as for someone on foot. */
  describedBy?(seat: Seat<T>): readonly string[] | undefined;
  rulesets: readonly string[];
  rulesetKeys: Readonly<Record<string, RulesetKey>>;
  stock: Readonly<Record<string, Values>>;
  archetypes: Readonly<Record<string, Values>>;
  templates: Readonly<Record<string, Template>>;
  scenes: Readonly<Record<string, Scene>>;
  topics(rules: Chase['rules']): Topic[];

  tests: Readonly<Record<'drive' | 'crash' | 'roll', ActionRule<T>> & { sensor?: ActionRule<T> }>;
  /** These add to the actions that every edition has, or replace them by name. */
  actions: Readonly<Record<string, ActionRule<T>>>;
  /** `/chase damage`. */
  damage: ActionRule<T>;
  /** Options of every roll, which `luck.before` reads. */
  rollOptions: Shape;
  /** Options that, like `rolled`, bring in the result of real dice, and so are for GMs unless a server allows it. */
  enteredOptions?: readonly string[];
  steps: Readonly<Record<string, StepRule<T>>>;
  luck: Luck<T>;
  skills: SkillRules<T>;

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
  /** The length of its condition monitor. */
  boxes(vehicle: Vehicle<T>): number;
  /** How often it has crashed, where a vehicle can drive on afterwards and so its status does not say. */
  crashes?(vehicle: Vehicle<T>): number;

  openTurn(chase: Chase<T>): T['step'][];
  closeTurn(chase: Chase<T>): T['step'][];
  /** Every action left in this turn, in the order of play. */
  lineUp(chase: Chase<T>): Slot<T>[];
  /** Called once an action has been paid for, before its steps. */
  acted?(chase: Chase<T>, seat: Seat<T>, action: string, cost: Cost): void;
  /** A danger in taking this action now. It is shown with the ping and the odds beforehand, and with the result. */
  caution?(chase: Chase<T>, seat: Seat<T>, action: string, cost: Cost): string | undefined;
  /** What the seat might do, the likeliest first. The engine drops those that are refused. */
  moves(chase: Chase<T>, seat: Seat<T>): Move[];
  /** What an NPC does, by its stance. The action `give-up` takes it out of the chase. */
  policy(chase: Chase<T>, seat: Seat<T>): Decision;
  /** Whether `finish` may be given in metres, or in which modes. The edition then calls `crossLine` as vehicles move. */
  measuresDistance: boolean | readonly Mode[];
  board(chase: Chase<T>, viewer: Viewer): Board;
  /** Wounds and the like, in a few words. Empty if there is nothing to say. */
  condition(person: Person<T>): string;
}

/** A chase with the edition that runs it. */
export interface Game {
  edition: Edition;
  chase: Chase;
}
