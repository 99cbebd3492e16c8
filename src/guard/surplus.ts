interface Located {
  readonly path: string;
  readonly quote: string;
}

/** What `these` has more often than `those`. What only moved, even to another file, cancels. */
export function surplus<T extends Located>(
  these: readonly T[],
  those: readonly T[],
  idOf: (one: T) => string,
): T[] {
  // Unchanged lines pair up first, so that what is left is the line to show.
  const passes = [
    (one: T) => `${one.path} ${idOf(one)} ${one.quote}`,
    (one: T) => `${one.path} ${idOf(one)}`,
    idOf,
  ];
  let [mine, theirs] = [[...these], [...those]];
  for (const keyOf of passes) {
    [mine, theirs] = [without(mine, theirs, keyOf), without(theirs, mine, keyOf)];
  }
  return mine;
}

function without<T>(these: readonly T[], those: readonly T[], keyOf: (one: T) => string): T[] {
  const counts = new Map<string, number>();
  for (const key of those.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return these.filter((one) => {
    const left = counts.get(keyOf(one)) ?? 0;
    counts.set(keyOf(one), left - 1);
    return left <= 0;
  });
}
