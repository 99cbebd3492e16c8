import type { Decision } from '../../model/decision.js';
import type { Receipt } from '../../model/look.js';
import type { Snapshot } from '../../model/snapshot.js';
import { parseMarker } from '../../posts/marker.js';

/** The receipt that this very token wrote. Its answers stand in for the journal, so no other will do. */
export function ownReceipt({ comments }: Snapshot): Receipt | null {
  for (const { ours, body } of comments) {
    const marker = ours ? parseMarker(body) : null;
    if (marker?.kind === 'status') return marker.receipt;
  }
  return null;
}

export function hasNothingToDo(decision: Decision, { now }: Snapshot): boolean {
  const { needs, repairs, effects, closing, release, receipt } = decision;
  return (
    needs.length + repairs.length + effects.length + closing.length === 0 &&
    release === null &&
    (receipt.lookAgainAt ?? Infinity) > now
  );
}
