import {
  type APIInteraction,
  InteractionResponseType,
  InteractionType,
  RESTJSONErrorCodes,
} from 'discord-api-types/v10';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { FAILURES, permissionNotice } from '../commands/core/recovery.ts';
import { type Deps, FAILED, type Reply, type Request } from '../commands/core/request.ts';
import { complete, handle } from '../commands/core/router.ts';
import { UnknownOutcome } from '../state/errors.ts';
import type { Api, InteractionRef } from './delivery/api.ts';
import type { Delivery } from './delivery/delivery.ts';
import { hasCode } from './delivery/errors.ts';
import type { Redelivery } from './delivery/redelivery.ts';
import { Responder } from './delivery/responder.ts';
import { commandOf, invocationOf, requestOf } from './gateway/incoming.ts';
import { requireUnanswered } from './gateway/overtaken.ts';
import { missingPermissions } from './gateway/permissions.ts';

/** After this many channels the bot forgets which GMs it has told of missing permissions. */
const REMEMBERED_NOTICES = 10_000;

export interface Service {
  deps: Deps;
  api: Api;
  delivery: Delivery;
  redelivery: Redelivery;
  log: Logger;
  /** Another API base than Discord's, from whose origin uploads may come too. */
  apiUrl: string | undefined;
}

/** Takes an interaction from its event to its reply, and tells its author the truth if that fails. */
export function interactionHandler({
  deps,
  api,
  delivery,
  redelivery,
  log,
  apiUrl,
}: Service): (interaction: APIInteraction) => Promise<void> {
  const told = new LRUCache<string, string>({ max: REMEMBERED_NOTICES });

  async function failure(error: unknown, { id, channelId }: Request): Promise<Reply> {
    log.error({ error, channelId }, 'An input failed');
    if (error instanceof UnknownOutcome) return FAILURES.unknown;
    return (await deps.store.log.entry(id).catch(() => undefined)) ? FAILURES.counted : FAILED;
  }

  async function tellOfPermissions(
    interaction: APIInteraction,
    request: Request,
    origin: InteractionRef,
  ): Promise<void> {
    const missing = missingPermissions(interaction, request);
    if (missing === undefined) told.delete(request.channelId);
    if (missing === undefined || told.get(request.channelId) === missing) return;
    const post = await permissionNotice(deps, request, missing);
    if (!post) return;
    told.set(request.channelId, missing);
    await api.followUp(origin, post);
  }

  return async (interaction) => {
    const request = requestOf(interaction, apiUrl);
    if (!request) return;
    if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
      const names = await complete(deps, request, commandOf(interaction.data));
      const choices = names.map((name) => ({ name, value: name }));
      await api
        .callback(interaction, InteractionResponseType.ApplicationCommandAutocompleteResult, { choices })
        .catch((error: unknown) => {
          // The user has typed on, and nothing is lost.
          if (!hasCode(error, RESTJSONErrorCodes.UnknownInteraction)) throw error;
          log.debug('Suggestions came too late');
        });
      return;
    }
    const call = invocationOf(interaction);
    if (!call) return;
    const responder = new Responder(api, interaction);
    const coming = handle(deps, request, call, {
      beforeStoring: () => requireUnanswered(deps.store.log, request, () => responder.claim()),
      showProgress: (progress) => responder.showProgress(progress),
    }).catch((error: unknown) => failure(error, request));
    const origin = await delivery.answer(responder, request, coming);
    const reply = await coming;
    const { id, channelId, userId } = request;
    if (reply === FAILURES.unknown || reply === FAILURES.counted)
      redelivery.add([{ id, channelId, userId, origin, misses: 0 }]);
    else if (origin) await tellOfPermissions(interaction, request, origin);
  };
}
