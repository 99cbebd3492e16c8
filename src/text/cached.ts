/** Bounds the memory of a process that watches a PR for days. */
const MAX_CACHED_CHARACTERS = 20_000_000;

/** Makes `read` run once for each text. Callers share the result, so they must not change it. */
export function cachedByText<Result>(read: (text: string) => Result): (text: string) => Result {
  const cache = new Map<string, Result>();
  let characters = 0;
  return (text) => {
    if (!cache.has(text)) {
      characters += text.length;
      if (characters > MAX_CACHED_CHARACTERS) {
        cache.clear();
        characters = text.length;
      }
      cache.set(text, read(text));
    }
    return cache.get(text) as Result;
  };
}
