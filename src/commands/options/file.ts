import { ApplicationCommandOptionType } from 'discord-api-types/v10';
import type * as z from 'zod';
import { refuse, refused } from '../../rules/refusal.ts';
import { type SizeLimit, TooLarge, type Upload } from '../core/request.ts';
import { option } from './kinds.ts';

/** An attached file. A `limit` takes the place of the one for any upload, and is lower. */
export function fileOption(about: string, limit?: SizeLimit): z.ZodType<Upload> {
  return option<Upload>({
    type: ApplicationCommandOptionType.Attachment,
    about,
    read(id, { request }) {
      const upload = request.uploads?.get(id) ?? refuse('No file came with that. Attach it again.');
      if (!refused(upload)) return () => upload(limit);
      return limit && upload instanceof TooLarge ? limit.refusal : upload;
    },
  });
}
