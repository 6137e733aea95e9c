/** `{ ...base, ...more }`, for code that every input passes through. V8 takes several times as long to add a key to a spread. */
export function extended<Base extends object, More extends object>(
  base: Base,
  more: More,
): Omit<Base, keyof More> & More {
  return Object.assign({}, base, more);
}
