import type { Kysely } from 'kysely';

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
    summary: string;
    /** Nothing that the channel can see came of it. */
    quiet: number;
    events: string;
    undone: number;
    delivered: number;
    at: number;
  };
  /** Commands that wait for a Roll button. */
  drafts: { id: string; user_id: string; body: string; at: number };
  /** The scope is a server or a channel. */
  settings: { scope_id: string; guild_id: string | null; body: string };
}

export type Database = Kysely<Tables>;
