/** A save lists most bonuses as improvements, apart from the figures that they change. */
import { signed } from '../../rules/words.ts';
import { isNamed, noteOn } from '../decisions.ts';
import { sum } from '../sheet.ts';
import { all, integer, isTrue, type Tree, text } from '../tree.ts';
import { gearOf, nameOf, traitsOf } from './items.ts';
import { concernsSkills } from './skills.ts';
import { IMPROVEMENT_WORDS, IMPROVEMENTS, OTHER_LIMITS } from './tables.ts';

export interface Improvement {
  type: string;
  /** The skill, group, category or weapon that it is for, if any. */
  target: string;
  /** The skills that it leaves out. */
  exclude: string;
  amount: number;
  /** Of those that share a type and this name, only the highest counts. */
  unique: string;
  condition: string;
  raisesRating: boolean;
  /** The kind of thing that gives it, such as `Cyberware`, and that thing's id and name. */
  origin: string;
  sourceId: string;
  source: string;
}

function namesById(character: Tree): Map<string, string> {
  const armors = all(character, 'armors.armor');
  const worn = [...armors, ...armors.flatMap((one) => all(one, 'armormods.armormod'))];
  const others = ['mentorspirits.mentorspirit', 'metamagics.metamagic'].flatMap((path) => all(character, path));
  const things = [...traitsOf(character), ...worn, ...[character, ...worn].flatMap(gearOf), ...others];
  return new Map(things.map((one) => [text(one, 'guid'), nameOf(one)]));
}

/** Those that are switched on. */
export function improvementsOf(character: Tree): Improvement[] {
  const names = namesById(character);
  return all(character, 'improvements.improvement')
    .filter((one) => !/^(false|0)$/i.test(text(one, 'enabled')))
    .map((one) => {
      const [origin, sourceId] = [text(one, 'improvementsource'), text(one, 'sourcename')];
      return {
        type: text(one, 'improvementttype'),
        target: text(one, 'improvedname'),
        exclude: text(one, 'exclude'),
        amount: integer(one, 'val') ?? 0,
        unique: text(one, 'unique'),
        // Every spell that is cast here meets this condition, which a focus has.
        condition: text(one, 'condition').replace('not(/spell/alchemical)', ''),
        raisesRating: isTrue(one, 'addtorating'),
        ...{ origin, sourceId, source: (sourceId && names.get(sourceId)) || text(one, 'customname') || origin },
      };
    });
}

/** Those of these types that always count, and if `targets` are given, that are for one of them. */
export function inForce(
  improvements: readonly Improvement[],
  types: readonly string[],
  targets?: readonly string[],
): Improvement[] {
  const best = new Map<string | number, Improvement>();
  for (const [index, one] of improvements.entries()) {
    if (one.condition !== '' || !types.includes(one.type) || targets?.includes(one.target) === false) continue;
    const key = one.unique ? `${one.type} ${one.unique}` : index;
    if (one.amount > (best.get(key)?.amount ?? -Infinity)) best.set(key, one);
  }
  return [...best.values()];
}

/** An amount that goes into a figure, and what gives it. */
export type Bonus = Pick<Improvement, 'amount' | 'source'>;

export function total(bonuses: readonly Bonus[]): number {
  return sum(bonuses.map(({ amount }) => amount));
}

/** Adds bonuses up, and tells of them, as in "Defense: Combat Sense +4". */
export function countIn(counted: string[], what: string, bonuses: readonly Bonus[]): number {
  const bySource = new Map<string, number>();
  for (const { source, amount } of bonuses) bySource.set(source, (bySource.get(source) ?? 0) + amount);
  const parts = [...bySource].flatMap(([source, amount]) => (amount ? `${source} ${signed(amount)}`.trim() : []));
  if (parts.length > 0) counted.push(`${what}: ${parts.join(', ')}`);
  return total(bonuses);
}

function bears({ type, target, condition }: Improvement): boolean {
  if (type === 'LimitModifier') return !OTHER_LIMITS.test(condition);
  if (type.startsWith('SpellCategory')) return !/^(Detection|Health|Rituals|Enchantments)$/.test(target);
  const ofSkills = /^(?!Weapon).*(Skill|Specialization)/.test(type);
  return !ofSkills || target === '' || concernsSkills(target);
}

const ID = /^[\da-f-]{36}$/i;

function show({ type, target, amount, condition, source }: Improvement): string {
  const words = IMPROVEMENT_WORDS.get(type) ?? type.replace(/(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase();
  const what = [words, ID.test(target) || type === `${target}Limit` ? '' : target, amount ? signed(amount) : '']
    .filter(Boolean)
    .join(' ');
  const about = [source, condition.replace(/\.$/, '')].filter(Boolean).join(', ');
  return about ? `${what} (${about})` : what;
}

/** What is named or unknown, and what would be counted if it did not depend on the situation. */
export function uncounted(improvements: readonly Improvement[]): string[] {
  const left = improvements.filter((one) => {
    const decision = IMPROVEMENTS(one.type);
    return (isNamed(decision) || (decision === 'counted' && one.condition !== '')) && bears(one);
  });
  return noteOn('Bonuses, not counted', left.map(show));
}
