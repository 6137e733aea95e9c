import * as z from 'zod';
import { partSchema } from '../../dice/check.ts';
import { rollSchema } from '../../dice/result.ts';
import { CHALLENGES, ladderSchema } from '../ladder/stored.ts';
import { cueSchema } from '../opposition/cue.ts';
import { roadSchema } from '../road/route.ts';
import type { CommonStep } from './common-steps.ts';
import { runningSchema } from './effects.ts';
import type { CommonFact, Fact } from './facts.ts';
import { verdictSchema } from './facts.ts';
import type { Id } from './kinds.ts';
import { id, MODES, ORDERS, SIDES, STANCES, STATUSES } from './kinds.ts';
import { heldSchema, patienceSchema } from './waiting.ts';

/** Field values by key, such as `{ handling: 4, topSpeed: 105 }`. */
export type Values = Record<string, unknown>;

/** A step that names a vehicle or person in one of these keys is dropped when they leave the chase. */
export type Step = { kind: string; person?: Id | undefined; vehicle?: Id | undefined; target?: Id | undefined };

/** What an edition adds to the common model. Stats outlive a chase; tracks do not. */
export interface Types {
  terrain: string;
  vehicleStats: Values;
  vehicleTrack: Values;
  personStats: Values;
  personTrack: Values;
  scene: Values;
  step: Step;
  fact: Fact;
  /** The names of its own actions. */
  action: string;
  /** The keys of all its fields, and some of them with values. */
  field: string;
  values: Values;
}

/** The types of a rule that serves every edition. */
export interface CommonTypes extends Types {
  fact: CommonFact;
}

/** A step of the edition's or of the engine's. */
export type AnyStep<T extends Types> = T['step'] | CommonStep;

const specializationSchema = z.object({ name: z.string(), rating: z.int().optional() });
export type Specialization = z.infer<typeof specializationSchema>;

/** One of a saved driver's vehicle skills. */
export const skillSchema = z.object({
  name: z.string(),
  rating: z.int(),
  specializations: z.array(specializationSchema),
});
export type Skill = z.infer<typeof skillSchema>;

const garageShape = {
  /** The boxes that its saved vehicle had filled when it entered. */
  savedDamage: z.int().optional(),
  /** The words by which a specialization may name it. */
  knownAs: z.array(z.string()).optional(),
};

const seatShape = {
  id,
  name: z.string(),
  /** The GM's lasting modifiers. */
  modifiers: z.array(partSchema),
  /** Keys of the fields that nobody has given. */
  assumed: z.array(z.string()),
  /** The saved driver or vehicle that this was made from. */
  saved: z.string().optional(),
  /** The player who brought it into the chase, and whose its name is. It stays theirs when they leave. */
  broughtBy: z.string().optional(),
};

export const vehicleBase = z.object({
  ...seatShape,
  ...garageShape,
  side: z.enum(SIDES),
  status: z.enum(STATUSES),
  /** Who controls it now: a person aboard, a remote rigger or its autopilot. */
  driver: id,
  /** The person whose drone this is. An owned drone is an escort and does not count toward an ending. */
  owner: id.optional(),
  /** It keeps its terrain when the terrain of the chase changes. */
  ownTerrain: z.boolean().optional(),
  /** It is the law's, and shooting at it raises the response. */
  law: z.boolean().optional(),
  /** Damage has made it drop back to a tail, which happens only once. */
  fellBack: z.boolean().optional(),
  /** Boxes filled. */
  damage: z.int(),
  /** When it crossed the finish line, in turns: 2.5 is halfway through turn 3. */
  finishedAt: z.number().optional(),
});

export const ordersSchema = z.object({
  crashPool: z.enum(['ask', 'max', 'none']),
  luck: z.enum(['ask', 'always', 'spend', 'never']),
  idle: z.enum(['ask', 'skip']),
  dice: z.enum(['bot', 'own']),
  hazards: z.enum(['ask', 'safe', 'bold']).default('ask'),
});

export type Orders = z.infer<typeof ordersSchema>;

