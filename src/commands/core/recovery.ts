import { project } from '../../rules/engine/chase/events.ts';
import type { StoredEntry } from '../../state/log.ts';
import type { Store } from '../../state/store.ts';
import { recap } from '../../views/chase/recap.ts';
import { COLORS, isEmpty, joined, type Message, notice } from '../../views/message.ts';
import { tell } from '../../views/rolls/events.ts';
import { word } from '../../views/wording/index.ts';
import { Names } from '../../views/wording/names.ts';
import { channelContext, channelViewer, chaseView } from './context.ts';
import { replyTo } from './replies.ts';
import { type BoardEdit, type Deps, type Post, privately, type Request } from './request.ts';

const LATE = { content: 'This result may not have reached you. It counts as rolled:' };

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

/** It comes from the log: nothing is rolled. `sent` is how many of the channel's messages did get through. */
export async function lateResult(store: Store, entry: StoredEntry, sent: number): Promise<LateResult | undefined> {
  const stored = await store.chases.byId(entry.chaseId);
  if (!stored) return undefined;
  const viewer = channelViewer(await store.settings.inForce(stored));
  const newBoard = entry.version === 0 && !stored.chase.loose;
  const how = { privateAck: `Done: ${word(entry.summary, Names.of(stored.chase))}.`, newBoard };
  const { response, followUps = [], boardEdit } = replyTo(stored, entry, viewer, how);
  const latest = await store.log.isLatest(entry);
  const current = latest && !stored.ended;
  // Once the chase has moved on, only the events are told: their board and buttons would mislead.
  const retold = async (): Promise<Message> =>
    latest
      ? recap(chaseView(stored, viewer), store.log.read(stored.id))
      : tell(project(entry.events, viewer), Names.of(stored.chase));
  const posts = current ? followUps.slice(sent) : [{ message: await retold() }];
  return {
    channel: posts
      .filter(({ message }) => !isEmpty(message))
      .map((post, index) => (index === 0 ? { ...post, message: joined(LATE, post.message) } : post)),
    current,
    author: { message: joined(LATE, response.message), private: true },
    boardEdit: current ? boardEdit : undefined,
  };
}

/** Tells a GM of this channel's chase what the bot may not do here. Anyone else is told nothing. */
export async function permissionNotice(deps: Deps, request: Request, text: string): Promise<Post | undefined> {
  const { stored, actor } = await channelContext(deps, request);
  if (!stored || !actor.gm) return undefined;
  return { message: notice(text, COLORS.waiting), private: true };
}
