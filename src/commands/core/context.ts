import { DEFAULT_EDITION, EDITIONS } from '../../rules/editions.ts';
import type { Viewer } from '../../rules/engine/chase/events.ts';
import type { Chase } from '../../rules/engine/chase/model.ts';
import type { Edition } from '../../rules/engine/edition/edition.ts';
import { rulesFor } from '../../rules/engine/edition/rulesets.ts';
import type { Actor } from '../../rules/engine/play/inputs.ts';
import { fold } from '../../rules/words.ts';
import type { StoredChase } from '../../state/chases.ts';
import type { Settings } from '../../state/settings.ts';
import type { Showing } from '../../views/controls.ts';
import type { Deps, Request } from './request.ts';

/** All that a handler has to hand: the request, and the state of its channel. */
export interface Desk extends Deps {
  request: Request;
  settings: Settings;
  /** The edition in force. */
  edition: Edition;
  actor: Actor;
  stored: StoredChase | undefined;
}

/** A desk with a chase on it. */
export interface ChaseDesk extends Desk {
  stored: StoredChase;
  chase: Chase;
}

/** A GM of every chase here, by Manage Server or the GM role. */
export function isServerGm({ managesServer, roleIds, guildId }: Request, { gmRole }: Settings): boolean {
  return managesServer || (gmRole !== undefined && (roleIds.includes(gmRole) || gmRole === guildId));
}

/** The edition is the one asked for, else that of the chase, the channel or the server. */
export async function openDesk(
  deps: Deps,
  request: Request,
  stored: StoredChase | undefined,
  wanted?: unknown,
): Promise<Desk> {
  const settings = await deps.store.settings.inForce(request);
  const named = (id: unknown): Edition | undefined =>
    typeof id === 'string' ? EDITIONS.find((one) => one.id === fold(id)) : undefined;
  const edition = named(wanted) ?? stored?.edition ?? named(settings.edition) ?? DEFAULT_EDITION;
  const gm = isServerGm(request, settings) || (stored?.chase.gms.includes(request.userId) ?? false);
  const actor = { user: request.userId, name: request.userName, gm, mayEnterDice: settings.playerDice === true };
  return { store: deps.store, dice: deps.dice, request, settings, edition, actor, stored };
}

/** The desk of the request's own channel. */
export async function channelDesk(deps: Deps, request: Request, wanted?: unknown): Promise<Desk> {
  return openDesk(deps, request, await deps.store.chases.live(request.channelId), wanted);
}

export function withChase(desk: Desk, stored: StoredChase): ChaseDesk {
  return { ...desk, stored, edition: stored.edition, chase: stored.chase };
}

/** The rules of the chase in this channel, or else those that a new one would start with. */
export function rulesInForce({ stored, edition, settings }: Desk): Chase['rules'] {
  return stored?.edition === edition
    ? stored.chase.rules
    : rulesFor(edition, settings.rulesets[edition.id], settings.house[edition.id]);
}

export function channelViewer({ hideNpcs }: Settings): Viewer {
  return { gm: false, hideNpcs: hideNpcs === true };
}

export function callerViewer({ actor, settings }: Desk): Viewer {
  return { ...channelViewer(settings), user: actor.user, gm: actor.gm };
}

export function showing({ edition, chase, id, epoch }: Omit<Showing, 'viewer'>, viewer: Viewer): Showing {
  return { edition, chase, id, epoch, viewer };
}

/** The chase as the caller may see it in private. */
export function shownToCaller(desk: ChaseDesk): Showing {
  return showing(desk.stored, callerViewer(desk));
}

/** The chase as everyone in the channel may see it. */
export function shownToChannel({ stored, settings }: ChaseDesk): Showing {
  return showing(stored, channelViewer(settings));
}
