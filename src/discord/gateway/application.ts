/** The application's settings in Discord's Developer Portal, and the links that install it. */
import type { REST } from 'discord.js';
import { ApplicationIntegrationType, OAuth2Scopes, Routes } from 'discord-api-types/v10';
import * as z from 'zod';

const { GuildInstall, UserInstall } = ApplicationIntegrationType;

const applicationSchema = z.object({
  id: z.string(),
  name: z.string(),
  bot_public: z.boolean().optional(),
  bot_require_code_grant: z.boolean().optional(),
  interactions_endpoint_url: z.string().nullish(),
  integration_types_config: z.record(z.string(), z.unknown()).default({ [GuildInstall]: {} }),
});
export type Application = z.infer<typeof applicationSchema>;

export async function fetchApplication(rest: REST): Promise<Application> {
  return applicationSchema.parse(await rest.get(Routes.currentApplication()));
}

export function allowsInstall(application: Application, type: ApplicationIntegrationType): boolean {
  return type in application.integration_types_config;
}

export function portalPage({ id }: Application, page: 'information' | 'installation' | 'bot'): string {
  return `https://discord.com/developers/applications/${id}/${page}`;
}

/** The settings with which the bot cannot work at all, each with its fix. */
export function obstacles(application: Application): string[] {
  const found = [];
  if (application.interactions_endpoint_url)
    found.push(
      `The application has an Interactions Endpoint URL, so Discord sends every command there and none to the bot. Clear that field at ${portalPage(application, 'information')}`,
    );
  if (!allowsInstall(application, GuildInstall))
    found.push(
      `The application cannot be added to a server. Tick Guild Install at ${portalPage(application, 'installation')}`,
    );
  return found;
}

export function authorizeLink(query: Record<string, string>): string {
  return `https://discord.com/oauth2/authorize?${new URLSearchParams(query)}`;
}

/** Adds the commands to a user's own account, if the application allows that. */
export function accountLink(application: Application): string | undefined {
  if (!allowsInstall(application, UserInstall)) return undefined;
  return authorizeLink({
    client_id: application.id,
    integration_type: `${UserInstall}`,
    scope: OAuth2Scopes.ApplicationsCommands,
  });
}
