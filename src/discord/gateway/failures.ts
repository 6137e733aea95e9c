import { DiscordAPIError, HTTPError, RateLimitError } from 'discord.js';
import { TOKEN_HELP } from '../token-help.ts';

const BLOCKED =
  "That is what a blocked address gets. On a shared host another customer's bot can be the cause: wait, or move to another address.";

/** Tells the host why a request with the bot's token failed, and what to do. No such request has a secret in its path. */
export function explainFailure(error: unknown): string {
  if (error instanceof RateLimitError)
    return `Discord asks for a wait of ${Math.ceil(error.retryAfter / 1000)} seconds before ${error.method} ${error.route}. ${BLOCKED}`;
  if (error instanceof DiscordAPIError || error instanceof HTTPError) {
    if (error.status === 401) return `Discord refused DISCORD_TOKEN. ${TOKEN_HELP}`;
    const path = new URL(error.url).pathname.replace(/^.*\/v\d+/, '');
    const answer = `Discord answered ${error.status} to ${error.method} ${path}`;
    if (error instanceof HTTPError) return `${answer}. See https://discordstatus.com, and try again later.`;
    // Discord's own refusals have a code. One without comes from something that stands in front of it.
    if (error.code === undefined) return `${answer}. ${error.status === 403 ? BLOCKED : 'Check DISCORD_API_URL.'}`;
    return `${answer}: ${error.message.replaceAll('\n', '; ')} (code ${error.code}). Upgrade Wheelman, or report this.`;
  }
  if (!(error instanceof Error)) return String(error);
  if (!('code' in error) && error.name !== 'AbortError') return error.message;
  // A host name with several addresses fails once for each.
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error;
  const reason = error.name === 'AbortError' || !(cause instanceof Error) ? 'no answer came in time' : cause.message;
  return `Cannot reach Discord: ${reason}. Check the host's network and firewall, and DISCORD_API_URL if it is set.`;
}
