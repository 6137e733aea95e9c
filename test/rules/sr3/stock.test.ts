import { expect, it } from 'vitest';
import { lobby } from './scenes.ts';

// Class, Handling, Speed, Accel, Body, Armor, Signature, Autonav or Pilot, and Sensor.
it.each([
  ['Chrysler-Nissan Jackrabbit', 'car 3/8 90 6 3 0 4 1 0'],
  ['Ford Americar', 'car 4/8 105 8 3 0 2 2 1'],
  ['Toyota Elite', 'car 4/8 120 12 3 0 2 4 1'],
  ['Toyota Gopher', 'car 4/4 105 7 4 0 2 2 0'],
  ['Chrysler-Nissan Patrol-1', 'car 4/8 180 12 3 2 1 3 0'],
  ['Eurocar Westwind 2000', 'sports-car 3/8 210 10 3 0 2 3 1'],
  ['Eurocar Westwind 2000 Turbo', 'sports-car 3/8 240 14 3 0 1 3 1'],
  ['Saab Dynamit 778 TI', 'sports-car 4/8 250 15 3 0 1 3 1'],
  ['Mitsubishi Nightsky', 'van 4/8 120 8 4 2 2 4 1'],
  ['GMC Bulldog Step-Van', 'van 4/8 85 4 4 2 2 2 0'],
  ['Ford-Canada Bison', 'van 4/3 135 6 4 4 2 3 1'],
  ['Ares Roadmaster', 'heavy-truck 4/10 90 3 5 0 2 2 0'],
  ['Ares Citymaster', 'heavy-truck 5/11 120 3 5 10 1 3 0'],
  ['Conestoga Trailblazer', 'tractor-trailer 4/8 90 3 5 0 2 2 0'],
  ['Dodge Scoot', 'motorcycle 3/4 60 3 2 0 5 0 0'],
  ['Harley-Davidson Scorpion', 'motorcycle 4/5 120 6 2 1 2 2 0'],
  ['Yamaha Rapier', 'motorcycle 3/6 195 10 2 0 2 1 0'],
  ['GMC Beachcraft Patroller', 'hovercraft 4 165 9 4 6 1 2 0'],
  ['Samuvani-Criscraft Otter', 'motorboat 4 45 6 5 0 3 2 1'],
  ['Cessna C750', 'small-airplane 5 135/340 22 6 0 4 2 1'],
  ['Hughes WK-2 Stallion', 'helicopter 5 190 14 4 0 3 3 1'],
  ['Northrup Wasp', 'helicopter 3 130 15 3 0 3 0 2'],
  ['GMC Banshee', 'lav 6 250/1000 50 6 18 5 2 7'],
  ['GM-Nissan Doberman', 'tracked 3/5 70 8 2 6 2 2 1'],
  ['GAZ-Niki Snooper', 'tracked 4/3 75 3 1 0 8 1 1'],
  ['Steel Lynx', 'car 4/6 80 6 2 9 6 2 1'],
  ['Generic surveillance drone', 'helicopter 3 70 9 1 0 5 2 1'],
  ['MCT-Nissan Roto-Drone', 'helicopter 4 70 6 2 0 4 1 1'],
  ['Lone Star Strato-9', 'helicopter 3 100 9 2 0 4 2 5'],
  ['CyberSpace Designs Dalmatian', 'lav 3 105 8 2 0 6 2 1'],
])('seats the %s as %s (SR3 pp. 307-312, Rigger 3 pp. 164-176)', (stock, row) => {
  const { stats } = lobby().add('Car', 'fleeing', { stock }).vehicle('Car');
  const pair = (...figures) => figures.filter((figure) => figure !== undefined).join('/');
  const { type, accel, body, armor, signature, autonav, pilot, sensor } = stats;
  const pairs = [pair(stats.handling, stats.offRoadHandling), pair(stats.stallSpeed, stats.topSpeed)];
  expect([type, ...pairs, accel, body, armor, signature, autonav + pilot, sensor].join(' ')).toBe(row);
});
