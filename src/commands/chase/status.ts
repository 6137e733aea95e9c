import { seatById } from '../../rules/engine/chase/roster.ts';
import { range, targetOption } from '../../rules/engine/edition/define.ts';
import { requireControl } from '../../rules/engine/play/inputs.ts';
import { LIMITS } from '../../rules/limits.ts';
import { refuse, refused } from '../../rules/refusal.ts';
import { logMessage } from '../../views/chase/log.ts';
import { listReserve } from '../../views/chase/reserve.ts';
import { boardAndWhosUp } from '../../views/chase/result.ts';
import { seatSheet } from '../../views/chase/sheet.ts';
import { whosUp } from '../../views/chase/whos-up.ts';
import { joined, unpinged } from '../../views/message.ts';
import { escapeMarkdown } from '../../views/text.ts';
import { chaseCommand, command, NO_CHASE } from '../core/command.ts';
import { callerView, callerViewer, channelView, chaseView, loadContext } from '../core/context.ts';
import { JobLimit } from '../core/job-limit.ts';
import { privately, publicly } from '../core/request.ts';
import { flagOption } from '../options/common.ts';

export const status = chaseCommand({
  path: 'chase status',
  summary: 'See the board and who is up',
  options: () => ({ vehicle: targetOption, public: flagOption }),
  run(context, options) {
    const { chase, stored, actor } = context;
    if (options.vehicle !== undefined) {
      if (options.public) return refuse("A seat's numbers are shown in private only. Leave public out.");
      const seat = seatById(chase, options.vehicle);
      return requireControl(actor, seat.person) ?? privately(seatSheet(callerView(context), seat));
    }
    if (options.public)
      return { response: { message: unpinged(boardAndWhosUp(channelView(context))), boardOf: stored.id } };
    const reserve = actor.gm && chase.reserve.length > 0 ? escapeMarkdown(`In reserve: ${listReserve(chase)}.`) : '';
    return privately(unpinged(joined(boardAndWhosUp(callerView(context)), { content: reserve })));
  },
});

export const nudge = chaseCommand({
  path: 'chase nudge',
  summary: 'Ping whoever is awaited',
  options: () => ({}),
  run(context) {
    if (context.chase.phase === 'lobby')
      return refuse('The chase has not begun, so nobody is awaited. The GM starts it with Begin.');
    return publicly(whosUp(channelView(context)));
  },
});

const logs = new JobLimit('log', { atOnce: 2, inHand: 40 });

export const log = command({
  path: 'chase log',
  summary: 'Get the whole chase as a file',
  options: () => ({ until: range(0, LIMITS.turns) }),
  unqueued: true,
  async run(context, { until }) {
    const { store, request } = context;
    const stored = context.stored ?? (await store.chases.newest(request.channelId));
    if (!stored) return NO_CHASE;
    const viewer = callerViewer(await loadContext(context, request, stored));
    const entries = store.log.read(stored.id, { newestFirst: true, lastTurn: until });
    const message = await logs.start(request.userId, () => logMessage(chaseView(stored, viewer), entries));
    return refused(message) ? message : privately(message);
  },
});
