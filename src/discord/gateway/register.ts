import type { REST } from 'discord.js';
import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  Routes,
} from 'discord-api-types/v10';
import * as z from 'zod';
import { COMMANDS } from '../../commands/core/catalog.ts';
import { registration } from '../../commands/core/registration.ts';
import { type Application, allowsInstall } from './application.ts';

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

/** The commands, for the kinds of install that the application allows. Only a user's own reaches a group DM. */
function commandsFor(application: Application): unknown[] {
  const hasUserInstall = allowsInstall(application, ApplicationIntegrationType.UserInstall);
  return registration(COMMANDS).map((command) => ({
    ...command,
    integration_types: command.integration_types?.filter((type) => allowsInstall(application, type)),
    contexts: command.contexts?.filter(
      (context) => hasUserInstall || context !== InteractionContextType.PrivateChannel,
    ),
  }));
}

/** The list of commands to send, or nothing if Discord has them already. */
export async function pendingRegistration(rest: REST, application: Application): Promise<unknown[] | undefined> {
  const registered = z
    .array(z.looseObject({ type: z.int().optional() }))
    .parse(await rest.get(Routes.applicationCommands(application.id)));
  // Discord gives an application with Activities an Entry Point command, and refuses a list that leaves it out.
  const entryPoints = registered.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
  const others = registered.filter((command) => !entryPoints.includes(command));
  const commands = commandsFor(application);
  return fingerprint(others) === fingerprint(commands) ? undefined : [...commands, ...entryPoints];
}

/** Registers the commands if they differ from those that Discord has, and says whether they did. */
export async function registerCommands(rest: REST, application: Application): Promise<boolean> {
  const body = await pendingRegistration(rest, application);
  if (body) await rest.put(Routes.applicationCommands(application.id), { body });
  return body !== undefined;
}
