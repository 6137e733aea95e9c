import { expect, it } from 'vitest';
import { startBot } from '../../src/discord/bot.ts';
import { openTable } from './phone.ts';

/** With SCREENSHOTS=docs this writes the picture in the README. */
it("shows the README's leaderboard", async () => {
  const { page, type, sit, tap, look, messages } = await openTable(startBot, { seed: 'denver' });
  await page.setViewportSize({ width: 390, height: 1060 });
  await type('/chase start name:Downtown Denver terrain:tight');
  await type('/chase add name:Helicopter vehicle:Stallion speed:190 distance:100 skill:6');
  await sit('Alice');
  await type('/chase join name:Westwind vehicle:Eurocar Westwind 2000 speed:160 skill:4 reaction:5 rig:2');
  await sit('GM');
  await tap('Begin');
  await sit('Alice');
  expect((await messages.allInnerTexts()).join()).toContain('is up');
  await page
    .locator('img[alt]')
    .last()
    .evaluate((picture) => picture.decode());
  await look('leaderboard');
});
