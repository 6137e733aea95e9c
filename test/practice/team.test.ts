import { expect, it, onTestFinished } from 'vitest';
import { startBot } from '../../src/discord/bot.ts';
import { PracticeServer } from '../../src/practice/practice-server.ts';
import { Room } from '../../src/practice/web/room.ts';
import { TEAM_EDITIONS } from '../../src/practice/web/seats.ts';
import { EDITIONS } from '../../src/rules/editions.ts';

it('offers a ready game in every edition', () => {
  expect(TEAM_EDITIONS.toSorted()).toEqual(EDITIONS.map(({ id }) => id).toSorted());
});

it.each(TEAM_EDITIONS)('seats a team of four in %s and calls on a player, once only', async (edition) => {
  const server = await PracticeServer.open(startBot, { seed: 'team' });
  onTestFinished(() => server.close());
  const room = new Room(server);
  await room.play('Carol', { kind: 'team', edition }, []);
  const { called, messages } = room.view('GM');
  expect(called.filter((seat) => seat !== 'GM')).not.toEqual([]);
  expect(room.view('Carol').messages.at(-1).components).not.toEqual([]);
  expect(JSON.stringify(messages)).toContain('the players ');

  await room.play('GM', { kind: 'type', line: '/chase status' }, []);
  expect(JSON.stringify(room.view('GM').messages.at(-1).embeds)).toMatch(/Getaway car.*Alice.*With Bob, Carol, Dave/);
  await expect(room.play('Carol', { kind: 'team', edition }, [])).rejects.toThrow('/chase end');
});
