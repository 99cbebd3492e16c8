import { isSelected } from '../../decide/commands/consent.js';
import { type Trouble, troubleOf } from '../../decide/status/trouble.js';
import { redactPost } from '../../effects/without-secrets.js';
import { isExpected, RateLimited } from '../../github/failures.js';
import type { Decision } from '../../model/decision.js';
import { type Effect, STATUS_KEY } from '../../model/effect.js';
import { messageOf, Outage } from '../../model/errors.js';
import { entriesOf } from '../../record/memory.js';
import { receiptOf } from '../../record/receipt.js';
import { troubleMarkdown } from '../../report/status.js';
import { digest } from '../../text/digest.js';
import { redact, redactAll } from '../../text/secrets.js';
import type { Advance } from './parts.js';
import { isUpToDate, statusText, withRecord } from './status-text.js';

/**
 * Returns whether the comment is up to date. While work is left its record says so, and a run that
 * dies leaves the PR due for another.
 */
export async function writeStatusComment(
  { pr: { snapshot }, host, performer, settings, record, journal }: Advance,
  decision: Decision,
): Promise<boolean> {
  const shadow = settings.mode === 'shadow';
  const { look, statusComment: existing } = decision;
  const receipt = receiptOf({ ...decision.record, look: { ...look, answers: undefined } });
  if (snapshot.pr.state !== 'open' && !decision.lastLook && performer.performed.length === 0) {
    return false;
  }

  if (snapshot.unread.length > 0 && !existing) return false;
  // A request for help gets its reply, and nothing else.
  if (decision.consent.work === 'none' && !existing) return false;

  const unchanged = shadow
    ? digest(redactAll(receipt, host.secrets)) ===
      digest(redactAll(entriesOf(journal.entries, 'receipt').at(-1)?.receipt ?? null, host.secrets))
    : isUpToDate(decision, host.secrets);
  if (unchanged) return true;
  const effect = statusEffect(existing, statusText(decision, host.secrets, { shadow }), look.head);
  const { outcome } = await (shadow
    ? performer.perform(effect, snapshot)
    : performer.attempt(effect, snapshot));
  if (shadow) record({ type: 'receipt', receipt });
  return outcome === 'done' || outcome === 'shadowed';
}

/**
 * Replaces the verdict with why there is none. Returns the PR's status, if that was said. It never throws,
 * since the first failure is the one to report.
 */
export async function reportTrouble(run: Advance, error: unknown): Promise<Trouble | null> {
  const {
    pr: { snapshot },
    host,
    performer,
    settings,
  } = run;
  if (settings.mode === 'shadow' || error instanceof RateLimited || snapshot.pr.state !== 'open') {
    return null;
  }
  const message = redact(
    `${isExpected(error) ? '' : 'Internal error: '}${messageOf(error)}`,
    host.secrets,
  );
  try {
    const trouble = troubleOf(run.inputs, { message, isOutage: error instanceof Outage });
    const { statusComment: existing } = trouble;
    // After a write whose answer was lost, or with settings that cannot be read, a new comment might be one too many.
    const mayPost =
      !run.settingsError &&
      isSelected(snapshot.pr, settings) &&
      snapshot.unread.length === 0 &&
      !performer.performed.some(({ effect }) => effect.key.startsWith(STATUS_KEY));
    const body = withRecord(troubleMarkdown(trouble), { ...trouble, troubleSince: trouble.since });
    if (existing ? existing.body !== redactPost(body, host.secrets) : mayPost) {
      await performer.attempt(statusEffect(existing, body, snapshot.head.sha), snapshot);
    }
    return trouble;
  } catch (second) {
    host.log.warn(`The status comment could not be brought up to date: ${messageOf(second)}`);
    return null;
  }
}

function statusEffect(existing: Decision['statusComment'], body: string, head: string): Effect {
  const write = existing
    ? ({ kind: 'edit-comment', comment: existing.id, body } as const)
    : ({ kind: 'comment', body } as const);
  return { write, key: STATUS_KEY + digest(body), head, summary: 'write the status comment' };
}
