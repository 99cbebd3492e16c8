/** Bounds the memory of a process that watches PRs for days. */
const MAX_CHARACTERS = 20_000_000;

/** Computes a pure function once for each object. The object must not change. */
export function oncePerObject<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const known = new WeakMap<K, V>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as V;
  };
}

/** Computes a pure function once for each text, since each read of a PR makes new objects of the same posts. */
export function oncePerText<V>(compute: (text: string) => V): (text: string) => V {
  const known = new Map<string, V>();
  let characters = 0;
  return (text) => {
    if (!known.has(text)) {
      characters += text.length;
      if (characters > MAX_CHARACTERS) {
        known.clear();
        characters = text.length;
      }
      known.set(text, compute(text));
    }
    return known.get(text) as V;
  };
}

/** Goes through a list once, so that each look-up need not. A group keeps the list's order. */
export function groupedBy<T, K>(all: readonly T[], keyOf: (one: T) => K): (key: K) => readonly T[] {
  const groups = new Map<K, T[]>();
  for (const one of all) {
    const key = keyOf(one);
    const group = groups.get(key) ?? [];
    group.push(one);
    groups.set(key, group);
  }
  return (key) => groups.get(key) ?? [];
}
