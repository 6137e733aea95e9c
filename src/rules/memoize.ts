interface Known<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

function memoizeIn<Key, Value>(known: Known<Key, Value>, compute: (key: Key) => Value): (key: Key) => Value {
  return (key) => {
    const found = known.get(key);
    if (found !== undefined) return found;
    const value = compute(key);
    known.set(key, value);
    return value;
  };
}

/** Computes something once for each edition, rule or other long-lived object. */
export function memoize<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  return memoizeIn(new WeakMap(), compute);
}

/** Computes something once for each of a fixed set of names. It is not for users' text, since it never forgets. */
export function memoizeByName<Name extends string, Value>(compute: (name: Name) => Value): (name: Name) => Value {
  return memoizeIn(new Map(), compute);
}
