import { REST } from 'discord.js';
import { Routes } from 'discord-api-types/v10';
import * as z from 'zod';
import type { BotConfig } from '../discord/bot.ts';
import {
  type Application,
  accountLink,
  fetchApplication,
  obstacles,
  portalPage,
} from '../discord/gateway/application.ts';
import { explainFailure } from '../discord/gateway/failures.ts';
import { loginWaitMs } from '../discord/gateway/login-limit.ts';
import { inviteLink, lacking } from '../discord/gateway/permissions.ts';
import { pendingRegistration } from '../discord/gateway/register.ts';
import { makeLogger } from '../discord/logger.ts';
import { restOptions } from '../discord/rest.ts';
import { list } from '../rules/words.ts';
import { type Finding, failed, fine, noted } from './finding.ts';

const LONGEST_WAIT_MS = 10_000;
const SERVERS_PER_PAGE = 200;
const SERVERS_PER_SHARD = 2500;
const MOST_SERVERS_NAMED = 5;

const serverSchema = z.object({ id: z.string(), name: z.string(), permissions: z.coerce.bigint() });
const gatewaySchema = z.object({
  shards: z.int(),
  session_start_limit: z.object({ total: z.int(), remaining: z.int(), reset_after: z.int(), max_concurrency: z.int() }),
});

/** A name that someone else chose must not steer the terminal. */
const quoted = (name: string): string => `"${name.replace(/\p{Cc}/gu, ' ')}"`;

function checkSettings(application: Application): Finding[] {
  const subject = 'Application';
  const botPage = portalPage(application, 'bot');
  const problems = obstacles(application);
  if (application.bot_require_code_grant)
    problems.push(`The invite link cannot work. Switch off Requires OAuth2 Code Grant at ${botPage}`);
  if (problems.length > 0) return problems.map((problem) => failed(subject, problem));
  const who = application.bot_public ? 'Anyone with the link' : 'Only its owner';
  const findings = [fine(subject, `Its settings will do. ${who} can invite the bot.`)];
  if (accountLink(application)) return findings;
  const fix = `To allow that, tick User Install at ${portalPage(application, 'installation')}`;
  return [...findings, noted(subject, `Players cannot add it to their own accounts. ${fix}`)];
}

async function checkCommands(rest: REST, application: Application): Promise<Finding[]> {
  if (!(await pendingRegistration(rest, application))) return [fine('Commands', 'Discord has those of this release.')];
  return [failed('Commands', 'Discord does not have those of this release. Start the bot, which registers them.')];
}

async function fetchServers(rest: REST): Promise<z.infer<typeof serverSchema>[]> {
  const servers = [];
  const query = new URLSearchParams({ limit: `${SERVERS_PER_PAGE}` });
  for (;;) {
    const page = z.array(serverSchema).parse(await rest.get(Routes.userGuilds(), { query }));
    servers.push(...page);
    const last = page[SERVERS_PER_PAGE - 1];
    if (!last) return servers;
    query.set('after', last.id);
  }
}

async function checkServers(rest: REST, application: Application, { shards }: BotConfig): Promise<Finding[]> {
  const subject = 'Servers';
  const invite = inviteLink(application.id);
  const servers = await fetchServers(rest);
  if (servers.length === 0) return [failed(subject, `The bot is in none. Invite it: ${invite}`)];
  const findings = [fine(subject, `The bot is in ${servers.length}.`)];
  const leastShards = Math.ceil(servers.length / SERVERS_PER_SHARD);
  if (shards && shards.count < leastShards)
    findings.push(failed(subject, `That is too many for its shards. Raise SHARD_COUNT to ${leastShards} or more.`));
  const short = servers.filter(({ permissions }) => lacking(permissions).length > 0);
  for (const { name, permissions } of short.slice(0, MOST_SERVERS_NAMED))
    findings.push(noted(subject, `In ${quoted(name)} its roles lack ${list(lacking(permissions))}.`));
  if (short.length > 0)
    findings.push(
      noted(subject, `Permissions are lacking in ${short.length}. An admin there can invite it again: ${invite}`),
    );
  return findings;
}

async function checkLogins(rest: REST, { shards }: BotConfig): Promise<Finding[]> {
  const gateway = gatewaySchema.parse(await rest.get(Routes.gatewayBot()));
  const limit = gateway.session_start_limit;
  const left = `${limit.remaining} of the day's ${limit.total} are left.`;
  if (loginWaitMs(limit, shards?.ids.length ?? gateway.shards) === 0) return [fine('Logins', left)];
  return [failed('Logins', `${left} Something restarts the bot in a loop: find the cause in its log.`)];
}

export async function* checkDiscord(config: BotConfig): AsyncGenerator<Finding> {
  const options = restOptions(config.apiUrl, makeLogger('silent'), ({ retryAfter }) => retryAfter > LONGEST_WAIT_MS);
  const rest = new REST({ ...options, retries: 1 }).setToken(config.token);
  const failure = (subject: string) => (error: unknown) => [failed(subject, explainFailure(error))];
  const application = await fetchApplication(rest).catch(failure('Token'));
  if (Array.isArray(application)) return yield* application;
  yield fine('Token', `It belongs to ${quoted(application.name)}.`);
  yield* checkSettings(application);
  yield* await checkCommands(rest, application).catch(failure('Commands'));
  yield* await checkServers(rest, application, config).catch(failure('Servers'));
  yield* await checkLogins(rest, config).catch(failure('Logins'));
}
