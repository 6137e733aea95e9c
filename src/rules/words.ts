/** Small helpers for putting things into words. */

/** `topSpeed` as people see it: `top-speed`. */
export function kebab(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function signed(value: number): string {
  return value < 0 ? `${value}` : `+${value}`;
}

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

/** "a, b and c". */
export function list(items: readonly string[], last = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
}

/** The keys of a table, typed. */
export function keysOf<Key extends string>(table: Readonly<Record<Key, unknown>>): Key[] {
  return Object.keys(table) as Key[];
}

/** Typed text, short enough to repeat in a refusal. */
export function quote(text: string): string {
  return `"${text.length > 64 ? `${text.slice(0, 63).toWellFormed()}…` : text}"`;
}

/** "take 3 boxes of Stun damage", or nothing if there are none to take. */
export function takingBoxes(boxes: number, stun = false): string | undefined {
  return boxes > 0 ? `take ${count(boxes, 'box', 'boxes')} of ${stun ? 'Stun ' : ''}damage` : undefined;
}
