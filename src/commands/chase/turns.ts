import { targetOption } from '../../rules/engine/edition/define.ts';
import type { Game } from '../../rules/engine/edition/edition.ts';
import { isHalted } from '../../rules/engine/play/ending.ts';
import { requireGm } from '../../rules/engine/play/inputs.ts';
import { requireNoPrompt } from '../../rules/engine/play/prompts.ts';
import { LIMITS } from '../../rules/limits.ts';
import { type Result, refuse, refused } from '../../rules/refusal.ts';
import { list } from '../../rules/words.ts';
import { controlId, turnTicket } from '../../views/controls.ts';
import { question } from '../../views/message.ts';
import { chaseCommand } from '../core/command.ts';
import { type ChaseContext, channelView, channelViewer } from '../core/context.ts';
import { logEntry, play } from '../core/play.ts';
import { recapOf, replyTo } from '../core/replies.ts';
import { privately, type Reply } from '../core/request.ts';
import { flagOption } from '../options/common.ts';

/** The players who have an action left that they could use. */
function stillToAct({ edition, chase }: Game): string[] {
  if (chase.phase !== 'acting' || isHalted(chase)) return [];
  const slots = edition
    .lineUp(chase)
    .filter(({ person, idle }) => !idle && person.user !== undefined && !person.autopilot);
  return [...new Set(slots.map(({ person }) => person.name))];
}

/** Players would lose the actions that they have left, so the GM is asked first. GM-driven seats just forfeit theirs. */
export function nextTurn(
  context: ChaseContext,
  terrain: string | undefined,
  confirmed: boolean,
): Promise<Result<Reply>> | Result<Reply> {
  const { chase, actor, stored } = context;
  const barred = requireGm(actor, 'start the next turn') ?? requireNoPrompt(context);
  if (refused(barred)) return barred;
  const players = confirmed ? [] : stillToAct(context);
  if (players.length === 0) return play(context, { kind: 'next', terrain });
  const text = `Still to act this turn: ${list(players)}. Move on anyway? You can also use /chase next confirm:True.`;
  return privately(question(text, 'Next turn anyway', controlId(stored, 'advance', turnTicket(chase), terrain)));
}

export const next = chaseCommand({
  path: 'chase next',
  summary: 'Begin, or start the next turn (GM)',
  options: (edition) => ({ terrain: edition.terrain, confirm: flagOption }),
  run: (context, { terrain, confirm = false }) => nextTurn(context, terrain, confirm),
});

export const skip = chaseCommand({
  path: 'chase skip',
  summary: 'Give the awaited their default (GM)',
  options: () => ({ vehicle: targetOption }),
  run: (context, { vehicle: seat }) => play(context, { kind: 'skip', seat }),
});

export const undo = chaseCommand({
  path: 'chase undo',
  summary: 'Take back the last input (GM)',
  options: () => ({}),
  async run(context) {
    const { store, stored, actor, settings } = context;
    const barred = requireGm(actor, 'undo');
    if (refused(barred)) return barred;
    const previous = await store.chases.previous(stored);
    const last = await store.log.entry(stored.inputId);
    if (!previous || !last)
      return refuse(`There is nothing left to undo. The last ${LIMITS.undoSteps} inputs are kept.`);
    const text = `${actor.name} undoes: ${last.summary} (${last.userName}).`;
    const events = [{ kind: 'note' as const, text, secret: last.quiet ? actor.user : undefined }];
    const entry = logEntry(context, previous.chase.turn, 'undo', events, last.quiet);
    const restored = await store.chases.undo(stored, previous, entry);
    return replyTo(restored, entry, channelViewer(settings), { newBoard: previous.chase.turn !== stored.chase.turn });
  },
});

export async function endChase(context: ChaseContext, confirmed: boolean): Promise<Result<Reply>> {
  const { store, stored, chase, actor } = context;
  const barred = requireGm(actor, 'end the chase');
  if (refused(barred)) return barred;
  if (!confirmed) {
    const text = `End ${chase.name} for good? This cannot be undone. You can also use /chase end confirm:True.`;
    return privately(question(text, 'End the chase', controlId(stored, 'finish')));
  }
  const message = await recapOf(store, channelView(context));
  const entry = logEntry(context, chase.turn, 'end', [{ kind: 'note', text: `${actor.name} ends the chase.` }]);
  await store.chases.end(stored, entry);
  return { response: { message } };
}

export const end = chaseCommand({
  path: 'chase end',
  summary: 'End the chase and post a recap (GM)',
  options: () => ({ confirm: flagOption }),
  run: (context, { confirm = false }) => endChase(context, confirm),
});
