import { project } from '../../rules/engine/chase/events.ts';
import type { StoredChase } from '../../state/chases.ts';
import type { StoredEntry } from '../../state/log.ts';
import type { Store } from '../../state/store.ts';
import { recap } from '../../views/chase/recap.ts';
import { storyMessage } from '../../views/chase/result.ts';
import { whosUp } from '../../views/chase/whos-up.ts';
import type { ChaseView } from '../../views/controls.ts';
import { COLORS, isEmpty, joined, type Message, notice, unpinged } from '../../views/message.ts';
import { word } from '../../views/wording/index.ts';
import { channelContext, channelViewer, chaseView } from './context.ts';
import { newsPosts, replyTo } from './replies.ts';
import { type BoardEdit, type Deps, type Post, privately, type Request, WHEELMAN } from './request.ts';

const LATE = { content: 'This result may not have reached you. It counts as rolled:' };
const REFUSED = { content: 'Discord refused to show a result here. It counts as rolled, and /chase log has it.' };

/** What the author of an input is told that failed, but may have counted all the same. */
export const FAILURES = {
  counted: privately(
    notice(
      'That counted, but something went wrong as I answered. Do not repeat it: the result follows.',
      COLORS.waiting,
    ),
  ),
  unknown: privately(
    notice(
      'I lost my database while saving that, and cannot tell yet whether it counted. Do not repeat it: ' +
        'once the database is back I will post the result, or tell you that there is none.',
      COLORS.waiting,
    ),
  ),
  late: privately(
    notice('That counted, but Discord would not take my answer. Do not repeat it: the result follows.', COLORS.waiting),
  ),
  notShown: privately(notice('Discord would not take all of my answer to that. Please try again.', COLORS.failure)),
  notAfterAll: privately(
    notice('The database is back. That input did not count, so please make it again.', COLORS.failure),
  ),
};

/** A stored result, worded again for those who may have missed it. */
export interface LateResult {
  /** Public, all of them. */
  channel: Post[];
  /** Nothing has happened since, so it comes in full, with its board and buttons. */
  current: boolean;
  author: Post;
  boardEdit: BoardEdit | undefined;
}

export interface LateTelling {
  /** How many of the channel's messages did get through. */
  sent?: number;
  /** Once Discord has refused the words: a pointer to the log with whoever is awaited, and then the pointer alone. */
  form?: 'pointer' | 'bare' | undefined;
}

/** What the channel is told of an input once its chase has moved on. */
export interface Retelling {
  chaseId: string;
  message: Message;
}

export async function publicView(store: Store, stored: StoredChase): Promise<ChaseView> {
  return chaseView(stored, channelViewer(await store.settings.inForce(stored)));
}

/** The events and their Details alone: their board and other buttons would mislead. */
function eventsOf(entry: StoredEntry, view: ChaseView, ending?: Message): Message {
  return storyMessage(view, entry, project(entry.events, view.viewer), ending);
}

export async function retelling(store: Store, inputId: string): Promise<Retelling | undefined> {
  const entry = await store.log.entry(inputId);
  const stored = entry && (await store.chases.byId(entry.chaseId));
  return stored && { chaseId: stored.id, message: eventsOf(entry, await publicView(store, stored)) };
}

/** Whom the channel's chase waits for. They have been notified by the input that made it so. */
export async function awaitedIn(store: Store, channelId: string): Promise<Message> {
  const live = await store.chases.live(channelId);
  return live ? unpinged(whosUp(await publicView(store, live))) : {};
}

/** It comes from the log: nothing is rolled. It always ends with whoever is awaited by now. */
export async function lateResult(
  store: Store,
  entry: StoredEntry,
  { sent = 0, form }: LateTelling,
): Promise<LateResult | undefined> {
  const stored = await store.chases.byId(entry.chaseId);
  if (!stored) return undefined;
  const view = await publicView(store, stored);
  const newBoard = entry.version === 0 && !stored.chase.loose;
  const how = { privateAck: `Done: ${word(entry.summary, view.names)}.`, newBoard };
  const { response, followUps = [], boardEdit } = replyTo(stored, entry, view.viewer, how);
  const latest = await store.log.isLatest(entry);
  const current = latest && !stored.ended;
  const common = { current, boardEdit: current ? boardEdit : undefined };
  if (form) {
    const awaited = form === 'bare' ? {} : await awaitedIn(store, stored.channelId);
    return { ...common, channel: [{ message: joined(REFUSED, awaited) }], author: { message: REFUSED, private: true } };
  }

  async function retold(channelId: string): Promise<Post[]> {
    const awaited = await awaitedIn(store, channelId);
    const news = newsPosts(view, entry);
    if (latest)
      return [{ message: await recap(view, store.log.read(view.id)) }, ...news, { message: awaited }].slice(sent);
    const told = isEmpty(eventsOf(entry, view)) ? [] : [{ message: eventsOf(entry, view, awaited) }];
    return [...news.slice(sent), ...told];
  }
  // The bot's own inputs have no interaction, so this is their first telling.
  const isLate = entry.userId !== WHEELMAN.userId;
  const posts = current ? followUps.slice(sent) : await retold(stored.channelId);
  return {
    ...common,
    channel: posts
      // A lobby's call is its buttons alone.
      .filter(({ message }) => !isEmpty(message) || message.components?.length)
      .map((post, index) => (index === 0 && isLate ? { ...post, message: joined(LATE, post.message) } : post)),
    author: { message: joined(LATE, response.message), private: true },
  };
}

/** Tells a GM of this channel's chase what the bot may not do here. Anyone else is told nothing. */
export async function permissionNotice(deps: Deps, request: Request, text: string): Promise<Post | undefined> {
  const { stored, actor } = await channelContext(deps, request);
  if (!stored || !actor.gm) return undefined;
  // The text is all the bot's own, and its link must stay a link.
  return { message: { embeds: [{ description: text, color: COLORS.waiting }] }, private: true };
}
