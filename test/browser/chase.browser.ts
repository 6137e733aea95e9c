import { expect, it } from 'vitest';
import { EDITIONS } from '../../src/rules/editions.ts';
import { startPractice } from '../practice/command.ts';
import { lookAt, openPhone } from './phone.ts';

const MOST_INPUTS = 80;

it.each(EDITIONS.map(({ id }) => id))('plays a team of four through a chase on a phone, in %s', async (edition) => {
  const { url } = await startPractice(['--seed', 'phone']);
  const { page, box, messages, suggestion, settled, sit, type, tap, choose, look } = await openPhone(url);
  const newest = messages.filter({ has: page.locator('discord-action-row button') }).last();
  const drawnWidth = (picture) => picture.evaluate((image) => image.decode().then(() => image.naturalWidth));

  await box.fill(`/chase start edition:${edition} finish:2 turns scene:pat`);
  await suggestion('patrol').tap();
  await tap('Send');
  await look(`${edition}-lobby`);
  await sit('Alice');
  await tap('Join');
  await choose('Vehicle', { index: 2 });
  await look(`${edition}-join`);
  await choose('Driver', { index: 1 });
  for (const seat of ['Bob', 'Carol', 'Dave']) {
    await sit(seat);
    await box.fill('/chase ride ');
    await suggestion('vehicle:').tap();
    await suggestion('Alice').tap();
    await tap('Send');
  }
  await sit('GM');
  await tap('Begin');

  // Whoever is called on takes the first thing that they are offered.
  const end = newest.getByRole('button', { name: 'End', exact: true });
  for (let inputs = 0; (await end.count()) === 0; inputs++) {
    expect(inputs).toBeLessThan(MOST_INPUTS);
    const called = page.locator('nav .called');
    if ((await called.count()) > 0) await sit(await called.first().innerText());
    await look(`${edition}-input-${inputs}`, inputs % 5 === 0);
    const has = page.locator('button.primary').filter({ hasNotText: 'Improvise' });
    const main = newest.locator('discord-action-row').filter({ has }).last().locator(has);
    const plain = newest.locator('discord-action-row button').filter({ hasNotText: /More|Improvise/ });
    const offered = (await main.count()) > 0 ? main : plain;
    await expect.poll(() => page.locator('.moving').count()).toBe(0);
    await settled(() => offered.first().tap());
  }

  const board = page.getByAltText(/^Turn 1 /);
  expect(await drawnWidth(board)).toBe(720);
  await board.evaluate((image) => image.scrollIntoView());
  await look(`${edition}-board`);

  await sit('GM');
  await tap('End');
  await tap('End the chase');
  expect(await drawnWidth(page.getByAltText(/over \d+ turn/))).toBe(720);
  await look(`${edition}-recap`);

  await type('/chase log');
  await look(`${edition}-log`);
  const [log] = await Promise.all([page.waitForEvent('popup'), messages.last().getByRole('link').tap()]);
  expect(await log.locator('body').innerText()).toContain('Turn 1');
  await lookAt(log, `${edition}-log-page`);
});
