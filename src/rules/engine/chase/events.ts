import { z } from 'zod';
import { rollSchema } from '../../dice/result.ts';
import { id, type Person, type UserId } from './model.ts';

const common = {
  /** Only this user and the GMs may see it. */
  secret: z.string().optional(),
  /** `brief` belongs to an NPC's own move and takes a line; `routine` is left to Details and the log. */
  weight: z.enum(['brief', 'routine']).optional(),
};

export const eventSchema = z.discriminatedUnion('kind', [
  z.object({
    ...common,
    kind: z.literal('roll'),
    title: z.string(),
    who: z.string(),
    roll: rollSchema,
    /** The result that it needed, where it could fail. */
    needed: z.int().optional(),
    /** It was made against another roll. */
    opposed: z.boolean().optional(),
    /** What changed. */
    outcome: z.array(z.string()),
    assumed: z.array(z.string()).optional(),
    npc: z.boolean().optional(),
    /** A test that the GM may call for on the strength of this roll. */
    offer: z.object({ label: z.string(), test: z.string(), person: id }).optional(),
  }),
  z.object({ ...common, kind: z.literal('note'), text: z.string() }),
  /** An NPC's choice of action. What follows, up to the next move, came of it. */
  z.object({ ...common, kind: z.literal('move'), who: z.string(), label: z.string(), reason: z.string() }),
  /** A turn is ready to be played, or the last one is over. These are the standings that everyone could see. */
  z.object({
    ...common,
    kind: z.literal('turn'),
    turn: z.int(),
    final: z.boolean().optional(),
    standings: z.array(
      z.object({
        id,
        name: z.string(),
        score: z.int().optional(),
        behind: z.number().optional(),
        /** It has left the chase, other than by crossing the finish line. */
        out: z.boolean().optional(),
      }),
    ),
  }),
]);
/** Something that happened. All its text is plain. */
export type ChaseEvent = z.infer<typeof eventSchema>;
export type EventOf<Kind extends ChaseEvent['kind']> = Extract<ChaseEvent, { kind: Kind }>;

/** Whom something is shown to. The whole channel is a viewer with no user. */
export interface Viewer {
  user?: UserId | undefined;
  gm: boolean;
  /** The table sees the outcome of an NPC's roll but not the numbers behind it. */
  hideNpcs: boolean;
}

export function mayKnow(viewer: Viewer, secret: UserId | undefined): boolean {
  return secret === undefined || viewer.gm || viewer.user === secret;
}

/** Whether odds and dice pools may be shown for a person's rolls. */
export function seesNumbersOf(viewer: Viewer, { user, veiled }: Pick<Person, 'user' | 'veiled'>): boolean {
  return viewer.gm || user !== undefined || !(viewer.hideNpcs || veiled);
}

function verdictOn({ needed, roll }: EventOf<'roll'>): string {
  if (needed === undefined) return `Result ${roll.result}`;
  return roll.result >= needed ? 'Success' : 'Failure';
}

function outcomeOnly(event: EventOf<'roll'>): ChaseEvent {
  const outcome = event.outcome.map((line) => line.replace(/ \([^)]*\)/g, ''));
  const text = `${event.title}: ${event.who}. ${[verdictOn(event), ...outcome].join('. ')}`;
  return { kind: 'note', text, weight: event.weight };
}

/** Nobody chose to make an NPC's routine rolls in the open, so they never give its stats away. */
function isScreened({ npc, weight }: EventOf<'roll'>, viewer: Viewer): boolean {
  return npc === true && !viewer.gm && (viewer.hideNpcs || weight === 'routine');
}

/** The events as one viewer may know them. Every reply and log goes through here. */
export function project(events: readonly ChaseEvent[], viewer: Viewer): ChaseEvent[] {
  return events
    .filter((event) => mayKnow(viewer, event.secret))
    .map((event) => (event.kind === 'roll' && isScreened(event, viewer) ? outcomeOnly(event) : event));
}
