import { afterAll, beforeAll, expect, it } from 'vitest';
import { chummerSave, DRONE, generated, row, skillsOf, VAN } from '../sheets/fixtures.ts';
import { packed } from '../sheets/packing.ts';
import { fileText, isRefusal } from './stage.ts';
import { openTable, type Table } from './table.ts';

let table: Table;
beforeAll(async () => {
  table = await openTable({ seed: 'import' });
});
afterAll(() => table.close());

const upload = (player, file, name = 'sheet.json') => player.type(`/driver import file:${name}`, { [name]: file });
const odds = async (player, options = '') => (await player.type(`/drive show:odds ${options}`)).text;

it('makes the driver and their first vehicle that is no drone active', async () => {
  const ana = table.user('Ana');
  const reply = await upload(ana, packed(`\ufeff${chummerSave()}`), 'ZOE.CHUM5LZ');

  expect(reply.private).toBe(true);
  expect(reply.text).toMatch(/Pilot Ground Craft 5 \(Wheeled\).*Roto-Drone.*Mule & Cart \(active\).*damage 2\/20/s);
  expect(await odds(ana, 'edition:sr5')).toContain('14 dice'); // skill 5, Reaction 5, Wheeled 2, rig 2
  expect(await odds(ana, 'edition:sr5 vehicle:Roto-Drone (Medium)')).toContain('10 dice'); // Aircraft 3, no specialization
});

it('updates on a second import, and keeps a repair and a corrected type', async () => {
  const ben = table.user('Ben');
  const odd = { ...DRONE, guid: 'odd', name: 'Kitbash' };
  const first = await upload(
    ben,
    chummerSave({ vehicles: { vehicle: [VAN, odd, DRONE, { ...DRONE, guid: 'twin' }] } }),
  );
  expect(first.text).toContain('pick it below: Kitbash');
  await ben.type('/garage repair name:Mule');
  await ben.type('/garage add name:Kitbash type:walker edition:sr5');

  const second = await upload(ben, chummerSave({ vehicles: { vehicle: [{ ...VAN, sensor: 5 }, odd, DRONE] } }));

  expect(second.text).toMatch(
    /^Updated.*sensor 2 → 5.*damage 0\/20.*Kitbash damage 0\/8\s+type walker.*No longer on the sheet.*\(Medium\) 2/s,
  );
  expect((await ben.type('/garage list')).text).toContain('Garage: 4');
  expect((await ben.type('/driver list')).text).toContain('Drivers: 1');
});

it('keeps the same model apart for two characters', async () => {
  const cy = table.user('Cy');
  for (const street_name of ['Torque', 'Clutch', 'Torque']) await upload(cy, generated({ street_name }));

  expect((await cy.type('/garage list')).text).toContain('Garage: 4');
  expect(await odds(cy)).toMatch(/Torque in Yamaha Rapier\n.*Bike 6/s);
  await cy.type('/driver use name:Clutch');
  expect(await odds(cy)).toContain('Clutch in Yamaha Rapier 2');
});

it('changes skill with the vehicle when a rigger jumps into a drone', async () => {
  const { gm, user } = table.channel();
  const dee = user('Dee');
  await upload(dee, generated());
  await gm.type('/chase start order:free');
  await dee.click('Join');
  await dee.type('/chase join vehicle:Roto-Drone');
  await gm.type('/chase add name:Van stance:manual');
  await gm.type('/chase next');
  expect(await odds(dee)).toContain('Bike 6');

  await dee.type('/act jump target:Roto-Drone');

  expect((await dee.type('/chase status vehicle:Torque')).text).toContain('skill 2,');
});

it('touches nothing when it refuses', async () => {
  const eve = table.user('Eve');
  await upload(eve, generated());
  const saved = async () => [(await eve.type('/driver show')).text, (await eve.type('/garage list')).text];
  const before = await saved();
  const fleet = (length) => generated({ karmaPool: 9, street_name: 'Fleet', vehicles: Array(length).fill(row('Cab')) });

  for (const [file, cause] of [
    [generated({ karmaPool: 9 }).slice(0, -40), /cut short/],
    [Buffer.alloc(10 * 2 ** 20 + 1, ' '), /10 MiB/],
    [fleet(198), /at most 200 saved vehicles/],
    [fleet(500), /at most 200 saved vehicles/],
  ]) {
    const reply = await upload(eve, file);
    expect(isRefusal(reply.message) && reply.text).toMatch(cause);
  }
  expect(await saved()).toEqual(before);
});

