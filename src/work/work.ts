import type { Try } from '../model/attempt.js';
import type { Entry } from '../model/entry.js';
import type { Manifest } from '../model/manifest.js';
import type { Item, Tool } from '../model/repair.js';
import type { Snapshot } from '../model/snapshot.js';
import type { ChangedFile } from '../text/diff/own-change.js';
import type { Fix } from '../report/commit-message.js';
import type { Checkout } from './checkout/checkout.js';
import type { Violation } from '../guard/violation.js';
import type { Workbench } from './workbench.js';

/** The inputs and tools that every repair, review and judgment of one head shares. */
export interface Work {
  readonly bench: Workbench;
  readonly checkout: Checkout;
  readonly snapshot: Snapshot;
  readonly manifest: Manifest | null;
  readonly protectedPaths: readonly string[];
  readonly journal: readonly Entry[];
  /** A digest of the settings that decide whether a repair can succeed. */
  readonly tooling: string;
  /** Whether a check or a gate has failed on the head. */
  readonly isRed: boolean;
  /** Everything that is being repaired. */
  readonly items: readonly Item[];
  readonly prFiles: () => Promise<readonly ChangedFile[]>;
}

/** The state of a repair so far. Only guarded and verified changes get into `tree`. */
export interface Progress {
  tree: string;
  readonly fixes: Fix[];
  readonly tries: Try[];
  /** Verified changes that are not in `tree`, since a person must see them first. */
  readonly held: Held[];
}

export interface Held {
  readonly from: string;
  readonly tree: string;
  readonly fixes: readonly Fix[];
  readonly holds: readonly Violation[];
}

export async function prPaths(work: Work): Promise<string[]> {
  return (await work.prFiles()).map(({ path }) => path);
}

export function tryOf(item: Item, tool: Tool, result: Try['result'], more: Partial<Try> = {}): Try {
  const blank = { reason: '', feedback: '', output: '', patch: '', failedTrees: [] };
  return { item: item.id, causes: [...item.causes], tool, result, ...blank, ...more };
}

/** Whether an item has a fix, to be pushed or held. */
export function isSettled({ fixes, held }: Progress, item: Item): boolean {
  return [...fixes, ...held.flatMap((one) => one.fixes)].some((fix) => fix.item === item);
}
