import { type SweepState, sweepStateSchema } from '../model/sweep.js';
import { parseJson } from '../text/json.js';
import { load, type Store } from './store.js';

/** Long enough for a weekly sweep to find the previous sweep's state. */
const KEPT_DAYS = 8;
const NAME = 'babysit-pr-sweep';

export async function loadSweepState(
  store: Store,
  defaultBranch: string,
): Promise<SweepState | null> {
  const copies = store.copies(NAME, { defaultBranch, prBranch: null });
  return (await load(copies, (text) => parseJson(text, sweepStateSchema))).value;
}

export function saveSweepState(store: Store, state: SweepState): Promise<void> {
  return store.save(NAME, JSON.stringify(state), KEPT_DAYS);
}
