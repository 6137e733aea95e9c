import { z } from 'zod';
import type { Part } from '../../dice/check.ts';
import { id } from '../../engine/chase/kinds.ts';
import type { Chase, Person, Seat } from '../../engine/chase/model.ts';
import type { Cost, OptionChoice } from '../../engine/edition/actions.ts';
import { range, targetOption } from '../../engine/edition/define.ts';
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
  isMounted,
  MOUNTS,
  WEAPON_CLASSES,
  type Weapon,
  type WeaponName,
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

export const SHOT_OPTIONS = {
  target: targetOption,
  weapon: weaponOption,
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
} satisfies Record<string, GunnerValues>;

/** A shot as it is declared. An edition's step for shooting has these keys. */
export const shotShape = {
  person: id,
  target: id,
  weapon: weaponOption,
  rounds: z.int(),
  /** The pass that it is fired in, and the rounds fired and the targets left behind earlier in that pass. */
  pass: z.int(),
  earlierRounds: z.int(),
  extraTargets: z.int(),
};
export type Shot = z.infer<z.ZodObject<typeof shotShape>>;

/** Whose weapon a seat fires. A rigger who has jumped into a drone fires the drone's, which its autopilot keeps. */
export function bearerOf<T extends Armed>(chase: Chase<T>, { person, vehicle }: Seat<T>): Person<T> {
  if (person.vehicle === vehicle.id) return person;
  return chase.people.find((one) => one.autopilot && one.vehicle === vehicle.id) ?? person;
}

export function weaponOf(chase: Chase<Armed>, seat: Seat<Armed>, name: WeaponName): Weapon {
  return weaponNamed(bearerOf(chase, seat).stats, name);
}

const BURST = FIRE_MODES.burst;

/** Judges the weapon and the rounds of a shot. Automatic weapons fire a burst unless `rounds` says otherwise. */
export function declareShot(
  chase: Chase<Armed>,
  seat: Seat<Armed>,
  target: number,
  options: { weapon?: WeaponName | undefined; rounds?: number | undefined },
): Result<{ shot: Shot; weapon: Weapon; cost: Cost }> {
  const { person } = seat;
  const name = options.weapon ?? bearerOf(chase, seat).stats.weapon;
  if (!name) return refuse(`${person.name} has no weapon yet. Pick one in weapon, and the seat remembers it.`);
  const weapon = weaponOf(chase, seat, name);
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
    weapon: name,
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
  const name = bearerOf(chase, seat).stats.weapon;
  const most = name ? FIRE_MODES[weaponOf(chase, seat, name).weaponMode] : 0;
  const rates = [1, BURST, 2 * BURST, FIRE_MODES['full auto']].filter((rounds) => most > 1 && rounds <= most);
  const names: Record<number, string> = { 1: 'Single shot', [BURST]: 'Burst' };
  const ways = ['aimed', 'aimed twice', 'aimed three times', 'called shot'] satisfies (keyof typeof SHOT_CONDITIONS)[];
  return [
    ...rates.map((rounds) => ({
      label: `${names[rounds] ?? 'Full auto'} (${count(rounds, 'round')})`,
      options: { rounds },
    })),
    { label: 'Not aimed or called', options: { conditions: undefined } },
    ...ways.map((way) => ({ label: capital(way), options: { conditions: [way] } })),
  ];
}

/** Call this as the shot resolves: the seat remembers its weapon, and the pass its recoil. */
export function recordShot(chase: Chase<Armed>, seat: Seat<Armed>, { weapon, pass, rounds, target }: Shot): void {
  const bearer = bearerOf(chase, seat);
  bearer.stats.weapon = weapon;
  bearer.assumed = bearer.assumed.filter((key) => key !== ('weapon' satisfies keyof Armed['personStats']));
  seat.person.track.fired = { turn: chase.turn, pass, rounds, target };
}

/** The field that holds the skill for this weapon. */
export function skillKey(weapon: Weapon): 'gunnery' | 'firearms' {
  return isMounted(weapon) ? 'gunnery' : 'firearms';
}

/** The shooter's skill or, at skill 0, the attribute. `poolCap` is the edition's cap on pool dice when defaulting. */
export function shooterRating({ stats }: Person<Armed>, weapon: Weapon, poolCap: (dice: number) => number): Rating {
  const key = skillKey(weapon);
  if (stats[key] > 0) return skilled({ label: capital(key), value: stats[key] });
  const attribute = key === 'gunnery' ? 'intelligence' : 'quickness';
  const dice = { label: capital(attribute), value: stats[attribute] };
  return defaulted(dice, DEFAULTING.attribute, poolCap(dice.value));
}

const FIRST_HEAVY_CLASS = WEAPON_CLASSES.indexOf('light machine gun');

export function recoilPart(weapon: Weapon, { rounds, earlierRounds }: Pick<Shot, 'rounds' | 'earlierRounds'>): Part {
  // A single round kicks only the shot after it.
  const raw = earlierRounds + (rounds > 1 ? rounds : 0);
  const steady = weapon.weaponMount === 'fixed' || weapon.weaponMount === 'turret';
  const left = Math.max(0, (steady ? Math.floor(raw / 2) : raw) - MOUNTS[weapon.weaponMount] - weapon.recoilComp);
  const heavy = !steady && WEAPON_CLASSES.indexOf(weapon.weaponClass) >= FIRST_HEAVY_CLASS;
  return { label: 'recoil', value: heavy ? 2 * left : left };
}

/** Cover and a called shot, which count however a shot is guided. */
export function markParts({ track: { cover = 'none', calledShot } }: Person<Armed>): Part[] {
  return [
    { label: cover === 'blind' ? 'blind fire' : `${cover} cover`, value: RANGED.cover[cover] },
    { label: 'called shot', value: calledShot ? RANGED.calledShot : 0 },
  ];
}

/** The ordinary modifiers of a shot by eye, recoil and wounds among them. Pass them through `terms`. */
export function rangedParts(person: Person<Armed>, weapon: Weapon, shot: Shot, mostAim = Infinity): Part[] {
  const { sights = 'none' } = person.stats;
  const { aim = 0 } = person.track;
  return [
    { label: sights === 'laser' ? 'laser sight' : sights, value: RANGED.sights[sights] },
    { label: 'aiming', value: -Math.min(aim, mostAim) },
    { label: 'extra target', value: RANGED.extraTarget * shot.extraTargets },
    ...markParts(person),
    recoilPart(weapon, shot),
    woundPart(person.track),
  ];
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
    `Called shot ${signed(calledShot)}`,
    `Recoil: second shot +1, burst +${BURST}, full auto +1 a round`,
    `A fixed mount or turret halves recoil. A pintle takes off ${MOUNTS.pintle}, a ring ${MOUNTS.ring}`,
    'Any other heavy weapon doubles the recoil that is left',
    `Burst and full auto: +1 Power a round, +1 level for every ${BURST}`,
  ];
}
