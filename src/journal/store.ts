import type { Settings } from '../model/settings.js';
import type { Snapshot } from '../model/snapshot.js';

/** A journal or the sweep's state that is larger than this is neither written nor read. */
export const MAX_DOCUMENT_BYTES = 8 * 1024 * 1024;

/** The branches and commits whose runs are trusted to have written a document. */
export interface Provenance {
  readonly defaultBranch: string;
  /** The PR's own head, when it is not a fork's. */
  readonly prBranch: string | null;
}

export function provenanceOf({ repo, pr, head }: Snapshot): Provenance {
  return { defaultBranch: repo.defaultBranch, prBranch: pr.fork ? null : head.ref };
}

/** Keeps named documents from one run to the next. */
export interface Store {
  /** The trusted copies, newest first. A reader stops at the first that it can parse. */
  copies(name: string, provenance: Provenance): AsyncIterable<string> | Iterable<string>;
  /** `days` is for a document that is rewritten often, where the store cannot always prune. */
  save(name: string, text: string, days?: number): Promise<void>;
}

/**
 * Picks the store that the settings ask for, among those that the entry point has. Pass `pr` for a
 * PR's journal.
 */
export type StoreFor = (settings: Settings, pr?: Snapshot) => Store;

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
