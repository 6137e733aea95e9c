import { note } from '../../rules/engine/chase/events.ts';
import type { Chase } from '../../rules/engine/chase/model.ts';
import { noteMember, rewind } from '../../rules/engine/chase/names.ts';
import { targetOption } from '../../rules/engine/edition/define.ts';
import type { Game } from '../../rules/engine/edition/edition.ts';
import { awaitsCue } from '../../rules/engine/opposition/due.ts';
import { conclude } from '../../rules/engine/play/apply.ts';
import { emptySide, isHalted, isOneSided } from '../../rules/engine/play/ending.ts';
import { undoneHolds } from '../../rules/engine/play/held.ts';
import { awaitedSlots } from '../../rules/engine/play/initiative.ts';
import { requireGm } from '../../rules/engine/play/inputs.ts';
import { requireNoPrompt } from '../../rules/engine/play/prompts.ts';
import { LIMITS } from '../../rules/limits.ts';
import { type Result, refuse, refused } from '../../rules/refusal.ts';
import { list } from '../../rules/words.ts';
import { recap } from '../../views/chase/recap.ts';
import { listReserve } from '../../views/chase/reserve.ts';
import { controlId, turnTicket } from '../../views/controls.ts';
import { button, question } from '../../views/message.ts';
import { chaseCommand } from '../core/command.ts';
import { type ChaseContext, channelViewer, chaseView } from '../core/context.ts';
import { logEntry, play } from '../core/play.ts';
import { newsPosts, replyTo } from '../core/replies.ts';
import { privately, type Reply } from '../core/request.ts';
import { flagOption } from '../options/common.ts';
import { begin } from './begin.ts';

/** The players who have an action left that they could use. */
function stillToAct(game: Game): string[] {
  const { chase } = game;
  if (chase.phase !== 'acting' || isHalted(chase)) return [];
  const slots = awaitedSlots(game).filter(({ person }) => person.user !== undefined && !person.autopilot);
  return [...new Set(slots.map(({ person }) => person.name))];
}

/** Asks a GM what is to become of a reserve that could still change the outcome. */
function withReserve(context: ChaseContext, asked: string, label: string, customId: string): Reply {
  const { chase, stored } = context;
  const waiting = chase.reserve.length > 0 ? `Still in reserve: ${listReserve(chase)}. ` : '';
  const bringIn = button('Bring in the reserve', controlId(stored, 'reveal', turnTicket(chase)), 'main');
  return privately(question(waiting + asked, label, customId, waiting ? [bringIn] : []));
}

/** What a GM may have overlooked in moving on. GM-driven seats just forfeit the actions that they have left. */
function doubtBeforeNext(context: ChaseContext, terrain: string | undefined): Reply | undefined {
  const { chase, stored, typed } = context;
  const anyway = controlId(stored, 'advance', turnTicket(chase), terrain);
  if (chase.outcome?.kind === 'lull' && !awaitsCue(chase))
    return withReserve(context, 'Move on without it?', 'Next turn anyway', anyway);
  // Typed, it begins all the same and says so: one vehicle can be driven alone.
  if (chase.phase === 'lobby' && chase.vehicles.length > 0 && isOneSided(chase) && !typed) {
    const empty = emptySide(chase);
    const lack = empty ? `Nobody is ${empty} yet` : 'There is nobody to race against yet';
    return privately(
      question(`${lack}. Players press Join, and you can press Add NPC. Begin anyway?`, 'Begin anyway', anyway),
    );
  }
  const players = stillToAct(context);
  const text = `Still to act this turn: ${list(players)}. Move on anyway? You can also use /chase next confirm:True.`;
  return players.length > 0 ? privately(question(text, 'Next turn anyway', anyway)) : undefined;
}

export function nextTurn(
  context: ChaseContext,
  terrain: string | undefined,
  confirmed: boolean,
): Promise<Result<Reply>> | Result<Reply> {
  return (
    requireGm(context.actor, context.chase.phase === 'lobby' ? 'begin the chase' : 'start the next turn') ??
    requireNoPrompt(context) ??
    (confirmed ? undefined : doubtBeforeNext(context, terrain)) ??
    (context.chase.phase === 'lobby' ? begin(context, terrain) : play(context, { kind: 'next', terrain }))
  );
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

/** The turn that the newest board shows. A turn gets its board once it has opened. */
function boardTurn({ turn, phase }: Chase): number {
  return phase === 'opening' ? turn - 1 : turn;
}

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
    const chase = rewind(stored.chase, previous.chase);
    noteMember(chase, actor.user, actor.name);
    const whole = note({ kind: 'undone', user: actor.user, author: last.userId, summary: last.summary });
    // The channel is told that something was undone only if it saw something, and what it was only if it knew.
    const events = last.audience ? [{ ...whole, audience: [actor.user] }] : [whole];
    const news = undoneHolds(stored.chase, chase, last.summary);
    const quiet = last.quiet && news.length === 0;
    if (last.audience && !quiet) events.push(note({ kind: 'undone', user: actor.user }));
    const entry = logEntry(context, chase.turn, 'undo', [...events, ...news], { quiet });
    const restored = await store.chases.undo(stored, { ...previous, chase }, entry);
    const retire =
      boardTurn(chase) < boardTurn(stored.chase) ? { chaseId: stored.id, messageId: stored.boardId } : undefined;
    const newBoard = chase.turn !== stored.chase.turn && chase.phase !== 'opening';
    return {
      ...replyTo(restored, entry, channelViewer(settings), { newBoard }),
      retire,
      undoneIn: entry.quiet ? undefined : stored.id,
    };
  },
});

export async function endChase(context: ChaseContext, confirmed: boolean): Promise<Result<Reply>> {
  const { store, stored, chase, actor } = context;
  const barred = requireGm(actor, 'end the chase');
  if (refused(barred)) return barred;
  if (!confirmed) {
    const text = `End ${chase.name} for good? This cannot be undone. You can also use /chase end confirm:True.`;
    return withReserve(context, text, 'End the chase', controlId(stored, 'finish'));
  }
  const ended = conclude(stored, actor, context.dice());
  const entry = logEntry(context, chase.turn, 'end', ended.events);
  const view = chaseView({ ...stored, chase: ended.chase }, channelViewer(context.settings));
  const message = await recap(view, store.log.read(stored.id));
  await store.chases.end({ ...stored, chase: ended.chase }, entry);
  return { response: { message }, followUps: newsPosts(view, entry) };
}

export const end = chaseCommand({
  path: 'chase end',
  summary: 'End the chase and post a recap (GM)',
  options: () => ({ confirm: flagOption }),
  run: (context, { confirm = false }) => endChase(context, confirm),
});
