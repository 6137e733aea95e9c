/** What an input did, as data, and who may know each part of it. */

import * as z from 'zod';
import { rollSchema } from '../../dice/result.ts';
import type { CommonFact, Fact } from './facts.ts';
import { fieldValueSchema } from './facts.ts';
import type { UserId } from './kinds.ts';
import { id, tagged } from './kinds.ts';
import type { Person } from './model.ts';

/** `occupant` is a person as apart from their vehicle, and `autopilot` a vehicle that drives itself for the moment. */
const subjectSchema = z.enum(['vehicle', 'person', 'occupant', 'autopilot']);
export type Subject = z.infer<typeof subjectSchema>;

const audienceSchema = z.array(z.string()).optional();
/** The users who may know something, besides the GMs. Without one, everybody may. */
export type Audience = z.infer<typeof audienceSchema>;

const common = {
  audience: audienceSchema,
  /** `brief` belongs to an NPC's own move and shows no dice; `routine` is left to Details and the log. */
  weight: z.enum(['brief', 'routine']).optional(),
  /** Its figures are an NPC's. */
  npc: z.boolean().optional(),
  /** What its ids stand for, where they are not this chase's seats: in a one-off test, or a log of format 1. */
  names: z.record(z.string(), z.string()).optional(),
  /** The users whose names those are. */
  namesOf: z.array(z.string()).optional(),
};

/** Words of the rules that name nobody, and then whom they are about. */
const labelShape = { label: z.string(), target: id.optional(), detail: z.string().optional() };
export type Label = z.infer<z.ZodObject<typeof labelShape>>;

const rollerSchema = z.object({ person: id, vehicle: id, subject: subjectSchema.optional() });
export type Roller = z.infer<typeof rollerSchema>;

const standingSchema = z.object({
  id,
  score: z.int().optional(),
  behind: z.number().optional(),
  /** The channel did not know its place then. */
  hidden: z.boolean().optional(),
  /** It has left the chase, other than by crossing the finish line. */
  out: z.boolean().optional(),
});

/** The schema of events, given that of the facts of every edition. */
export function eventSchemaOf<F extends Fact>(fact: z.ZodType<F>) {
  return z.discriminatedUnion('kind', [
    tagged('roll', {
      ...common,
      title: z.object(labelShape),
      who: rollerSchema,
      roll: rollSchema,
      /** The result that it needed, where it could fail. */
      needed: z.int().optional(),
      /** It was made against another roll. */
      opposed: z.boolean().optional(),
      /** It is the roll of the action that its roller took. */
      own: z.boolean().optional(),
      /** What it was an attack with. */
      weapon: z.string().optional(),
      /** A prompt has shown these dice, and they were kept. */
      shown: z.boolean().optional(),
      /** What changed. */
      outcome: z.array(fact),
      assumed: z.array(fieldValueSchema).optional(),
      /** A test that the GM may call for on the strength of this roll. */
      offer: z.object({ label: z.string(), test: z.string(), person: id }).optional(),
    }),
    /** `who` is the seat whose step told it. */
    tagged('note', { ...common, fact, who: rollerSchema.optional() }),
    /** An NPC's choice of action. What follows, up to the next move, came of it. */
    tagged('move', { ...common, who: id, action: z.object(labelShape), reason: z.string() }),
    /** A turn is ready to be played, or the last one is over. */
    tagged('turn', { ...common, turn: z.int(), final: z.boolean().optional(), standings: z.array(standingSchema) }),
  ]);
}
export type ChaseEvent = z.infer<ReturnType<typeof eventSchemaOf<Fact>>>;
export type EventOf<Kind extends ChaseEvent['kind']> = Extract<ChaseEvent, { kind: Kind }>;

export function note(fact: CommonFact, audience?: Audience): EventOf<'note'> {
  return { kind: 'note', fact, audience };
}

/** An NPC's roll without its dice and modifiers. */
export interface Screened
  extends Pick<EventOf<'roll'>, 'title' | 'who' | 'weapon' | 'outcome' | 'weight' | 'names' | 'offer'> {
  kind: 'screened';
  /** Whether it succeeded, or its result where it could not fail. */
  result: boolean | number;
}

/** An event as one viewer may know it. */
export type ShownEvent = ChaseEvent | Screened;

/** Whom something is shown to. The whole channel is a viewer with no user. */
export interface Viewer {
  user?: UserId | undefined;
  gm: boolean;
  /** The table sees the outcome of an NPC's roll but not the numbers behind it. */
  hideNpcs: boolean;
}

export function mayKnow({ gm, user }: Viewer, audience: Audience): boolean {
  return audience === undefined || gm || (user !== undefined && audience.includes(user));
}

/** Whether odds and dice pools may be shown for a person's rolls. */
export function seesNumbersOf(viewer: Viewer, { user, veiled }: Pick<Person, 'user' | 'veiled'>): boolean {
  return viewer.gm || user !== undefined || !(viewer.hideNpcs || veiled);
}

/** Nobody chose to make an NPC's routine rolls in the open, so they never give its stats away. */
export function isScreened({ npc, weight }: ChaseEvent, viewer: Viewer): boolean {
  return npc === true && !viewer.gm && (viewer.hideNpcs || weight === 'routine');
}

function withoutWorking({ working: _, ...fact }: Fact): Fact {
  return fact;
}

function shownTo(viewer: Viewer, event: ChaseEvent): ShownEvent {
  if (event.kind === 'turn' && !viewer.gm) {
    return { ...event, standings: event.standings.map((one) => (one.hidden ? { ...one, behind: undefined } : one)) };
  }
  if (!isScreened(event, viewer)) return event;
  if (event.kind === 'note') return { ...event, fact: withoutWorking(event.fact) };
  if (event.kind !== 'roll') return event;
  const { title, who, weapon, weight, names, offer, needed, roll } = event;
  const result = needed === undefined ? roll.result : roll.result >= needed;
  // A title's detail can be a damage code that its Body or Armor has been taken off.
  return {
    kind: 'screened',
    title: { label: title.label, target: title.target },
    who,
    weapon,
    weight,
    names,
    offer,
    result,
    outcome: event.outcome.map(withoutWorking),
  };
}

/** The events as one viewer may know them. Every reply and log goes through here. */
export function project(events: readonly ChaseEvent[], viewer: Viewer): ShownEvent[] {
  return events.filter(({ audience }) => mayKnow(viewer, audience)).map((event) => shownTo(viewer, event));
}

export function factsOf(event: ShownEvent): Fact[] {
  if (event.kind === 'note') return [event.fact];
  return 'outcome' in event ? event.outcome : [];
}
