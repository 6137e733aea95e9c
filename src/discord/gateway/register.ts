import type { REST } from '@discordjs/rest';
import { OAuth2Scopes, Routes } from 'discord-api-types/v10';
import { z } from 'zod';
import { COMMANDS } from '../../commands/core/catalog.ts';
import { registration } from '../../commands/core/registration.ts';
import { INVITE_PERMISSIONS } from './permissions.ts';

/** The parts of an option that we set. Discord adds others, and leaves out what is false or empty. */
const optionSchema = z.object({
  type: z.int().default(1),
  name: z.string(),
  description: z.string(),
  required: z.boolean().default(false),
  autocomplete: z.boolean().default(false),
  choices: z.array(z.object({ name: z.string(), value: z.unknown() })).default([]),
  min_value: z.number().optional(),
  max_value: z.number().optional(),
  max_length: z.number().optional(),
  contexts: z.array(z.int()).nullish(),
  integration_types: z.array(z.int()).optional(),
  get options() {
    return z.array(optionSchema).default([]);
  },
});

function fingerprint(commands: unknown): string {
  return JSON.stringify(
    z
      .array(optionSchema)
      .parse(commands)
      .toSorted((a, b) => a.name.localeCompare(b.name)),
  );
}

/** Asks Discord for the application's id, and registers the commands if they differ from those that it has. */
export async function registerCommands(rest: REST): Promise<{ applicationId: string; changed: boolean }> {
  const { id } = z.object({ id: z.string() }).parse(await rest.get(Routes.currentApplication()));
  const body = registration(COMMANDS);
  const changed = fingerprint(await rest.get(Routes.applicationCommands(id))) !== fingerprint(body);
  if (changed) await rest.put(Routes.applicationCommands(id), { body });
  return { applicationId: id, changed };
}

export function inviteLink(applicationId: string): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    scope: `${OAuth2Scopes.Bot} ${OAuth2Scopes.ApplicationsCommands}`,
    permissions: `${INVITE_PERMISSIONS}`,
  });
  return `https://discord.com/oauth2/authorize?${query}`;
}
