import { MessageFlags } from 'discord-api-types/v10';
import * as z from 'zod';
import { rowsSchema } from './component-limits.ts';
import { distinct, text, totalLength } from './limits.ts';

export const MAX_FILES = 10;
export const MAX_FILE_BYTES = 10 * 2 ** 20;
export const MAX_REQUEST_BYTES = 25 * 2 ** 20;

const picture = z.object({ url: z.string().regex(/^(https?|attachment):\/\/\S+$/) }).nullish();

const embedFields = z.object({
  title: z.string().max(256).nullish(),
  description: z.string().max(4096).nullish(),
  url: z.url().nullish(),
  color: z.int().min(0).max(0xffffff).nullish(),
  timestamp: z.iso.datetime({ offset: true }).nullish(),
  author: z.object({ name: text(256) }).nullish(),
  footer: z.object({ text: text(2048) }).nullish(),
  fields: z
    .array(z.object({ name: text(256), value: text(1024), inline: z.boolean().nullish() }))
    .max(25)
    .nullish(),
  image: picture,
  thumbnail: picture,
});
export type Embed = z.output<typeof embedFields>;

function embedTexts({ title, description, author, footer, fields }: Embed): (string | null | undefined)[] {
  return [title, description, author?.name, footer?.text, ...(fields ?? []).flatMap((it) => [it.name, it.value])];
}

const embeds = z
  .array(embedFields.refine((it) => totalLength(embedTexts(it)) > 0 || it.image || it.thumbnail, 'empty embed'))
  .max(10)
  .refine((all) => totalLength(all.flatMap(embedTexts)) <= 6000, 'embeds exceed 6000 characters in all');

const ids = z
  .array(z.string().regex(/^\d{1,20}$/))
  .max(100)
  .refine(distinct, 'an id is listed twice')
  .nullish();

const allowedMentions = z
  .object({ parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(), users: ids, roles: ids })
  .refine(
    (it) => !it.parse?.some((kind) => kind !== 'everyone' && it[kind]?.length),
    'a kind of mention is either parsed or listed, not both',
  );
export type AllowedMentions = z.output<typeof allowedMentions>;

const KNOWN_FLAGS = MessageFlags.Ephemeral | MessageFlags.SuppressEmbeds | MessageFlags.SuppressNotifications;

/** The body of a new message or an edit. In an edit, a missing key keeps its value and null clears it. */
export const messageSchema = z.object({
  content: z.string().max(2000).nullish(),
  embeds: embeds.nullish(),
  components: rowsSchema.nullish(),
  allowed_mentions: allowedMentions.nullish(),
  attachments: z
    .array(
      z.object({ id: z.union([z.string(), z.int()]).transform(String), description: z.string().max(1024).nullish() }),
    )
    .max(MAX_FILES)
    .nullish(),
  flags: z
    .int()
    .refine((flags) => (flags & ~KNOWN_FLAGS) === 0, 'a flag that cannot be set, or Components V2 (not modelled)')
    .nullish(),
  nonce: z.union([z.string().max(25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
});
export type MessageBody = z.output<typeof messageSchema>;