export const personBase = z.object({
  ...seatShape,
  /** The player. Without one the seat is the GM's. */
  user: z.string().optional(),
  /** The vehicle that they belong to, whatever they are driving. */
  vehicle: id,
  /** Bodily in that vehicle, unlike an autopilot or the operator of a drone. */
  aboard: z.boolean(),
  autopilot: z.boolean(),
  /** The GM has rolled in secret for this NPC, so the channel is no longer shown its odds. */
  veiled: z.boolean().optional(),
  /** Their wounds may kill them, though they are a player's: a GM has confirmed it, or there is no GM to ask. */
  mayDie: z.boolean().optional(),
  /** A GM has left them dying, and further wounds change nothing. */
  spared: z.boolean().optional(),
  /** Anything but `manual` acts by itself. */
  stance: z.enum(STANCES),
  initiative: z.int(),
  /** Actions used this turn, and whether half of the next has gone on a Simple Action. */
  acted: z.int(),
  half: z.boolean(),
  done: z.boolean(),
  /** Counts all that they have done, so that a button can tell whether it is stale. */
  moves: z.int(),
  /** Dice left, by the name of the pool. */
  pools: z.record(z.string(), z.int()),
  /** Karma or Edge points spent. */
  luckSpent: z.int(),
  /** They answered the last offer of it with Keep, and so are asked less often until they spend some. */
  savesLuck: z.boolean().optional(),
  orders: ordersSchema,
  /** A saved driver's vehicle skills, and the vehicle for which one was last picked. */
  skills: z.array(skillSchema).optional(),
  fittedTo: id.optional(),
  /** A player's `brought` fields as the chase began, if they had any. */
  brought: z.record(z.string(), z.unknown()).optional(),
});

export const answerSchema = z.object({
  /** The GM, if absent. */
  who: id.optional(),
  pool: z.int(),
  choice: z.string().optional(),
  roll: rollSchema.optional(),
  /** It is the roll of the action that the person took. */
  own: z.boolean().optional(),
  /** No Karma or Edge is left to offer. */
  final: z.boolean(),
});
export type Answer = z.infer<typeof answerSchema>;

const overrideSchema = z.object({ person: id, key: z.string(), value: z.unknown() });

export const queuedBase = z.object({
  id,
  answers: z.array(answerSchema),
  /** The user who asked for this cascade in secret. */
  secret: z.string().optional(),
  /** The person for whom they asked, whose rolls are secret even if another user plays them. */
  secretSeat: id.optional(),
  /** An NPC began this cascade by itself. */
  automatic: z.boolean().optional(),
  /** It follows from a test that a GM asked of a player, so the GM says whether a failure is a crash. */
  asked: z.boolean().optional(),
  /** What that GM said about the roll, such as a modifier. It holds whatever the player then adds. */
  declared: z.record(z.string(), z.unknown()).optional(),
  /** The overrides of its cascade, put aside while something else is played ahead of it. */
  paused: z.array(overrideSchema).optional(),
});

const values = z.record(z.string(), z.unknown());

export const crewSchema = z.object({
  name: z.string().optional(),
  user: z.string().optional(),
  saved: z.string().optional(),
  skills: z.array(skillSchema).optional(),
  values,
});
/** A person who is yet to take a seat. */
export type Crew = z.infer<typeof crewSchema>;

export const entrySchema = z.object({
  /** While it waits in reserve. */
  id: id.optional(),
  cue: cueSchema.optional(),
  /** The units of its side that were down already when it got its cue. */
  downBefore: z.int().optional(),
  name: z.string(),
  side: z.enum(SIDES),
  saved: z.string().optional(),
  ...garageShape,
  owner: id.optional(),
  /** Fields of the vehicle and of its driver. */
  values,
  driver: crewSchema.omit({ values: true }),
  passengers: z.array(crewSchema).optional(),
});
/** A vehicle that is yet to enter. */
export type Entry = z.infer<typeof entrySchema>;

export const finishSchema = z.object({ unit: z.enum(['meters', 'turns']), amount: z.int() }).meta({ kind: 'finish' });
export type Finish = z.infer<typeof finishSchema>;

const outcomeSchema = verdictSchema.extend({ turn: z.int() });
export type Outcome = z.infer<typeof outcomeSchema>;

