import type { ChaseEvent, ShownEvent } from '../../rules/engine/chase/events.ts';
import { project } from '../../rules/engine/chase/events.ts';
import { isEmpty, notice } from '../../views/message.ts';
import { tell } from '../../views/rolls/events.ts';
import { Names } from '../../views/wording/names.ts';
import type { ChaseContext } from '../core/context.ts';
import { callerViewer } from '../core/context.ts';
import { privately, type Reply } from '../core/request.ts';
import type { Handlers } from './handler.ts';

function inFull({ chase }: ChaseContext, events: readonly ShownEvent[]): Reply {
  const told = tell(events, Names.of(chase), { detailed: true });
  return privately(isEmpty(told) ? notice('There are no rolls to show for that.') : told);
}

const isRoutine = ({ weight }: ShownEvent): boolean => weight === 'routine';

/** These only read the log, so they work after the chase has ended. */
export const READ_ONLY_CONTROLS = {
  async details(context, { ticket }) {
    const entry = await context.store.log.entry(ticket);
    const events = entry?.chaseId === context.stored.id ? entry.events : [];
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
