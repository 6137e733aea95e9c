import * as z from 'zod';
import { addParts, type Part } from '../../dice/check.ts';
import { noteGiven } from '../../engine/chase/assumed.ts';
import { id } from '../../engine/chase/kinds.ts';
import type { Chase, Person, Seat } from '../../engine/chase/model.ts';
import { isOverridden } from '../../engine/chase/overrides.ts';
import { type Cost, gunVariants, type OptionChoice } from '../../engine/edition/actions.ts';
import { gunOption, range, targetOption } from '../../engine/edition/define.ts';
import { poolOption } from '../../engine/play/rolls.ts';
import { type Result, refuse, refused } from '../../refusal.ts';
import { capital, count, signed } from '../../words.ts';
import { DEFAULTING, defaulted, type Rating, skilled } from '../defaulting.ts';
import { costWithAim } from './aiming.ts';
import { type DamageCode, shiftLevel, woundPart } from './monitor.ts';
import {
  type Armed,
  FIRE_MODES,
  type GunnerValues,
  type Held,
  isMounted,
  MOUNTS,
  WEAPON_CLASSES,
  type Weapon,
  weaponNamed,
  weaponOption,
} from './weapons.ts';

/** The ordinary ranged modifiers, the same in SR2 and SR3. */
const RANGED = {
  sights: { none: 0, laser: -1, smartlink: -2 },
  cover: { none: 0, partial: 4, blind: 8 },
  calledShot: 4,
  extraTarget: 2,
} as const;

export const TIRE_PART: Part = { label: 'at a tire', value: RANGED.calledShot };

export const SHOT_OPTIONS = {
  target: targetOption,
  weapon: weaponOption,
  gun: gunOption,
  rounds: range(1, FIRE_MODES['full auto']),
  pool: poolOption,
};

export const SHOT_CONDITIONS = {
  smartlink: { sights: 'smartlink' },
  'laser sight': { sights: 'laser' },
  aimed: { aim: 1 },
  'aimed twice': { aim: 2 },
  'aimed three times': { aim: 3 },
  'partial cover': { cover: 'partial' },
  'blind fire': { cover: 'blind' },
  'called shot': { calledShot: true },
  'at a tire': { atTire: true },
} satisfies Record<string, GunnerValues>;

/** A shot as it is declared. An edition's step for shooting has these keys. */
export const shotShape = {
  person: id,
  target: id,
  weapon: weaponOption,
  /** The place of a custom weapon among the guns from a sheet. */
  gun: z.int().optional(),
  rounds: z.int(),
  /** The pass that it is fired in, and the rounds fired and the targets left behind earlier in that pass. */
  pass: z.int(),
  earlierRounds: z.int(),
  extraTargets: z.int(),
};
export type Shot = z.infer<z.ZodObject<typeof shotShape>>;

export function shotStep(shot: Shot): Shot & { kind: 'shoot' } {
  const { person, target, weapon, gun, rounds, pass, earlierRounds, extraTargets } = shot;
  return { kind: 'shoot', person, target, weapon, gun, rounds, pass, earlierRounds, extraTargets };
}

/** Whose weapon a seat fires. A rigger who has jumped into a drone fires the drone's, which its autopilot keeps. */
export function bearerOf<T extends Armed>(chase: Chase<T>, { person, vehicle }: Seat<T>): Person<T> {
  if (person.vehicle === vehicle.id) return person;
  return chase.people.find((one) => one.autopilot && one.vehicle === vehicle.id) ?? person;
}

type Choice = Pick<Shot, 'weapon' | 'gun'>;

/** The seat's own stats describe the first gun from a sheet. Its sights are on no other weapon. */
export function weaponOf(chase: Chase<Armed>, seat: Seat<Armed>, { weapon, gun = 0 }: Choice): Held {
  const { stats } = bearerOf(chase, seat);
  const usual = weaponNamed(stats, weapon);
  const first = stats.guns?.[0];
  if (!first) return usual;
  const listed = weapon === 'custom' ? stats.guns?.[gun] : undefined;
  if (listed === first) return first.weaponClass === usual.weaponClass ? { ...usual, name: first.name } : usual;
  const held: Held = listed ?? { ...usual, sights: stats.sights === first.sights ? 'none' : stats.sights };
  const byCondition = isOverridden(chase, 'sights' satisfies keyof Armed['personStats'], seat.person.id);
  return byCondition ? { ...held, sights: undefined } : held;
}

export function gunNames(chase: Chase<Armed>, seat: Seat<Armed>): string[] {
  return bearerOf(chase, seat).stats.guns?.map(({ name }) => name) ?? [];
}

