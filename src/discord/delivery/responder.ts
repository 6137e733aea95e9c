import { type APIInteraction, InteractionResponseType, MessageFlags } from 'discord-api-types/v10';
import type { Post, Reply } from '../../commands/core/request.ts';
import type { Message } from '../../views/message.ts';
import { type Api, type InteractionRef, patiently } from './api.ts';
import { isRefusal, rateLimitMs, refusesContent } from './errors.ts';
import { hasFiles, type Payload, textOf } from './payloads.ts';

/**
 * Discord gives three seconds for the first response. A reply that waits its turn may yet meet a rate limit, and then
 * needs time for a second request, so it is deferred after this long.
 */
const DEFER_AFTER_MS = 1000;
/** Work that has no reply by then gets this much longer. */
const GRACE_MS = 500;
/** Slow work is shown after this long, and then this often. Discord takes about one edit a second. */
const PROGRESS_MS = 1000;
const DONE = textOf({ message: { content: 'Done.' }, private: true });

/** Sends the messages of one interaction, and sees to it that the interaction is acknowledged in time. */
export class Responder {
  readonly origin: InteractionRef;
  /** Settles when the files of the first response have been added to it. A lost picture is no failure. */
  uploaded: Promise<void> = Promise.resolve();
  /** The message whose control was used, if one was. */
  readonly #clicked: 'public' | 'private' | undefined;
  readonly #api: Api;
  readonly #arrivedAt = performance.now();
  #timer: NodeJS.Timeout | undefined;
  #stage: 'working' | 'in grace' | 'worded' = 'working';
  #overdue = false;
  #reply: Reply | undefined;
  /** The first response, once it is on its way. */
  #first: Promise<unknown> | undefined;
  /** A deferred command, or slow work, shows a private placeholder, until something fills it. */
  #placeholder = false;
  /** The placeholder's message, where that is a follow-up. */
  #placeholderId: string | undefined;
  #progress: (() => Message) | undefined;
  #progressTimer: NodeJS.Timeout | undefined;

  constructor(api: Api, interaction: APIInteraction) {
    const { id, token, application_id } = interaction;
    this.origin = { id, token, application_id };
    this.#api = api;
    if (interaction.message)
      this.#clicked = (interaction.message.flags ?? 0) & MessageFlags.Ephemeral ? 'private' : 'public';
    this.#deferAfter(DEFER_AFTER_MS);
  }

  /** Nothing more needs to be sent for the interaction's own sake. */
  get isAcknowledged(): boolean {
    return this.#first !== undefined;
  }