/** The boxes that a saved vehicle has taken in a chase, of the `boxes` that it has. */
const wearSchema = z.object({ taken: z.int(), boxes: z.int(), wrecked: z.boolean() });
export type Wear = z.infer<typeof wearSchema>;

export const chaseBase = z.object({
  edition: z.string(),
  name: z.string(),
  /** A one-vehicle scene for a test outside any chase. */
  loose: z.boolean(),
  mode: z.enum(MODES),
  order: z.enum(ORDERS),
  finish: finishSchema.optional(),
  /** How long anyone is waited for. Without it nothing times out. */
  patience: patienceSchema.optional(),
  /** The value of every ruleset key, fixed at the start. */
  rules: z.record(z.string(), z.string()),
  gms: z.array(z.string()),
  /** The newest display name of everyone who has given an input or been made a GM, by user. */
  members: z.record(z.string(), z.string()),
  /** Seats that the log may still name, though they have been removed or undone. */
  gone: z.array(z.object(seatShape).pick({ id: true, name: true, broughtBy: true })),
  /** The wear of saved vehicles that were taken out of the chase, by their id in the garage. */
  parked: z.record(z.string(), wearSchema).optional(),
  effects: z.array(runningSchema),
  /** How far behind each vehicle was as the first turn opened, by its id. SR2 moves them before any board is posted. */
  startingGaps: z.record(z.string(), z.number()).optional(),
  /** Without a route or a hazard there is none, and the chase plays by the books alone. */
  road: roadSchema.optional(),
  /** The side that players join unless they say otherwise, where a scene has made it not the fleeing one. */
  playerSide: z.enum(SIDES).optional(),
  turn: z.int(),
  /** A turn is opened, acted and closed. Play rests `between` turns only when the chase has just been decided. */
  phase: z.enum(['lobby', 'opening', 'acting', 'closing', 'between']),
  outcome: outcomeSchema.optional(),
  /** NPCs that wait to be revealed. They are kept apart, so that no rule or view can let them slip. */
  reserve: z.array(entrySchema),
  /** What Begin is to fit the opposition to. */
  challenge: z.enum(CHALLENGES).optional(),
  /** This is the lobby of a ready scene, whose cast no GM has touched. */
  ready: z.boolean().optional(),
  /** The name of the scene that a lobby was opened with, and the user whose encounter it is, if it is one. */
  origin: z.object({ name: z.string(), user: z.string().optional() }).optional(),
  /** The rung that the opposition of a lobby has been put on. */
  ladder: ladderSchema.optional(),
  /** Moves that wait for a prompt to be answered, in the order in which they were sent. */
  held: z.array(heldSchema).optional(),
  /** The side on which the law has just been attacked, and whether it has answered that, which it does once. */
  provoked: z.enum(SIDES).optional(),
  responseRaised: z.boolean().optional(),
  /** The law has used its one spike strip. */
  stripCalled: z.boolean().optional(),
  /** Fields that an option has replaced until the present cascade is over. */
  lent: z.array(overrideSchema.extend({ was: z.unknown().optional() })),
  lastId: id,
});

export type Vehicle<T extends Types = Types> = Omit<z.infer<typeof vehicleBase>, 'assumed'> & {
  assumed: T['field'][];
  terrain: T['terrain'];
  stats: T['vehicleStats'];
  track: T['vehicleTrack'];
};
export type Person<T extends Types = Types> = Omit<z.infer<typeof personBase>, 'assumed'> & {
  assumed: T['field'][];
  stats: T['personStats'];
  track: T['personTrack'];
};
export type Queued<T extends Types = Types> = z.infer<typeof queuedBase> & { step: AnyStep<T> };

export type Chase<T extends Types = Types> = z.infer<typeof chaseBase> & {
  terrain: T['terrain'];
  nextTerrain?: T['terrain'] | undefined;
  vehicles: Vehicle<T>[];
  people: Person<T>[];
  scene: T['scene'];
  /** The first step is the one being asked or resolved. */
  queue: Queued<T>[];
  /** It is a copy that only a simulation plays, so notes, goals and other words for the table can be left out. */
  unread?: boolean | undefined;
};

/** A person with the vehicle that they drive or, failing that, ride in. */
export interface Seat<T extends Types = Types> {
  person: Person<T>;
  vehicle: Vehicle<T>;
}
