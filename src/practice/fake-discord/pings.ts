import type { AllowedMentions } from './message-limits.ts';

const MENTION = /<@!?(?<user>\d+)>|<@&(?<role>\d+)>|@(?<crowd>everyone|here)/g;

/** Whom a new message notifies: user ids, role ids, `everyone` and `here`. Only its content counts. */
export function pingsOf(content: string, { parse, users, roles }: AllowedMentions): string[] {
  const pings = new Set<string>();
  for (const { groups: { user, role, crowd } = {} } of content.matchAll(MENTION)) {
    if (user && (parse?.includes('users') || users?.includes(user))) pings.add(user);
    if (role && (parse?.includes('roles') || roles?.includes(role))) pings.add(role);
    if (crowd && parse?.includes('everyone')) pings.add(crowd);
  }
  return [...pings];
}