  /** Acknowledges the interaction now. False if Discord says that it has had its answer, or that it is too late. */
  async claim(): Promise<boolean> {
    this.#defer();
    const [first] = await Promise.allSettled([this.#first]);
    return first.status === 'fulfilled' || !isRefusal(first.reason);
  }

  /** Shows how the work is getting on, in a placeholder, until the reply is known. */
  showProgress(progress: () => Message): void {
    if (!this.#progress) this.#showAfter(this.#arrivedAt + PROGRESS_MS - performance.now());
    this.#progress = progress;
  }

  /** Call it as soon as the reply is known, though its public posts may have to wait. A repeated event has none. */
  expect(reply: Reply | undefined): void {
    this.#reply = reply;
    this.#progress = undefined;
    clearTimeout(this.#progressTimer);
    if (this.#stage === 'in grace') this.#deferAfter(0);
    this.#stage = 'worded';
    // A follow-up straight after a deferred command would only fill its private placeholder.
    if (!this.#placeholder || reply?.response.private) return;
    this.#placeholder = false;
    this.#begin(Promise.resolve(this.#first).then(() => this.#edit(DONE)));
  }

  /** Gives the id of a board or a follow-up. A public post fails at any rate limit, and can be sent again. */
  async send(post: Post): Promise<string | undefined> {
    const reply = this.#reply;
    // What takes the place of a public message would be public.
    const inPlace = post === reply?.response && reply.replaces === true && this.#clicked === 'private';
    if (!this.#first) return this.#respond(post, inPlace);
    await this.#first;
    if (!inPlace && !this.#placeholder) return this.#api.followUp(this.origin, post);
    await this.#edit(textOf(post));
    this.#placeholder = false;
    this.#addFiles(post.message);
    return undefined;
  }

  /** Call it once the reply is through, or has failed. It gives the origin, if that can post more. */
  async finish(): Promise<InteractionRef | undefined> {
    clearTimeout(this.#timer);
    const [first] = await Promise.allSettled([this.#first]);
    return this.#first && first.status === 'fulfilled' && !this.#placeholder && !this.#reply?.response.form
      ? this.origin
      : undefined;
  }

  #edit(payload: Payload): Promise<void> {
    return this.#api.edit(this.origin, payload, this.#placeholderId);
  }

  #showAfter(ms: number): void {
    const again = (): void => this.#progress && this.#showAfter(PROGRESS_MS);
    const due = (): void => {
      if (!this.#progress) return;
      const showing = this.#show({ message: this.#progress(), private: true });
      this.#placeholder = true;
      this.#begin(showing);
      showing.then(again, () => undefined);
    };
    this.#progressTimer = setTimeout(due, Math.max(0, ms));
  }

  /** A lost edit is no failure. A click that was deferred has no message of its own to edit, and so is given one. */
  async #show(post: Post): Promise<unknown> {
    const [first, placeholder] = [this.#first, this.#placeholder];
    if (!first) return patiently(() => this.#api.respond(this.origin, post));
    await first;
    if (placeholder) await this.#edit(textOf(post)).catch(() => undefined);
    else this.#placeholderId = await this.#api.followUp(this.origin, post);
  }

  #deferAfter(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#fallDue(), ms);
  }

  #fallDue(): void {
    if (this.#stage === 'working') {
      this.#stage = 'in grace';
      this.#deferAfter(Math.max(0, this.#arrivedAt + DEFER_AFTER_MS + GRACE_MS - performance.now()));
    } else {
      this.#overdue = true;
      this.#defer();
    }
  }

  #begin(first: Promise<unknown>): void {
    this.#first = first;
    first.catch(() => undefined);
  }

  /** Whether the reply will be private may not be known yet, so a command's placeholder always is. */
  #defer(): void {
    if (this.#first) return;
    const callback = (type: InteractionResponseType, data?: unknown): void =>
      this.#begin(this.#api.callback(this.origin, type, data));
    if (this.#clicked) callback(InteractionResponseType.DeferredMessageUpdate);
    else if (this.#reply && !this.#reply.response.private)
      callback(InteractionResponseType.ChannelMessageWithSource, DONE.body);
    else {
      this.#placeholder = true;
      callback(InteractionResponseType.DeferredChannelMessageWithSource, { flags: MessageFlags.Ephemeral });
    }
  }

  /** The text goes first and the files follow in an edit, since an upload can take longer than Discord waits. */
  async #respond(post: Post, inPlace: boolean): Promise<string | undefined> {
    const request = (): Promise<string | undefined> =>
      inPlace ? this.#api.replace(this.origin, post.message) : this.#api.respond(this.origin, post);
    const responding = post.private ? patiently(request) : request();
    this.#begin(responding);
    try {
      const id = await responding;
      this.#addFiles(post.message);
      return id;
    } catch (error) {
      // Discord has taken nothing, and still waits for a first response.
      if (rateLimitMs(error) !== undefined || refusesContent(error)) this.#first = undefined;
      if (this.#overdue) this.#defer();
      throw error;
    }
  }

  #addFiles(message: Message): void {
    if (!hasFiles(message)) return;
    this.uploaded = this.#upload(message);
    this.uploaded.catch(() => undefined);
  }

  async #upload(message: Message): Promise<void> {
    const files = await this.#api.payloads.filesOf(message);
    try {
      if (files) await this.#edit(files);
    } catch (error) {
      if (message.files?.length) throw error;
    }
  }
}
