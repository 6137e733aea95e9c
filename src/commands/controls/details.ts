import type { ChaseEvent, ShownEvent } from '../../rules/engine/chase/events.ts';
import { project } from '../../rules/engine/chase/events.ts';
import { isEmpty, notice } from '../../views/message.ts';
import { tellInFull } from '../../views/rolls/events.ts';
import { Names } from '../../views/wording/names.ts';
import type { ChaseContext } from '../core/context.ts';
import { callerViewer } from '../core/context.ts';
import { privately, type Reply } from '../core/request.ts';
import type { Handlers } from './handler.ts';

function inFull({ chase }: ChaseContext, events: readonly ShownEvent[]): Reply {
  const told = tellInFull(events, Names.of(chase));
  return privately(isEmpty(told) ? notice('There are no rolls to show for that.') : told);
}

const isRoutine = ({ weight }: ShownEvent): boolean => weight === 'routine';

/** What came of the chase's inputs from one to another. A message that delivery has merged tells of several. */
async function eventsOfInputs({ store, stored }: ChaseContext, firstId: string, lastId: string): Promise<ChaseEvent[]> {
  const first = await store.log.entry(firstId);
  if (first?.chaseId !== stored.id) return [];
  const last = lastId === firstId ? undefined : await store.log.entry(lastId);
  if (last?.chaseId !== stored.id) return first.events;
  const events: ChaseEvent[] = [];
  for await (const entry of store.log.read(stored.id, { newestFirst: true })) {
    if (entry.version < first.version) break;
    if (entry.version <= last.version) events.unshift(...entry.events);
  }
  return events;
}

/** These only read the log, so they work after the chase has ended. */
export const READ_ONLY_CONTROLS = {
  async details(context, { ticket, detail }) {
    const events = await eventsOfInputs(context, ticket, detail || ticket);
    return inFull(
      context,
      project(events, callerViewer(context)).filter((event) => !isRoutine(event)),
    );
  },
  async rolls(context, { ticket }) {
    const turn = Number.parseInt(ticket, 10) % 1e9 || 0;
    const events: ChaseEvent[] = [];
    for await (const entry of context.store.log.read(context.stored.id, { turn })) {
      if (!entry.undone) events.push(...entry.events.filter(isRoutine));
    }
    return inFull(context, project(events, callerViewer(context)));
  },
} satisfies Handlers;
