import { type Kysely, sql } from 'kysely';

/** Flags are 0 or 1 and times are milliseconds since 1970, which every database stores alike. */
export interface Tables {
  chases: {
    /** The id of the interaction that started it. */
    id: string;
    channel_id: string;
    parent_id: string | null;
    guild_id: string | null;
    /** The channel, while this is the chase running there. It is unique, so a channel cannot get two. */
    live_channel: string | null;
    /** The user whose one-off test this is. Null for a real chase. */
    loose_user: string | null;
    /** Counts every input, undos included. */
    version: number;
    /** Which snapshot is the present one. */
    depth: number;
    /** Counts undos. Buttons carry it, so none from before an undo can act. */
    epoch: number;
    board_id: string | null;
    updated_at: number;
    ended_at: number | null;
  };
  /** The present state of each chase, and the earlier ones that undo can return to. */
  snapshots: { chase_id: string; depth: number; input_id: string; format: number; state: string };
  /** The log. Its key is the interaction's id, so a repeated event cannot be stored twice. */
  inputs: {
    id: string;
    chase_id: string;
    version: number;
    /** The turn that the chase was in afterwards. */
    turn: number;
    user_id: string;
    user_name: string;
    /** JSON: what it was, and who may know that. */
    summary: string;
    /** Nothing that the channel can see came of it. */
    quiet: number;
    events: string;
    undone: number;
    /** Discord has not been seen to take the channel's part of the result, or the author's private part. */
    channel_owed: number;
    author_owed: number;
    /** How many of the channel's messages are out, while others are not. */
    sent: number;
    at: number;
  };
  /** Everyone of whom a chase or its log holds anything, so that erasure need not search. */
  members: {
    user_id: string;
    chase_id: string;
    /** They were in the chase while its log was of format 1, whose sentences may name them. */
    in_old_text: number;
  };
  /** A clock for each thing that a chase with a patience waits for. */
  waits: {
    chase_id: string;
    ticket: string;
    /** The reminder is in the channel, so what falls due next is the default. */
    reminded: number;
    /** Half of the patience: the time until the reminder, and from that until the default. */
    step_ms: number;
    due_at: number;
  };
  /** Commands that wait for a button, such as Roll. */
  drafts: { id: string; user_id: string; body: string; at: number };
  /** The servers that the bot has been in, and the channels that were deleted. */
  places: { id: string; guild_id: string; gone_at: number | null };
  /** The scope is a server or a channel. */
  settings: { scope_id: string; guild_id: string | null; body: string };
  /** Drivers, NPCs and vehicles. Damage has a column, since the end of a chase changes it in place. */
  saved: { id: string; user_id: string; edition: string; kind: string; name: string; damage: number; body: string };
  /** Saved lobbies, each as its exported file. A user has only so many slots, so no race can pass the limit. */
  encounters: {
    user_id: string;
    slot: number;
    id: string;
    folded_name: string;
    name: string;
    edition: string;
    summary: string;
    file: string;
  };
  /** The driver and the vehicle in use. The scope is a server, or empty for direct messages. */
  active: { user_id: string; scope: string; edition: string; kind: string; saved_id: string };
}

export type Database = Kysely<Tables>;

/** Whether a server, or with no id the direct messages, is this process's to look after. */
export type Owns = (guildId: string | undefined) => boolean;

export const UNSYNCED_MARK = '/* unsynced */';
/**
 * Ends a statement of bookkeeping, outside any transaction, for which SQLite need not wait for the disk. It outlives
 * the process, and only a power cut before the next commit can lose it.
 */
export const UNSYNCED = sql.raw(UNSYNCED_MARK);
