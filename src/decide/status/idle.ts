import type { Decision } from '../../model/decision.js';
import type { Snapshot } from '../../model/snapshot.js';

export function hasNothingToDo(
  { needs, repairs, effects, closing, release, endedJob, look }: Decision,
  { now }: Snapshot,
): boolean {
  return (
    needs.length + repairs.length + effects.length + closing.length === 0 &&
    release === null &&
    endedJob === null &&
    (look.lookAgainAt ?? Infinity) > now
  );
}
