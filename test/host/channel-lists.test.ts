import { expect, it } from 'vitest';
import { ChannelLists } from '../../src/discord/gateway/channel-lists.ts';

const SERVER = ['GUILD_CREATE', { id: 's', channels: [{ id: 'old' }], threads: [{ id: 'thread' }] }];
const thread = (id, archived) => ({ id, guild_id: 's', thread_metadata: { archived } });

it.each([
  ['a server that it has not heard of', [], []],
  ['a server that is announced in an outage', [['GUILD_CREATE', { id: 's', unavailable: true }]], []],
  ['a server that goes into an outage', [SERVER, ['GUILD_DELETE', { id: 's', unavailable: true }]], []],
  ['a server as it is announced', [SERVER], ['new']],
  ['a new channel', [SERVER, ['CHANNEL_CREATE', { id: 'new', guild_id: 's' }]], []],
  ['a new thread', [SERVER, ['THREAD_CREATE', thread('new', false)]], []],
  ['a thread that is opened again', [SERVER, ['THREAD_UPDATE', thread('new', false)]], []],
  ['a thread that is archived', [SERVER, ['THREAD_UPDATE', thread('thread', true)]], ['thread', 'new']],
  ['a deleted channel', [SERVER, ['CHANNEL_DELETE', { id: 'old', guild_id: 's' }]], ['old', 'new']],
  ['a deleted thread', [SERVER, ['THREAD_DELETE', { id: 'thread', guild_id: 's' }]], ['thread', 'new']],
])('knows which channels are not listed, for %s', (_, events, unlisted) => {
  const lists = new ChannelLists();
  for (const [t, d] of events) lists.note({ t, d });
  expect(['old', 'thread', 'new'].filter((id) => lists.lacks('s', id))).toEqual(unlisted);
});
