import { afterAll, describe, expect, it } from 'vitest';
import { EDITIONS } from '../../src/rules/editions.ts';
import { duel, fileText } from './stage.ts';
import { openTable } from './table.ts';

const table = await openTable({ seed: 'endings' });
afterAll(() => table.close());

describe.each(EDITIONS)('the end of a chase in $label', ({ id }) => {
  /** Alice in Wind and Bob in Car, against a Cop who waits for the GM. */
  async function begun({ start = '', bob = '', reserve = false } = {}) {
    const { gm, user } = table.channel();
    await gm.type(`/chase start edition:${id} ${start}`);
    await user('Alice').type('/chase join name:Wind vehicle:Ford Americar skill:4');
    await user('Bob').type(`/chase join name:Car vehicle:Ford Americar skill:4 ${bob}`);
    await gm.type('/chase add name:Cop stance:manual');
    if (reserve) await gm.type('/chase add name:Backup stance:manual reserve:True');
    await gm.click('Begin');
    if (id === 'sr2') await gm.type('/chase skip');
    const set = (name, status) => gm.type(`/chase set vehicle:${name} field:status value:${status}`);
    const recap = async () => (await gm.type('/chase end confirm:True')).text;
    return { gm, alice: user('Alice'), set, recap };
  }

  it("names each player vehicle's fate, in the channel, the recap and the log", async () => {
    const { alice, set, recap } = await begun();
    await set('Car', 'wrecked');
    const verdict = 'Wind escaped. Car was wrecked.';
    expect((await set('Wind', 'escaped')).all).toContain(verdict);
    expect(await recap()).toMatch(
      /Wind escaped: lost the pursuit\..*Wind \(Alice\) got away\.\nCar \(Bob\) was wrecked\./s,
    );
    expect(fileText(table, await alice.type('/chase log'))).toContain(verdict);
  });

  it('names the fate of a player who pursues', async () => {
    const { set } = await begun({ bob: 'side:pursuing' });
    await set('Car', 'crashed');
    expect((await set('Wind', 'stopped')).all).toContain(
      'The pursuit wins: Wind can run no further. Wind was stopped. Car crashed.',
    );
  });

  it('gives the pursuit no win when it is out too', async () => {
    const { set, recap } = await begun();
    await set('all', 'wrecked');
    expect(await recap()).toMatch(/Nobody is left running\..*Wind \(Alice\) was wrecked\.\nCar \(Bob\) was wrecked\./s);
  });

  it('says where everyone was when the GM calls it early', async () => {
    const { set, recap } = await begun();
    await set('Car', 'crashed');
    expect(await recap()).toMatch(/before it was decided\..*Wind \(Alice\) was in front\.\nCar \(Bob\) crashed\./s);
  });

  it('takes a verdict back when the GM brings a vehicle back', async () => {
    const { set } = await begun();
    await set('Cop', 'stopped');
    expect((await set('Cop', 'in')).all).toContain('The chase is on again.');
  });

  it('announces no escape while backup waits, and reminds the GM in private', async () => {
    const { gm, alice, set } = await begun({ reserve: true });
    const lull = await set('Cop', 'stopped');
    expect(lull.text).toContain('Still in reserve until /chase reveal: Backup.');
    expect(lull.pings).toEqual(['gm']);
    expect((await gm.click('Next turn')).text).toContain('Still in reserve: Backup.');
    expect(alice.sees()).not.toMatch(/escaped|Backup|reserve/);
    expect((await gm.click('Bring in the reserve')).all).toContain('Backup joins');
    expect((await alice.type('/chase status')).text).not.toMatch(/escaped|Nobody is pursuing/);
  });

  it('lets backup pick up a quarry that has got away from the others', async () => {
    const { gm, alice, set } = await begun({ reserve: true });
    await set('Cop', 'lost');
    await set('fleeing', 'escaped');
    expect(alice.sees()).not.toContain('Wind and Car escaped');
    await gm.click('Next turn');
    await gm.click('Bring in the reserve');
    const { text } = await alice.type('/chase status');
    expect(text).toMatch(/Wind(: -?\d+)? \(Alice, fleeing\)/);
    expect(text).not.toMatch(/escaped|Nobody is pursuing|No quarry in sight/);
  });

  it('says so when the last pursuer is removed, and reminds the GM of the reserve', async () => {
    const { gm, alice } = await begun({ reserve: true });
    expect((await gm.type('/chase remove vehicle:Cop')).text).toContain('Still in reserve');
    expect(alice.sees()).toContain('Nobody is pursuing');
    expect(alice.sees()).not.toContain('Backup');
  });

  it('counts it an escape if the GM ends it with the backup unused', async () => {
    const { gm, set } = await begun({ reserve: true });
    await set('Cop', 'stopped');
    expect((await gm.click('End')).buttons).toEqual(['Bring in the reserve', 'End the chase']);
    expect((await gm.click('End the chase')).text).toContain('Wind and Car escaped: no pursuer is left.');
  });
});

it('counts every roll of the chase in its recap, those of NPCs too', async () => {
  const { gm, user } = table.channel();
  await gm.type('/chase start');
  await user('Alice').type('/chase join skill:4');
  await gm.type('/chase add name:Cop stance:manual');
  await gm.click('Begin');
  await gm.type('/roll dice:3');
  // Driver Points and Initiative for each of the two.
  expect((await gm.type('/chase end confirm:True')).text).toContain('1 turn, 4 rolls.');
});

it('ranks a quarry that escaped while hidden first, and draws its whole way', async () => {
  const { gm, user } = table.channel();
  await gm.type('/chase start order:free finish:3 turns');
  await user('Alice').type('/chase join name:Fox speed:100 skill:4');
  await gm.type('/chase add name:Cop stance:manual speed:80 distance:50');
  await gm.click('Begin');
  await gm.type('/act hide as:Fox rolled:17 17 1 1');
  for (let turn = 0; turn < 3; turn++) await gm.type('/chase next confirm:True');
  const { text, message } = await gm.type('/chase end confirm:True');
  expect(text).toMatch(/Fox escaped: survived 3 turns\..*Fox \(Alice\) got away\.\nCop was 110 m behind/s);
  expect(message.attachments[0].description).toContain('Cop: from 50 m behind to 110 m behind.');
});

it('says the verdict once where a hazard decides the chase as a turn opens', async () => {
  const { gm, alice } = await duel(table);
  await alice.type('/chase orders hazards:bold');
  await gm.type('/chase damage vehicle:Benny modifier:20 label:blind');
  await gm.type('/chase hazard name:Cliff grade:extreme price:crash vehicle:Benny');
  await alice.type('/act done');
  await gm.type('/act done as:Van');
  const { messages } = await gm.type('/chase next');
  const posted = JSON.stringify(messages.filter(({ edited }) => !edited).map(({ embeds }) => embeds));
  expect(posted.match(/The pursuit wins/g)).toHaveLength(1);
});

it('says the verdict once, in the message that decides the chase', async () => {
  const { gm } = await duel(table);
  const { messages } = await gm.type('/chase effect vehicle:Van effect:stop');
  const posted = JSON.stringify(messages.find(({ pings }) => pings.length > 0).embeds);
  expect(posted.match(/Benny escaped/g)).toHaveLength(1);
});
