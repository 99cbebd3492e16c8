import type { Violation } from '../guard/violation.js';
import type { Try } from '../model/attempt.js';
import type { Item, Repair } from '../model/repair.js';
import type { WorkOrder, WorkResult } from '../model/work.js';
import type { Fix } from '../report/commit-message.js';
import type { Secret } from '../text/secrets.js';
import type { Checkout } from './checkout/checkout.js';
import type { Clone } from './checkout/clone.js';
import type { Obstructed } from './obstructed.js';
import type { Judges } from './replay/judges.js';
import type { Trials } from './replay/trials.js';
import type { Workbench } from './workbench.js';

/** An order with a clone to read it in. That is enough to check a change or a claim. */
export interface OrderScope extends WorkOrder {
  readonly checkout: Clone;
  readonly secrets: readonly Secret[];
}

/** An order with all that it takes to carry it out. */
export interface Work extends OrderScope {
  readonly bench: Workbench;
  readonly checkout: Checkout;
  readonly trials: Trials;
  readonly judges: Judges;
}

export function repairsOf({ task }: WorkOrder): readonly Repair[] {
  return task.kind === 'repair' ? task.repairs : [];
}

export function itemsOf(order: WorkOrder): Item[] {
  return repairsOf(order).map(({ item }) => item);
}

/** The state of a repair so far. Only guarded and verified changes get into `tree`. */
export interface Progress {
  /** The head's tree, or its merge with the base. */
  start: string;
  tree: string;
  readonly fixes: Fix[];
  readonly tries: Try[];
  /** Verified changes that are not in `tree`, since a person must see them first. */
  readonly held: Held[];
  /** What has passed on `tree`. */
  passed: readonly string[];
  description?: WorkResult['description'];
  /** What kept one tool from working, while the others went on. */
  obstacle?: Obstructed;
}

export interface Held {
  readonly from: string;
  readonly tree: string;
  readonly fixes: readonly Fix[];
  readonly doubts: readonly Violation[];
}

export function prPaths({ files }: WorkOrder): string[] {
  return files.map(({ path }) => path);
}

/** The PR's files, and the files that a patched tree changes beyond those. */
export async function ownPaths(work: OrderScope, tree: string): Promise<string[]> {
  return [...prPaths(work), ...(await work.checkout.changedPaths(work.head, tree))];
}

/** Whether an item has a fix, to be pushed or held. */
export function isSettled({ fixes, held }: Progress, item: Item): boolean {
  return [...fixes, ...held.flatMap((one) => one.fixes)].some((fix) => fix.item === item);
}
