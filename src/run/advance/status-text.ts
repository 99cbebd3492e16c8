import { redactPost } from '../../effects/without-secrets.js';
import type { Decision } from '../../model/decision.js';
import type { PrRecord } from '../../model/record.js';
import { withMarker } from '../../posts/marker.js';
import { receiptsOf } from '../../record/receipt.js';
import { statusMarkdown } from '../../report/status.js';
import { redactAll, type Secret } from '../../text/secrets.js';
import { clip } from '../../text/words.js';

/** GitHub takes 65,536 characters. Masking secrets afterwards may add a few. */
const MAX_COMMENT = 64_000;

/** A status comment: what people read, under as much of the record as fits. */
export function withRecord(
  visible: string,
  { record, troubleSince }: { record: PrRecord; troubleSince?: number },
): string {
  const comments = receiptsOf(record).map((receipt) =>
    withMarker({ kind: 'status', receipt, troubleSince }, visible),
  );
  return (
    comments.find(({ length }) => length <= MAX_COMMENT) ?? clip(comments.at(-1) ?? '', MAX_COMMENT)
  );
}

export function statusText(
  decision: Decision,
  secrets: readonly Secret[],
  options = { shadow: false },
): string {
  return withRecord(
    statusMarkdown({ ...decision, gates: redactAll(decision.gates, secrets) }, options),
    decision,
  );
}

/** The carried answers only save requests, so a change of theirs is not worth a write. */
export function isUpToDate(decision: Decision, secrets: readonly Secret[]): boolean {
  const record = {
    ...decision.record,
    look: { ...decision.look, answers: decision.lastLook?.answers },
  };
  return (
    redactPost(statusText({ ...decision, record }, secrets), secrets) ===
    decision.statusComment?.body
  );
}
