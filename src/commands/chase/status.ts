import { seatById } from '../../rules/engine/chase/roster.ts';
import { targetOption } from '../../rules/engine/edition/define.ts';
import { checkControl } from '../../rules/engine/play/inputs.ts';
import { refuse } from '../../rules/refusal.ts';
import { list } from '../../rules/words.ts';
import { logMessage } from '../../views/chase/log.ts';
import { boardAndCall } from '../../views/chase/result.ts';
import { seatSheet } from '../../views/chase/sheet.ts';
import { call } from '../../views/chase/whos-up.ts';
import { joined, unpinged } from '../../views/message.ts';
import { plain } from '../../views/text.ts';
import { chaseCommand, command, NO_CHASE } from '../core/command.ts';
import { callerViewer, openDesk, showing, shownToCaller, shownToChannel } from '../core/context.ts';
import { privately, publicly } from '../core/request.ts';
import { flagOption } from '../options/common.ts';

export const status = chaseCommand({
  path: 'chase status',
  summary: 'See the board and who is up',
  options: () => ({ vehicle: targetOption, public: flagOption }),
  run(desk, options) {
    const { chase, stored, actor } = desk;
    if (options.vehicle !== undefined) {
      if (options.public) return refuse("A seat's numbers are shown in private only. Leave public out.");
      const seat = seatById(chase, options.vehicle);
      return checkControl(actor, seat.person) ?? privately(seatSheet(shownToCaller(desk), seat));
    }
    if (options.public)
      return { response: { message: unpinged(boardAndCall(shownToChannel(desk))), boardOf: stored.id } };
    const reserve =
      actor.gm && chase.reserve.length > 0 ? plain(`In reserve: ${list(chase.reserve.map(({ name }) => name))}.`) : '';
    return privately(unpinged(joined(boardAndCall(shownToCaller(desk)), { content: reserve })));
  },
});

export const nudge = chaseCommand({
  path: 'chase nudge',
  summary: 'Ping whoever is awaited',
  options: () => ({}),
  run(desk) {
    if (desk.chase.phase === 'lobby')
      return refuse('The chase has not begun, so nobody is awaited. The GM starts it with Begin.');
    return publicly(call(shownToChannel(desk)));
  },
});

export const log = command({
  path: 'chase log',
  summary: 'Get the whole chase as a file',
  options: () => ({}),
  aside: true,
  async run(desk) {
    const { store, request } = desk;
    const stored = desk.stored ?? (await store.chases.newest(request.channelId));
    if (!stored) return NO_CHASE;
    const viewer = callerViewer(await openDesk(desk, request, stored));
    return privately(logMessage(showing(stored, viewer), await store.log.of(stored.id)));
  },
});
