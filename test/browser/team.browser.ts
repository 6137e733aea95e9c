import { expect, it } from 'vitest';
import { startBot } from '../../src/discord/bot.ts';
import { openTable } from './phone.ts';

it('has a first-timer playing after one tap, and takes them to whoever is up', async () => {
  const { page, messages, tap, settled, seat, look } = await openTable(startBot, { seed: 'first' });
  await look('first-visit');
  await tap('Play a chase');
  const newest = messages.last();
  const seats = new Set();
  for (let taps = 0; taps < 8; taps++) {
    await expect.poll(() => page.locator('nav .called[aria-pressed=true]').count()).toBe(1);
    seats.add(await seat());
    await look(`first-${taps}`, taps < 2);
    await expect.poll(() => page.locator('.moving').count()).toBe(0);
    const done = newest.getByRole('button', { name: 'Done', exact: true });
    await settled(async () => ((await done.count()) > 0 ? done : newest.locator('button.primary')).first().tap());
  }
  expect([...seats]).toEqual(expect.arrayContaining(['Alice', 'Bob', 'Carol', 'Dave']));
});

it('takes a passenger, a hazard, an improvised idea and a called test by taps, selects and forms', async () => {
  const { page, messages, type, sit, tap, choose, look } = await openTable(startBot, { seed: 'forms' });
  const newest = () => messages.last().innerText();
  await type('/chase start edition:sr5 order:free');
  await type('/chase add name:Cop vehicle:Ford Americar stance:manual');
  await sit('Alice');
  await type('/chase join name:Van vehicle:Bulldog driver:rigger');
  await sit('Bob');
  await tap('Ride');
  await choose('Who you are', 'named mage');
  await sit('GM');
  await tap('Begin');
  await choose('Hazard for the next turn', { index: 1 });
  expect(await newest()).toContain('next turn');

  await sit('Bob');
  await type('/chase status');
  await tap(/^(Bob: )?More$/);
  await look('more');
  await tap('Improvise');
  await page.getByLabel('What you do').fill('I tip the crates off the back');
  await page.getByLabel('How many dice').fill('30');
  await page.getByLabel('Target').selectOption({ label: 'Cop' });
  await look('improvise');
  await tap('Submit');
  await sit('GM');
  await look('ruling');
  await choose(/effect|ruling/i, { index: 2 });
  expect(await newest()).toContain('Cop');

  await type('/drive for:@Dave');
  await sit('Dave');
  await tap(/^Roll\b/);
  for (const field of await page.locator('dialog input').all()) await field.fill('4');
  await look('called-test');
  await tap('Submit');
  expect((await messages.allInnerTexts()).slice(-2).join()).toContain('8 dice'); // Skill 4 + Reaction 4
});
