/** Computes a pure function once for each object. The object must not change. */
export function oncePerObject<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const known = new WeakMap<K, V>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as V;
  };
}

/** Node 20 has no `Map.groupBy`. A group keeps the list's order. */
export function groupBy<T, K>(all: Iterable<T>, keyOf: (one: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const one of all) {
    const key = keyOf(one);
    const group = groups.get(key) ?? [];
    group.push(one);
    groups.set(key, group);
  }
  return groups;
}

/** Goes through a list once, so that each look-up need not. */
export function groupedBy<T, K>(all: readonly T[], keyOf: (one: T) => K): (key: K) => readonly T[] {
  const groups = groupBy(all, keyOf);
  return (key) => groups.get(key) ?? [];
}
