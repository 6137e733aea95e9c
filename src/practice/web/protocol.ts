/** What the page and its server say to each other. */
import * as z from 'zod';
import type { ModalForm } from '../fake-discord/component-limits.ts';
import type { Message } from '../fake-discord/messages.ts';
import { type Seat, TEAM_EDITIONS } from './seats.ts';

export const inputSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('type'), line: z.string() }),
  z.object({
    kind: z.literal('use'),
    message: z.string(),
    control: z.string(),
    values: z.array(z.string()).optional(),
  }),
  z.object({ kind: z.literal('submit'), answers: z.record(z.string(), z.string()) }),
  z.object({ kind: z.literal('dismiss'), message: z.string() }),
  z.object({ kind: z.literal('team'), edition: z.enum(TEAM_EDITIONS) }),
]);
export type Input = z.infer<typeof inputSchema>;

/** `url` gives the bytes. A text file also has its first lines, and a `page` on which to read it all. */
export type ShownFile = { name: string; url: string; description?: string; text?: { preview: string; page: string } };

export type ShownMessage = Pick<Message, 'id' | 'content' | 'embeds' | 'components' | 'edited'> & {
  private: boolean;
  mentions: Seat[];
  files: ShownFile[];
  /** The command that it answers. */
  cause?: { seat: Seat; command: string };
};

/** The channel as one seat sees it. `names` are those of users, roles and channels, by id. */
export type View = { called: Seat[]; names: Record<string, string>; messages: ShownMessage[] };

/** The view is left out if the page already has this version of it. */
export type Update = { version: string; view?: View };

export type Outcome = { form?: ModalForm };

/** Taking a suggestion replaces the whole line with its `line`. */
export type Suggestion = { label: string; about?: string; line: string };
export type Suggestions = { hint?: string; items: Suggestion[]; wantsFile?: boolean };
