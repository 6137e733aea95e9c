/** What a failed request means. Anything that is none of these is a fault on the way, and may have got through. */

// discord.js loads another build of this package. Errors from its own client are no instances of these classes.
import { DiscordAPIError, RateLimitError } from '@discordjs/rest';
import { RESTJSONErrorCodes as Code } from 'discord-api-types/v10';

/** These concern the one message, so another may get through. */
const OF_CONTENT = [
  Code.MessageWasBlockedByAutomaticModeration,
  Code.MessageBlockedByHarmfulLinksFilter,
  Code.InvalidFormBodyOrContentType,
  Code.RequestEntityTooLarge,
  Code.FileUploadedExceedsMaximumSize,
  Code.ExplicitContentCannotBeSentToTheDesiredRecipient,
  Code.CannotSendAnEmptyMessage,
];

export function hasCode(error: unknown, ...codes: Code[]): boolean {
  return error instanceof DiscordAPIError && codes.some((code) => code === error.code);
}

/** Discord has said no, and would say no again. */
export function isRefusal(error: unknown): boolean {
  return error instanceof DiscordAPIError;
}

export function refusesContent(error: unknown): boolean {
  return hasCode(error, ...OF_CONTENT);
}

/** How long to wait, if the request met a rate limit. */
export function rateLimitMs(error: unknown): number | undefined {
  return error instanceof RateLimitError ? Math.max(error.retryAfter, error.timeToReset) : undefined;
}

export function mayHaveArrived(error: unknown): boolean {
  return !isRefusal(error) && rateLimitMs(error) === undefined;
}