it('fits a full garage of long, marked-up names into its replies', async () => {
  const fay = table.user('Fay');
  const name = `@everyone **${'_'.repeat(40)}${'x'.repeat(40)}`;
  const reply = await upload(fay, generated({ street_name: name, drones: [], vehicles: Array(200).fill(row(name)) }));

  expect(reply.pings).toEqual([]);
  expect(fileText(table, reply)).toMatch(/x 200 damage.*cut to 64 characters/s);
  expect(
    fileText(table, await fay.type('/garage list'))
      .trim()
      .split('\n'),
  ).toHaveLength(200);
});

it('answers its own channel while a file is still on its way', async () => {
  const { user } = table.channel();
  const importing = upload(user('Gil'), chummerSave({ mugshots: { mugshot: 'QUJD'.repeat(2_600_000) } }));
  const seen = (text) => user('Gil').sees().includes(text);
  const driving = user('Hal').type('/drive skill:4 handling:3');

  await expect.poll(() => seen('Driving Test'), { interval: 1, timeout: 10_000 }).toBe(true);
  expect(seen('Imported')).toBe(false);
  await Promise.all([importing, driving]);
  expect(seen('Imported Zoë')).toBe(true);
});

it('follows a vehicle that has been renamed or damaged on the sheet', async () => {
  const ida = table.user('Ida');
  await upload(ida, chummerSave());
  await upload(
    ida,
    chummerSave({ vehicles: { vehicle: [{ ...VAN, vehiclename: 'Ox', physicalcmfilled: 5 }, DRONE] } }),
  );

  expect((await ida.type('/garage list')).text).toMatch(/Garage: 2.*Ox \(SR5, active\): damage 5/s);
});

it('keeps what the player changed by hand, takes what changed on the sheet, and says which is which', async () => {
  const jo = table.user('Jo');
  const second = { ...VAN, guid: 'van-2', vehiclename: 'Spare' };
  const sheet = (craft, van) =>
    chummerSave({ ...skillsOf(['Pilot Ground Craft', craft]), vehicles: { vehicle: [van, second] } });
  await upload(jo, sheet(4, VAN));
  await jo.type('/driver save name:Zoë reaction:7 stats:low-light skills:Pilot Walker 2 edition:sr5');
  await jo.type('/garage add name:Mule & Cart armor:18 edition:sr5');
  await jo.type('/driver use name:Zoë vehicle:Spare');

  const { text } = await upload(jo, sheet(6, { ...VAN, body: 17 }));

  expect(text).toMatch(/What changed.*Pilot Ground Craft 4 → 6.*Mule & Cart: body 16 → 17.*Kept as you set it/s);
  expect(text).toMatch(
    /Kept as.*reaction 7 \(the sheet has 5\), low-light on.*Pilot Walker 2.*armor 18 \(the sheet has 15\)/s,
  );
  expect(await odds(jo, 'edition:sr5')).toMatch(/Zoë in Spare.*15 dice/s); // skill 6, Reaction 7, rig 2
  expect((await upload(jo, sheet(6, { ...VAN, body: 17 }))).text).toMatch(/What changed\s+- Nothing.*reaction 7/s);
});

it('asks what kind a vehicle is where the sheet does not show, and lets nobody drive it as a car meanwhile', async () => {
  const kim = table.user('Kim');
  const odd = (guid) => ({ ...DRONE, guid, name: 'Whatsit' });
  const file = chummerSave({ vehicles: { vehicle: [odd('one'), odd('two')] } });
  const reply = await upload(kim, file);
  expect(await odds(kim, 'edition:sr5 vehicle:Whatsit')).toMatch(/what kind of vehicle Whatsit is/);
  expect(reply.message.components).toHaveLength(1);

  await kim.select('What kind is Whatsit?', 'Submarine', reply);
  await kim.select('What kind is Whatsit?', 'Helicopter', reply);

  expect(await odds(kim, 'edition:sr5 vehicle:Whatsit 2')).toContain('Pilot Aircraft 3');
  expect((await kim.type('/garage show name:Whatsit')).text).toMatch(/Known as Rotary Wing$/m);
  expect((await upload(kim, file)).message.components ?? []).toEqual([]);
});

it('names a specialization that can never count, as one in another language cannot', async () => {
  const skills = skillsOf(['Pilot Ground Craft', 4, 'Radfahrzeuge', 'Wheeled'], ['Pilot Watercraft', 2, 'Sail']);
  const { text } = await upload(table.user('Lou'), chummerSave(skills));

  expect(text.match(/\(\w+\) covers .*?\./g)).toEqual(['(Radfahrzeuge) covers none of your vehicles.']);
});

it("gives a character with no vehicle none of another's", async () => {
  const max = table.user('Max');
  await upload(max, generated());
  await upload(max, generated({ street_name: 'Walker', vehicles: [], drones: [] }));

  expect(await odds(max)).toContain('Give handling');
});
