import { project } from '../rules/engine/events.ts';
import type { StoredEntry } from '../state/log.ts';
import type { Store } from '../state/store.ts';
import { tell } from '../views/events.ts';
import { joined } from '../views/message.ts';
import { channelViewer, showing } from './desk.ts';
import { channelPosts } from './report.ts';
import type { Post } from './request.ts';

const LATE = { content: 'This result may not have reached you. It counts as rolled:' };

/** The channel's messages for a result that was committed but not delivered. They come from the log: nothing is rolled. */
export async function latePosts(
  store: Store,
  entry: StoredEntry,
): Promise<{ channelId: string; posts: Post[] } | undefined> {
  const stored = await store.chases.byId(entry.chaseId);
  if (!stored) return undefined;
  const { channelId } = stored;
  const viewer = channelViewer(await store.settings.inForce(stored));
  const newest = stored.inputId === entry.id && !stored.ended;
  const posts = newest
    ? channelPosts(showing(stored, viewer), entry, entry.id === stored.id && !stored.chase.loose)
    : [{ message: tell(project(entry.events, viewer)) }];
  const [first, ...rest] = posts;
  return { channelId, posts: first ? [{ ...first, message: joined(LATE, first.message) }, ...rest] : [] };
}
