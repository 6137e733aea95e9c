import type { Values } from '../../rules/engine/chase/model.ts';
import { normalizeName } from '../../rules/matching.ts';
import { noteOn } from '../decisions.ts';
import { highest } from '../sheet.ts';
import { integer, type Tree } from '../tree.ts';
import { categoryOf, english, gearOf, inUse, nameOf } from './items.ts';

const KINDS = ['maneuvering', 'evasion', 'clearsight', 'stealth'];

const autosoftsOf = (owner: Tree): Tree[] =>
  gearOf(owner).filter((one) => categoryOf(one) === 'Autosofts' && inUse(one));

/** An autosoft is for one model or weapon, which the player types in, often in part. */
function isFor(soft: Tree, name: string): boolean {
  const [wanted, own] = [normalizeName(english(soft, 'extra')), normalizeName(name)];
  return wanted === 'all' || own.includes(wanted) || wanted.includes(own);
}

/** A character's autosofts, which any vehicle that they fit may run. It keeps track of those that found no use. */
export class Autosofts {
  readonly #shared: Tree[];
  readonly #unused: Set<Tree>;

  constructor(character: Tree, vehicles: readonly Tree[]) {
    this.#shared = autosoftsOf(character);
    this.#unused = new Set([...this.#shared, ...vehicles.flatMap(autosoftsOf)]);
  }

  #best(kind: string, softs: readonly Tree[]): number | undefined {
    const found = softs.filter((soft) => normalizeName(nameOf(soft)).includes(kind));
    for (const soft of found) this.#unused.delete(soft);
    return highest(found.map((soft) => integer(soft, 'rating') ?? 0)) || undefined;
  }

  /** The vehicle's own, and the shared ones that are for its model. */
  of(vehicle: Tree): Values {
    const softs = [...autosoftsOf(vehicle), ...this.#shared.filter((soft) => isFor(soft, nameOf(vehicle)))];
    return Object.fromEntries(KINDS.map((kind) => [kind, this.#best(kind, softs)]));
  }

  targeting(vehicle: Tree, gun: string): number | undefined {
    const softs = [...autosoftsOf(vehicle), ...this.#shared];
    return this.#best(
      'targeting',
      softs.filter((soft) => isFor(soft, gun)),
    );
  }

  /** What the player should check. */
  notes(): string[] {
    const shown = (soft: Tree): string => {
      const name = nameOf(soft).replace(/\[\w+\] | Autosoft/g, '');
      return english(soft, 'extra') ? `${name} (${english(soft, 'extra')})` : name;
    };
    const used = this.#shared.filter((soft) => !this.#unused.has(soft));
    const blank = used.filter((soft) => nameOf(soft).startsWith('[') && english(soft, 'extra') === '');
    return [
      ...noteOn('Autosofts that name no model or gun, and so count for all', blank.map(shown)),
      ...noteOn('Autosofts that no vehicle or gun here can use', [...this.#unused].map(shown)),
    ];
  }
}
