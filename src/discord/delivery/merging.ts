/** Chooses a channel's next message from all that waits there. */
import type { Retelling } from '../../commands/core/recovery.ts';
import type { Post } from '../../commands/core/request.ts';
import { embedsLength, type Message, MOST, unpinged } from '../../views/message.ts';
import { joinedResults } from '../../views/story/details.ts';

const MOST_FILES = 10;

/** The public posts of one input that have yet to go out. */
export interface Waiting {
  posts: readonly Post[];
  /** Some of its posts are out already. */
  begun: boolean;
  /** It shares no message with another input. */
  alone: boolean;
  /** Its interaction has had a first response, and needs no message of its own. */
  acknowledged: boolean;
  /** For a stored input. */
  retelling: Retelling | undefined;
}

export interface Next {
  post: Post;
  /** The post says all that this many inputs from the front still have to say. */
  merged: number;
  /** It ends with the first post of the input that comes after those. */
  carries: boolean;
}

function fit(...messages: Message[]): boolean {
  const embeds = messages.flatMap(({ embeds = [] }) => embeds);
  const content = messages.flatMap(({ content }) => content || []).join('\n');
  const files = messages.flatMap(({ files = [], picture }) => [...files, ...(picture ? [picture] : [])]);
  return (
    embeds.length <= MOST.embeds &&
    embedsLength(embeds) <= MOST.embedTotal &&
    content.length <= MOST.content &&
    files.length <= MOST_FILES
  );
}

const hasBoard = ({ posts }: Waiting): boolean => posts.some(({ boardOf }) => boardOf);

/** The later inputs of the same chase. Each of them says anew who is awaited. */
function successors({ retelling }: Waiting, later: readonly Waiting[]): Waiting[] {
  return retelling ? later.filter((other) => other.retelling?.chaseId === retelling.chaseId) : [];
}

/** All that is still worth saying of an input, with no control but Details. Nothing, if it must go as it is. */
function shortForm(input: Waiting, later: readonly Waiting[]): Message | undefined {
  if (input.alone || input.begun || !input.acknowledged) return undefined;
  const after = successors(input, later);
  if (after.length > 0) return hasBoard(input) && !after.some(hasBoard) ? undefined : input.retelling?.message;
  const [only, ...more] = input.posts;
  const isPlain = only && more.length === 0 && !only.message.components?.length && !only.message.picture;
  return isPlain && later.length > 0 && !input.retelling ? only.message : undefined;
}

/** Takes inputs from the front for as long as they fit in one message. */
export function nextPost(queue: readonly Waiting[]): Next {
  const told: Message[] = [];
  for (const [merged, input] of queue.entries()) {
    const later = queue.slice(merged + 1);
    const short = shortForm(input, later);
    if (short && (merged === 0 || fit(...told, short))) {
      told.push(short);
      continue;
    }
    const [post] = input.posts;
    if (short || !post) break;
    const message = successors(input, later).length > 0 ? unpinged(post.message) : post.message;
    if (merged === 0) return { post: { ...post, message }, merged, carries: true };
    // The edits of a board would wipe out whatever else its message told.
    if (input.alone || post.boardOf || !fit(...told, message)) break;
    return { post: { message: joinedResults(...told, message) }, merged, carries: true };
  }
  return { post: { message: joinedResults(...told) }, merged: told.length, carries: false };
}