/** The weapon that is named, else the one in hand. The name of a class picks the seat's own gun of that class. */
export function chosenWeapon(
  chase: Chase<Armed>,
  seat: Seat<Armed>,
  { weapon, gun }: Partial<Choice> = {},
): Choice | undefined {
  const { stats, track } = bearerOf(chase, seat);
  const place = gun ?? stats.guns?.findIndex(({ weaponClass }) => weaponClass === weapon) ?? -1;
  if (stats.guns?.[place]) return { weapon: 'custom', gun: place };
  if (weapon) return { weapon };
  return stats.weapon && { weapon: stats.weapon, gun: stats.weapon === 'custom' ? track.gun : undefined };
}

const BURST = FIRE_MODES.burst;

/** Judges the weapon and the rounds of a shot. Automatic weapons fire a burst unless `rounds` says otherwise. */
export function declareShot(
  chase: Chase<Armed>,
  seat: Seat<Armed>,
  target: number,
  options: Partial<Choice> & { rounds?: number | undefined },
): Result<{ shot: Shot; weapon: Held; cost: Cost }> {
  const { person } = seat;
  const choice = chosenWeapon(chase, seat, options);
  if (!choice) return refuse(`${person.name} has no weapon yet. Pick one in weapon, and the seat remembers it.`);
  const weapon = weaponOf(chase, seat, choice);
  const name = weapon.name ?? choice.weapon;
  const most = FIRE_MODES[weapon.weaponMode];
  const rounds = options.rounds ?? Math.min(most, BURST);
  if (rounds > most) return refuse(`The ${name} fires at most ${most} at a time (${weapon.weaponMode}). Lower rounds.`);
  if (rounds > 1 && rounds < BURST) return refuse(`A burst is ${BURST} rounds. Give 1 or ${BURST} in rounds.`);
  const { fired } = person.track;
  const earlier = person.half && fired?.turn === chase.turn && fired.pass === person.acted ? fired : undefined;
  if (earlier && weapon.weaponMode === 'single shot') {
    return refuse(`The ${name} fires only once in a pass. Pick another weapon, or use /act pass.`);
  }
  const shot = {
    person: person.id,
    target,
    weapon: choice.weapon,
    gun: choice.gun,
    rounds,
    pass: person.acted,
    earlierRounds: earlier?.rounds ?? 0,
    extraTargets: earlier && earlier.target !== target ? 1 : 0,
  };
  const cost = costWithAim(chase, person, isMounted(weapon) || rounds > BURST ? 'complex' : 'simple');
  return refused(cost) ? cost : { shot, weapon, cost };
}

/** What the private panel offers for a shot with the weapon in hand: its rates of fire, aiming and a called shot. */
export function shotVariants(chase: Chase<Armed>, seat: Seat<Armed>): OptionChoice['variants'] {
  const choice = chosenWeapon(chase, seat);
  const most = choice ? FIRE_MODES[weaponOf(chase, seat, choice).weaponMode] : 0;
  const rates = [1, BURST, 2 * BURST, FIRE_MODES['full auto']].filter((rounds) => most > 1 && rounds <= most);
  const names: Record<number, string> = { 1: 'Single shot', [BURST]: 'Burst' };
  const ways = [
    'aimed',
    'aimed twice',
    'aimed three times',
    'called shot',
    'at a tire',
  ] satisfies (keyof typeof SHOT_CONDITIONS)[];
  return [
    ...gunVariants(gunNames(chase, seat)),
    ...rates.map((rounds) => ({
      label: `${names[rounds] ?? 'Full auto'} (${count(rounds, 'round')})`,
      options: { rounds },
    })),
    { label: 'Not aimed or called', options: { conditions: undefined } },
    ...ways.map((way) => ({ label: capital(way), options: { conditions: [way] } })),
  ];
}

/** Call this as the shot resolves: the seat remembers its weapon, and the pass its recoil. */
export function recordShot(chase: Chase<Armed>, seat: Seat<Armed>, { weapon, gun, pass, rounds, target }: Shot): void {
  const bearer = bearerOf(chase, seat);
  bearer.stats.weapon = weapon;
  noteGiven(bearer, 'weapon' satisfies keyof Armed['personStats']);
  bearer.track.gun = gun;
  seat.person.track.fired = { turn: chase.turn, pass, rounds, target };
}

/** The field that holds the skill for this weapon. */
export function skillKey(weapon: Weapon): 'gunnery' | 'firearms' {
  return isMounted(weapon) ? 'gunnery' : 'firearms';
}

