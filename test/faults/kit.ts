import { setTimeout as sleep } from 'node:timers/promises';
import type { ApiRequest, ApiResponse } from '../../src/practice/fake-discord/http.ts';
import { render } from '../../src/practice/render.ts';
import { Store } from '../../src/state/store.ts';
import { word } from '../../src/views/wording/index.ts';
import { Names } from '../../src/views/wording/names.ts';
import type { Player, Table } from '../play/table.ts';
import { wholeLog } from '../state/whole-log.ts';

/** The page under a roll to accelerate, whatever comes of it. */
export const ROLL = 'SR3 p. 141';
export const LATE = 'This result may not have reached you';

/** Takes refusals with these codes off the stand-in's list, and returns them. */
export function forgive({ discord: { refusals } }: Table, ...codes: number[]) {
  const all = refusals.splice(0);
  refusals.push(...all.filter(({ code }) => !codes.includes(code)));
  return all.filter(({ code }) => codes.includes(code));
}

export async function until(condition: () => unknown, everyMs = 20) {
  for (let waited = 0; !(await condition()); waited += everyMs) {
    if (waited > 40_000) throw new Error(`Gave up waiting for ${condition}`);
    await sleep(everyMs);
  }
}

/** For an input whose response is not going to come. */
export const unheard = (input: Promise<unknown>) => void input.catch(() => undefined);

export const isCallback = ({ path }: ApiRequest) => path.endsWith('/callback');
export const isFollowUp = ({ method, path }: ApiRequest) => method === 'POST' && path.startsWith('/webhooks');
export const error = (status: number, code = 0): ApiResponse => ({ status, body: { code, message: 'Injected' } });

/** Answers the next requests that match in the stand-in's place. It returns those that it has caught. */
export function inject({ discord }: Table, matches: (request: ApiRequest) => boolean, answer, times = 1) {
  const caught: ApiRequest[] = [];
  discord.intercept = (request) => {
    if (caught.length === times || !matches(request)) return undefined;
    caught.push(request);
    return typeof answer === 'function' ? answer(request) : answer;
  };
  return caught;
}

/** Holds up the next request that matches, until `release` is called. */
export function hold(table: Table, matches: (request: ApiRequest) => boolean) {
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  return { caught: inject(table, matches, () => released), release };
}

/** Lets a follow-up take effect, as if only its answer were lost on the way back. */
export function takeFollowUp({ discord }: Table, { path, body, uploads }: ApiRequest) {
  discord.interactions.followUp(path.split('/')[3], { ...body, uploads });
}

/** Lets a callback take effect, as if only its answer were lost on the way back. */
export function takeCallback({ discord }: Table, { path, body, uploads }: ApiRequest) {
  const [, , id, token] = path.split('/');
  discord.interactions.acknowledge(id, token, body, uploads);
}

/** The INTERACTION_CREATE of an input that is made by `make`. With `hold` the bot is not sent it. */
export function eventOf<Result>({ discord: { gateway } }: Table, make: () => Result, hold = false) {
  const dispatch = gateway.dispatch;
  let event: { id: string; token: string };
  gateway.dispatch = (name, data, guildId) => {
    event = data;
    if (!hold) dispatch.call(gateway, name, data, guildId);
  };
  const result = make();
  gateway.dispatch = dispatch;
  return { event, result };
}

export const dispatch = ({ discord }: Table, name: string, data: object) =>
  discord.gateway.dispatch(name, data, discord.guild.id);

export async function inStore<Result>(table: Table, read: (store: Store) => Promise<Result>) {
  const store = await Store.open(table.config());
  return read(store).finally(() => store.close());
}

/** The log of the newest chase in a channel. */
export const logOf = (table: Table, { id }: { id: string }) =>
  inStore(table, async (store) => wholeLog(store, (await store.chases.newest(id)).id));

/** What each input of that chase was, in words. */
export const summariesOf = (table: Table, { id }: { id: string }) =>
  inStore(table, async (store) => {
    const stored = await store.chases.newest(id);
    return (await wholeLog(store, stored.id)).map(({ summary }) => word(summary, Names.of(stored.chase)));
  });

export const publicIn = ({ discord }: Table, { id }: { id: string }) =>
  discord.messages.in(id).filter(({ onlyFor }) => !onlyFor);

/** What everyone can read in a channel, a message at a time. */
export function posted(table: Table, room: { id: string }): string[] {
  return publicIn(table, room).map((message) => render(message, table.discord.guild));
}

export const times = (texts: string[], part: string) => texts.filter((text) => text.includes(part)).length;

/** An SR3 chase in its first turn. Alice is up, with three actions. */
export async function underWay(table: Table, room = table.channel()) {
  const { gm } = room;
  const alice: Player = room.user('Alice');
  await gm.type('/chase start');
  await alice.type('/chase join name:Getaway vehicle:Ford Americar speed:60 skill:6');
  await gm.type('/chase add name:Cop vehicle:Ford Americar speed:60 distance:100 stance:manual');
  await gm.click('Begin');
  await gm.type('/chase set vehicle:Cop field:initiative value:0');
  const ping = await gm.type('/chase set vehicle:Getaway field:initiative value:25');
  return { room, gm, alice, ping };
}
