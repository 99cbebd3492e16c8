const MAX_CACHED_CHARACTERS = 2_000_000;

/** Makes `read` run once for each text. Callers share the result, so they must not change it. */
export function cachedByText<Result>(read: (text: string) => Result): (text: string) => Result {
  const cache = new Map<string, { result: Result }>();
  let characters = 0;
  return (text) => {
    const known = cache.get(text);
    if (known) return known.result;
    characters += text.length;
    if (characters > MAX_CACHED_CHARACTERS) {
      cache.clear();
      characters = text.length;
    }
    const result = read(text);
    cache.set(text, { result });
    return result;
  };
}
