import { expect, it } from 'vitest';
import { startBot } from '../../src/discord/bot.ts';
import { openTable } from './phone.ts';

/** With SCREENSHOTS=docs this writes the picture in the README. */
it("shows the README's board", async () => {
  const { page, type, sit, tap, look, messages } = await openTable(startBot, { seed: 'denver' });
  await type('/chase start name:Denver finish:8 turns');
  await type('/chase leg name:Downtown Denver setting:downtown terrain:tight turns:2 hazard:market');
  await type('/chase add name:Helicopter vehicle:Stallion speed:190 distance:170 skill:6');
  await type('/chase add name:Patrol car vehicle:Patrol-1 speed:120 distance:70 skill:4');
  await sit('Alice');
  await type('/chase join name:Westwind vehicle:Eurocar Westwind 2000 speed:160 skill:5 reaction:6 rig:2');
  await sit('GM');
  await type('/chase set vehicle:Patrol car field:damage value:3');
  await tap('Begin');
  await sit('Alice');
  expect((await messages.allInnerTexts()).join()).toContain('is up');
  const picture = page.getByAltText(/^Turn 1 · Downtown Denver\. Next: Market/);
  await picture.evaluate((image) => image.decode());
  // The screen is made just tall enough to show all from the board's message down.
  const [board, channel] = [
    await messages.filter({ has: picture }).boundingBox(),
    await page.locator('main').boundingBox(),
  ];
  const { width, height } = page.viewportSize();
  await page.setViewportSize({ width, height: Math.ceil(height + channel.y - board.y) + 8 });
  await look('leaderboard');
});