/** The fields that a shot rests on. A weapon that was named for it is not the seat's own, which may be assumed. */
export function shotFields(
  { stats }: Person<Armed>,
  weapon: Weapon,
  shot: Choice,
): ('gunnery' | 'firearms' | 'weapon')[] {
  return shot.weapon === stats.weapon ? [skillKey(weapon), 'weapon'] : [skillKey(weapon)];
}

/** The shooter's skill or, at skill 0, the attribute. `poolCap` is the edition's cap on pool dice when defaulting. */
export function shooterRating({ stats }: Person<Armed>, weapon: Held, poolCap: (dice: number) => number): Rating {
  const key = skillKey(weapon);
  const value = weapon.firearms ?? stats[key];
  if (value > 0) return skilled({ label: key === 'gunnery' ? 'Gunnery' : 'Firearms', value });
  const attribute = key === 'gunnery' ? 'intelligence' : 'quickness';
  const dice = { label: capital(attribute), value: stats[attribute] };
  return defaulted(dice, DEFAULTING.attribute, poolCap(dice.value));
}

const FIRST_HEAVY_CLASS = WEAPON_CLASSES.indexOf('light machine gun');

export function recoilPart(weapon: Weapon, { rounds, earlierRounds }: Pick<Shot, 'rounds' | 'earlierRounds'>): Part {
  // A single round kicks only the shot after it.
  const raw = earlierRounds + (rounds > 1 ? rounds : 0);
  if (raw === 0) return { label: 'recoil', value: 0 };
  const steady = weapon.weaponMount === 'fixed' || weapon.weaponMount === 'turret';
  const left = Math.max(0, (steady ? Math.floor(raw / 2) : raw) - MOUNTS[weapon.weaponMount] - weapon.recoilComp);
  const heavy = !steady && WEAPON_CLASSES.indexOf(weapon.weaponClass) >= FIRST_HEAVY_CLASS;
  return { label: 'recoil', value: heavy ? 2 * left : left };
}

/** Cover and a called shot, which count however a shot is guided. */
export function markParts({ track: { cover = 'none', calledShot, atTire } }: Person<Armed>): Part[] {
  const parts: Part[] = [];
  if (cover !== 'none')
    parts.push({ label: cover === 'blind' ? 'blind fire' : `${cover} cover`, value: RANGED.cover[cover] });
  if (calledShot) parts.push({ label: 'called shot', value: RANGED.calledShot });
  if (atTire) parts.push(TIRE_PART);
  return parts;
}

export function sightsPart({ stats }: Person<Armed>, weapon: Held): Part {
  const sights = weapon.sights ?? stats.sights ?? 'none';
  return { label: sights === 'laser' ? 'laser sight' : sights, value: RANGED.sights[sights] };
}

/** Adds the ordinary modifiers of a shot by eye to a target number, recoil and wounds among them. */
export function addRangedParts(
  target: Part[],
  person: Person<Armed>,
  weapon: Held,
  shot: Shot,
  mostAim?: number,
): Part[] {
  const { aim = 0 } = person.track;
  addParts(
    target,
    sightsPart(person, weapon),
    aim > 0 && { label: 'aiming', value: 0 - Math.min(aim, mostAim ?? aim) },
    { label: 'extra target', value: RANGED.extraTarget * shot.extraTargets },
  );
  for (const part of markParts(person)) target.push(part);
  return addParts(target, recoilPart(weapon, shot), woundPart(person.track));
}

/** Burst and full auto add 1 Power a round, and a level for every 3 full rounds. */
export function shotCode({ weaponPower, weaponLevel }: Weapon, rounds: number): DamageCode {
  return {
    power: weaponPower + (rounds > 1 ? rounds : 0),
    level: shiftLevel(weaponLevel, Math.floor(rounds / BURST)),
  };
}

/** The ordinary modifiers as lines for `/rules`. */
export function rangedLines(): string[] {
  const { sights, cover, calledShot, extraTarget } = RANGED;
  return [
    `Smartlink ${signed(sights.smartlink)} or laser sight ${signed(sights.laser)}`,
    'Aiming -1 for each Simple Action given up just before the shot',
    `Second target in a pass ${signed(extraTarget)}`,
    `Partial cover ${signed(cover.partial)}, blind fire ${signed(cover.blind)}`,
    `Called shot ${signed(calledShot)}. At a tire, any hit flattens it (Wheelman's ruling)`,
    `Recoil: second shot +1, burst +${BURST}, full auto +1 a round`,
    `A fixed mount or turret halves recoil. A pintle takes off ${MOUNTS.pintle}, a ring ${MOUNTS.ring}`,
    'Any other heavy weapon doubles the recoil that is left',
    `Burst and full auto: +1 Power a round, +1 level for every ${BURST}`,
  ];
}
