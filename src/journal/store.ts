import type { Settings } from '../model/settings.js';

/** A journal or the sweep's state that is larger than this is neither written nor read. */
export const MAX_DOCUMENT_BYTES = 8 * 1024 * 1024;

/** Whose runs may have written a document. */
export interface Provenance {
  readonly defaultBranch: string;
  /** The PR's own head, when it is not a fork's. */
  readonly prBranch: string | null;
}

/** Keeps named documents from one run to the next. */
export interface Store {
  /** The trusted copies, newest first. A reader stops at the first that it can parse. */
  copies(name: string, provenance: Provenance): AsyncIterable<string> | Iterable<string>;
  save(name: string, text: string): Promise<void>;
}

/** The entry point knows which stores exist where it runs. The settings choose among them. */
export type StoreFor = (settings: Settings) => Store;

export const noStore: Store = { copies: () => [], save: () => Promise.resolve() };

export async function load<T>(
  copies: ReturnType<Store['copies']>,
  parse: (text: string) => T | null,
): Promise<{ value: T | null; skippedDamaged: boolean }> {
  let skippedDamaged = false;
  for await (const text of copies) {
    const value = parse(text);
    if (value !== null) return { value, skippedDamaged };
    skippedDamaged = true;
  }
  return { value: null, skippedDamaged };
}
