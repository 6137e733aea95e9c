import type { Dice } from '../../rules/dice/dice.ts';
import { Refusal, type Result, refused } from '../../rules/refusal.ts';
import type { Place } from '../../state/chases.ts';
import type { Store } from '../../state/store.ts';
import type { Form } from '../../views/form.ts';
import { COLORS, joined, type Message, notice } from '../../views/message.ts';
import type { Simulator } from '../simulation/simulator.ts';

/** Options as Discord delivers them, by camel-case key. Nothing about them is trusted yet. */
export type Given = Record<string, string | number | boolean>;

export interface SizeLimit {
  bytes: number;
  refusal: Refusal;
}

/** The refusal of a file that is too large for any command. */
export class TooLarge extends Refusal {}

/** Fetches an attached file, unless it is past a lower limit than that. */
export type Upload = (limit?: SizeLimit) => Promise<Result<Uint8Array>>;

/** Who did something, and where. */
export interface Request extends Place {
  /** The id of the interaction. */
  id: string;
  userId: string;
  userName: string;
  roleIds: readonly string[];
  managesServer: boolean;
  /** The names of the users given as options, by id. */
  userNames: Readonly<Record<string, string>>;
  /** The files given as options, by id, or why one will not be fetched. */
  uploads?: ReadonlyMap<string, Result<Upload>> | undefined;
}

/** The author of the inputs that the bot makes by itself. */
export const WHEELMAN = { userId: 'wheelman', userName: 'Wheelman' } as const;

/** What they did. A path is a command with its subcommand, such as "chase start". */
export type Invocation =
  { kind: 'command'; path: string; given: Given } | { kind: 'control'; customId: string; value: string | undefined };

export interface Completion {
  path: string;
  given: Given;
  focused: string;
}

export interface Deps {
  store: Store;
  /** Fresh dice for one input. */
  dice(): Dice;
  simulator: Simulator;
  /** Begin simulates a chase even if no challenge was given for it. */
  autoFit: boolean;
}

/** What is called while one input is handled. */
export interface Hooks {
  /** Keeps the author told of slow work until the reply is ready, unless that is soon. */
  showProgress?: (progress: () => Message) => void;
  /** Awaited once the input has been judged, before it is stored. */
  beforeStoring?: () => Promise<void>;
}

export interface Post {
  message: Message;
  /** Only the caller sees it. */
  private?: boolean | undefined;
  /** It notifies people whom no later message will, so its input is merged with no other. */
  alone?: boolean | undefined;
  /** It becomes the board of the chase with this id. */
  boardOf?: string | undefined;
  /** It opens in place of the message, unless the interaction has had to be acknowledged already. */
  form?: Form | undefined;
}

/** Brings a board's text up to date, once the reply is out. */
export interface BoardEdit {
  chaseId: string;
  messageId: string | undefined;
  edited(): Message;
  /** What to post if the board cannot be edited. */
  again(): Message;
}

/** Slow work that a handler needs before it can answer. The channel's other inputs are played meanwhile. */
export interface Interlude {
  done: Promise<unknown>;
  progress(): Message;
  /** The rest of the handler, in the channel's order again. The chase may have changed since. */
  resume(): Promise<Result<Reply>>;
}

export interface Reply {
  response: Post;
  /** This is not the reply yet. */
  interlude?: Interlude | undefined;
  /** The response takes the place of the private message whose control was used. */
  replaces?: boolean | undefined;
  /** Later versions of a response that takes a while, each to replace the one before. */
  edits?: AsyncIterable<Message> | undefined;
  followUps?: Post[] | undefined;
  /** Slow work that is begun once the reply is out. What comes of it goes to the author alone. */
  afterthought?: (() => Promise<Message | undefined>) | undefined;
  boardEdit?: BoardEdit | undefined;
  /** The board of a turn that has been undone. It is replaced by a line that says so. */
  retire?: { chaseId: string; messageId: string | undefined } | undefined;
  /** The id of a chase in which an input that the channel saw has been undone. Its last ping loses its buttons. */
  undoneIn?: string | undefined;
}

/** A reply as the router hands it on. */
export interface Handled extends Reply {
  /** The input is in the log, so its result must reach the channel sooner or later. */
  stored?: boolean;
}

export function publicly(message: Message): Reply {
  return { response: { message } };
}

export function privately(message: Message): Reply {
  return { response: { message, private: true } };
}

/** Adds something for the author alone: to the response if that is private, and else after all the rest. */
export function telling(reply: Result<Reply>, message: Message): Result<Reply> {
  if (refused(reply)) return reply;
  const { response, followUps = [] } = reply;
  return response.private
    ? { ...reply, response: { ...response, message: joined(message, response.message) } }
    : { ...reply, followUps: [...followUps, { message, private: true }] };
}

export function after(interlude: Interlude): Reply {
  return { ...privately(interlude.progress()), interlude };
}

/** Discord opens a form only as the first response to a command or a click. */
export function opening(form: Form): Reply {
  return { response: { form, message: notice('I was too slow to open the form. Please try again.'), private: true } };
}

export const FAILED = privately(
  notice('Something went wrong on my side, and nothing was changed. Please try again.', COLORS.failure),
);
