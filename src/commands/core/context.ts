import { DEFAULT_EDITION, EDITIONS } from '../../rules/editions.ts';
import type { Viewer } from '../../rules/engine/chase/events.ts';
import type { Chase } from '../../rules/engine/chase/model.ts';
import type { Edition } from '../../rules/engine/edition/edition.ts';
import { rulesFor } from '../../rules/engine/edition/rulesets.ts';
import type { Actor } from '../../rules/engine/play/inputs.ts';
import { extended } from '../../rules/extended.ts';
import { normalizeName } from '../../rules/matching.ts';
import type { StoredChase } from '../../state/chases.ts';
import type { Settings } from '../../state/settings.ts';
import type { ChaseView } from '../../views/controls.ts';
import { Names } from '../../views/wording/names.ts';
import type { Deps, Request } from './request.ts';

/** What every handler is given: the request, and the state of its channel. */
export interface Context extends Deps {
  request: Request;
  settings: Settings;
  /** The edition in force. */
  edition: Edition;
  actor: Actor;
  stored: StoredChase | undefined;
  /** It is a slash command, and not a button or a select. */
  typed?: boolean;
}

/** The context of a handler that needs a chase. */
export interface ChaseContext extends Context {
  stored: StoredChase;
  chase: Chase;
}

/** A GM of every chase here, by Manage Server or the GM role. */
export function isServerGm({ managesServer, roleIds, guildId }: Request, { gmRole }: Settings): boolean {
  return managesServer || (gmRole !== undefined && (roleIds.includes(gmRole) || gmRole === guildId));
}

function named(typed: unknown): Edition | undefined {
  if (typeof typed !== 'string') return undefined;
  return EDITIONS.find(({ id }) => id === typed) ?? EDITIONS.find(({ id }) => id === normalizeName(typed));
}

/** The edition is the one asked for, else that of the chase, the channel or the server. */
export async function loadContext(
  deps: Deps,
  request: Request,
  stored: StoredChase | undefined,
  wanted?: unknown,
): Promise<Context> {
  const settings = await deps.store.settings.inForce(request);
  const edition = named(wanted) ?? stored?.edition ?? named(settings.edition) ?? DEFAULT_EDITION;
  const gm = isServerGm(request, settings) || (stored?.chase.gms.includes(request.userId) ?? false);
  const actor = { user: request.userId, name: request.userName, gm, mayEnterDice: settings.playerDice === true };
  const { store, dice, simulator, autoFit } = deps;
  return { store, dice, simulator, autoFit, request, settings, edition, actor, stored };
}

/** The context of the request's own channel. */
export async function channelContext(deps: Deps, request: Request, wanted?: unknown): Promise<Context> {
  return loadContext(deps, request, await deps.store.chases.live(request.channelId), wanted);
}

export function withChase(context: Context, stored: StoredChase): ChaseContext {
  return extended(context, { stored, edition: stored.edition, chase: stored.chase });
}

/** The rules of the chase in this channel, or else those that a new one would start with. */
export function rulesInForce({ stored, edition, settings }: Context): Chase['rules'] {
  return stored?.edition === edition
    ? stored.chase.rules
    : rulesFor(edition, settings.rulesets[edition.id], settings.house[edition.id]);
}

export function channelViewer({ hideNpcs }: Settings): Viewer {
  return { gm: false, hideNpcs: hideNpcs === true };
}

export function callerViewer({ actor, settings }: Context): Viewer {
  return { ...channelViewer(settings), user: actor.user, gm: actor.gm };
}

export function chaseView(
  { edition, chase, id, epoch }: Omit<ChaseView, 'viewer' | 'names'>,
  viewer: Viewer,
): ChaseView {
  return { edition, chase, id, epoch, viewer, names: Names.of(chase) };
}

/** The chase as the caller may see it in private. */
export function callerView(context: ChaseContext): ChaseView {
  return chaseView(context.stored, callerViewer(context));
}

/** The chase as everyone in the channel may see it. */
export function channelView({ stored, settings }: ChaseContext): ChaseView {
  return chaseView(stored, channelViewer(settings));
}
