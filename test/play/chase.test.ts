import { afterAll, describe, expect, it } from 'vitest';
import { duel, fileText } from './stage.ts';
import { openTable } from './table.ts';

const table = await openTable({ seed: 'chase' });
afterAll(() => table.close());

const refusal = (text) => ({ private: true, text: expect.stringContaining(text) });

async function scored(start, vehicles) {
  const { gm } = table.channel();
  await gm.type(`/chase start ${start}`);
  for (const [name, options] of Object.entries(vehicles))
    await gm.type(`/chase add name:${name} stance:manual ${options.add}`);
  await gm.type('/chase next');
  for (const [name, { points }] of Object.entries(vehicles))
    await gm.type(`/chase set vehicle:${name} field:driver-points value:${points}`);
  return { gm, board: (await gm.type('/chase status')).text };
}

describe('the leaderboard (SR3 pp. 138-141)', () => {
  it('reads 20 to 19 for the sports car and the helicopter, and the gap closes to 70', async () => {
    const { gm, board } = await scored('terrain:tight', {
      Car: { add: 'side:fleeing type:sports-car top-speed:210 speed:160 skill:4', points: 11 },
      Heli: { add: 'side:pursuing type:helicopter top-speed:190 speed:190 skill:6 distance:100', points: 5 },
    });
    expect(board).toContain('Vehicle + Terrain + Speed + Driver\nCar: 20 = 3 -10 +16 +11\nHeli: 19 = 5 -10 +19 +5');
    expect(board).toMatch(/1\. Car .*\n160 m\/turn.*\nTN -2/);
    expect(board).toMatch(/2\. Heli .*\n.*100 m behind\nTN \+2 \(\+3 to relocate\)/);
    const next = await gm.type('/chase next');
    expect(next.text).toMatch(/Turn 2[\s\S]*70 m behind/);
  });

  it('reads 11 to 21 for the pickup and the drone, each in its own terrain', async () => {
    const { gm, board } = await scored('terrain:tight', {
      Pickup: { add: 'side:fleeing type:pickup speed:80 skill:5 handling:3 rig:1', points: 13 },
      Drone: { add: 'side:pursuing type:lav speed:60 terrain:open stats:pilot=4', points: 5 },
    });
    expect(board).toMatch(/Drone \(autopilot[\s\S]*\nDrone: 21 = .*\nPickup: 11 = /);
    expect((await gm.type('/act accelerate as:Pickup show:odds')).text).toContain('5 dice vs TN 6');
    expect((await gm.type('/act accelerate as:Drone show:odds')).text).toContain('4 dice vs TN 2'); // 4 - 2 - 1, raised to 2
  });

  it('yields all four parts for four vehicles from one command a turn', async () => {
    const { gm } = table.channel();
    await gm.type('/chase start mode:race');
    await gm.type('/chase add vehicle:Ford Americar count:4 stance:manual');
    for (const turn of [1, 2, 3]) {
      const { text } = await gm.type('/chase next');
      expect(text).toContain(`Turn ${turn}`);
      const rows = [...text.matchAll(/ (-?\d+) = (\S+) (\S+) (\S+) (\S+) · TN/g)];
      expect(rows).toHaveLength(4);
      for (const [, total, ...parts] of rows)
        expect(parts.reduce((sum, part) => sum + Number(part), 0)).toBe(Number(total));
    }
    expect((await gm.click('Rolls')).text.match(/Driver Points/g)).toHaveLength(4);
  });

  it('is edited as the turn goes on', async () => {
    const { alice } = await duel(table);
    const { text, messages } = await alice.type('/act brake to:99 modifier:-20');
    expect(text).toContain('Alice slows to 99 m/turn');
    expect(messages.at(-1).embeds[0]).toMatchObject({
      title: 'Turn 1',
      description: expect.stringContaining('99 m/turn'),
    });
  });
});

describe('taking turns', () => {
  it('pings whoever is up, pass by pass, and then hands over to the GM', async () => {
    const { gm, alice, ping } = await duel(table);
    expect(ping.pings).toEqual(['Alice']);
    expect((await alice.type('/act other note:I lean on the horn')).text).toMatch(
      /Van .* is up[\s\S]*I lean on the horn/,
    );
    expect((await gm.type('/act pass')).pings).toEqual(['Alice']);
    const last = await alice.click('Done');
    expect(last.text).toContain('Turn 1 is played out');
    expect((await gm.click('Next turn', last)).text).toContain('Turn 2');
  });

  it('refuses what is out of turn or not yours, but shows odds at any time', async () => {
    const { gm, alice, user, ping, status } = await duel(table);
    await user('Bob').type('/chase join name:Bike side:pursuing');
    await gm.type('/chase set vehicle:Bike field:initiative value:1');
    const before = await status();
    expect(await user('Bob').type('/act accelerate')).toMatchObject(refusal('Waiting on Alice'));
    expect(await user('Bob').type('/act accelerate as:Benny')).toMatchObject(refusal('not yours to control'));
    expect(await user('Bob').click('Done', ping)).toMatchObject(refusal('not yours to control'));
    expect(await user('Eve').type('/act pass')).toMatchObject(refusal('/chase join'));
    expect(await alice.type('/act accelerate rolled:5 5 5 5')).toMatchObject(refusal('only a GM may use rolled'));
    expect(await alice.type('/act accelerate as:Van show:odds')).toMatchObject(refusal('not yours to control'));
    for (const line of [
      'next',
      'undo',
      'end',
      'skip',
      'add',
      'remove vehicle:Van',
      'set field:speed value:1 vehicle:Van',
    ]) {
      expect(await alice.type(`/chase ${line}`)).toMatchObject(refusal('Only a GM'));
    }
    expect((await user('Bob').type('/act position show:odds')).text).toContain('3 dice vs TN 4');
    expect(await status()).toBe(before);
  });

  it('asks before a player loses actions to the next turn', async () => {
    const { gm } = await duel(table);
    expect(await gm.type('/chase next')).toMatchObject(refusal('Still to act this turn: Alice'));
    expect((await gm.click('Next turn anyway')).text).toContain('Turn 2');
  });

  it('acts once on a double click', async () => {
    const { alice, ping } = await duel(table, { start: 'order:free' });
    const clicks = await Promise.all([alice.click('Alice: Position', ping), alice.click('Alice: Position', ping)]);
    expect(clicks.map((click) => click.private).sort()).toEqual([false, true]);
    expect(clicks.find((click) => click.private).text).toContain('out of date');
  });

  it("costs the driver's action to /drive from a seat, and nothing as a loose test", async () => {
    const { alice, status } = await duel(table);
    expect((await alice.type('/drive handling:6')).text).toContain('4 dice vs TN 6');
    expect(await status()).toMatch(/Alice: 2 actions left/);
    expect((await alice.type('/drive skill:6 conditions:bad weather')).text).toContain('6 dice vs TN 8'); // combat +2
    expect(await status()).toMatch(/Van .* is up/);
    expect((await alice.type('/drive show:odds')).text).toContain('4 dice vs TN 6');
  });
});

describe('a ram, a Crash Test and the ending', () => {
  it('stops for a rigger to choose pool dice, then plays on to the recap', async () => {
    const { gm, alice } = await duel(table, { alice: 'rig:1 reaction:4 body:1' });
    await gm.type('/chase set vehicle:Van field:speed value:130');
    await gm.type('/chase set vehicle:Van field:body value:30'); // It shrugs off its own ram.
    await alice.type('/chase orders resist-pool:none');
    await alice.type('/act pass');
    const ram = await gm.type('/act ram rolled:5 1 1'); // Handling 4, overspeed +1
    expect(await gm.inFull(ram)).toContain('difference of 30 m/turn: 3M');
    expect(ram.text).toContain('Van rams Benny: Moderate damage (3 of 10).');
    expect(ram.text).toMatch(/Crash Test.*waiting on Alice/);
    expect(ram.buttons).toContain('Roll · 52%'); // 4 dice vs Handling 4 + damage 2
    expect(await gm.type('/chase next')).toMatchObject(refusal('Waiting on Alice'));

    const crash = await gm.type('/act answer pool:2 rolled:1 2 3 4 5 5');
    expect(crash.text).toContain('6 dice vs TN 6');
    expect(await gm.inFull(crash)).toContain('impact 10S');
    expect(crash.text).toContain('The pursuit wins');
    expect(await alice.click('End', crash)).toMatchObject(refusal('Only a GM'));
    expect(await gm.click('End', crash)).toMatchObject(refusal('cannot be undone'));
    expect((await gm.click('End the chase')).text).toMatch(/Recap[\s\S]*Benny \(Alice\) crashed/);
    expect(await gm.click('End', crash)).toMatchObject(refusal('has ended'));
    expect(fileText(table, await alice.type('/chase log'))).toContain('Roll: 5 5 4 3 2 1 (entered)');
    expect((await gm.type('/chase start')).text).toContain('Lobby');
  });

  it('ends when the last pursuer gives up', async () => {
    const { gm } = await duel(table);
    expect((await gm.type('/chase leave as:Van')).text).toContain('Benny escaped');
  });

  it('never starts a chase over a live one', async () => {
    const { gm, status } = await duel(table);
    expect(await gm.type('/chase start')).toMatchObject(refusal('/chase end'));
    expect(await status()).toContain('Benny');
  });
});

describe('the last word of the GM', () => {
  it('takes back a turn exactly, says so, and makes older buttons stale', async () => {
    const { gm, alice, ping, status } = await duel(table);
    const before = await status();
    await gm.type('/chase next confirm:True');
    expect(await gm.type('/chase undo')).toMatchObject({
      private: false,
      text: expect.stringContaining('undoes: Next turn'),
    });
    expect(await status()).toBe(before);
    expect(await alice.click('Position', ping)).toMatchObject(refusal('out of date'));
    expect((await alice.click('Position')).text).toContain('SR3 p. 142');
  });

  it('gives lasting modifiers and damage', async () => {
    const { gm, alice } = await duel(table);
    await gm.type('/chase damage vehicle:Benny modifier:2 label:oil slick');
    await gm.type('/chase damage vehicle:Alice level:Light');
    await gm.type('/chase damage vehicle:Benny boxes:1');
    expect((await alice.type('/act position show:odds')).text).toContain(
      'Handling 4, vehicle damage +1, wounds +1, oil slick +2',
    );
    await gm.type('/chase damage vehicle:Benny modifier:0 label:Oil Slick');
    expect((await alice.type('/act position show:odds')).text).toContain('4 dice vs TN 6');
  });

  it('shares the chase with an appointed GM, and with the GM role', async () => {
    const { gm, user } = await duel(table);
    const [bob, carol] = [user('Bob'), user('Carol')];
    await gm.type('/chase gm user:@Bob');
    expect((await bob.type('/chase skip')).text).toContain('Skipped: Alice');
    carol.account.roles.push(table.discord.guild.role('Referee'));
    await gm.type('/settings gm-role:@Referee scope:channel');
    expect((await carol.type('/chase undo')).text).toContain('undoes: skip');
  });

  it.each(['armor=6, willpower=4', 'Armor: 6; Willpower: 4', 'armor 6 willpower 4', ' armor = 6 ,willpower=4,'])(
    'reads stats:%s',
    async (stats) => {
      const { gm } = table.channel();
      await gm.type('/chase start');
      await gm.raw('chase add', { name: 'Van', stats });
      const { text } = await gm.type('/chase status vehicle:Van');
      expect(text).toMatch(/ armor 6,[\s\S]*willpower 4,/);
    },
  );
});

describe('state', () => {
  it('keeps a channel, its thread and a forum post apart', async () => {
    const rooms = [table.general, table.thread, table.post];
    const chases = [];
    for (const room of rooms) chases.push(await duel(table, { room }));
    await chases[1].gm.type('/chase set vehicle:Benny field:speed value:77');
    await chases[2].gm.type('/chase end confirm:True');
    const boards = await Promise.all(chases.map(({ status }) => status()));
    expect(boards.map((board) => board.includes('77 m/turn'))).toEqual([false, true, false]);
    expect(boards.map((board) => board.includes('Turn 1'))).toEqual([true, true, false]);
  });

  it('is as it was left after a restart, buttons included', async () => {
    const { alice, ping, status } = await duel(table, { start: 'terrain:restricted' });
    const before = await status();
    await table.restart();
    expect(await status()).toBe(before);
    const { text, all } = await alice.click('Position', ping);
    expect(text).toContain('4 dice vs TN 5');
    expect(all).toContain('Turn 1');
  });
});

describe('/settings', () => {
  it('switches the ruleset and single rules for new chases only', async () => {
    const room = table.channel();
    const tn = async () =>
      /vs TN (\d+)/.exec((await room.gm.type('/drive skill:3 handling:8 rig:2 conditions:combat')).text)[1];
    expect(await tn()).toBe('6'); // 8 + 2 - 2 × VCR
    expect(await room.user('Alice').type('/settings ruleset:book')).toMatchObject(refusal('Manage Server'));
    await room.gm.type('/settings ruleset:book scope:channel');
    expect(await tn()).toBe('8');
    await room.gm.type('/settings rule:driving-vcr-combat value:standard scope:channel');
    expect(await tn()).toBe('6');
    await room.gm.type('/chase start');
    await room.gm.type('/settings rule:driving-vcr-combat value:default scope:channel');
    expect(await tn()).toBe('6');
    await room.gm.type('/chase end confirm:True');
    expect(await tn()).toBe('8');
  });

  it('takes the edition from the option, the channel, then the server', async () => {
    const own = await openTable();
    const page = async (gm, more = '') => /SR\d/.exec((await gm.type(`/roll dice:3 ${more}`)).text)[0];
    await own.gm.type('/settings edition:sr5');
    await own.gm.type('/settings edition:sr2 scope:channel');
    const elsewhere = own.channel().gm;
    expect([
      await page(elsewhere),
      await page(own.gm),
      await page(own.thread.gm),
      await page(own.gm, 'edition:sr3'),
    ]).toEqual(['SR5', 'SR2', 'SR2', 'SR3']);
    await own.close();
  });
});
