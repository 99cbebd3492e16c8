import { decide } from '../../decide/decide.js';
import { leftToNextRun } from '../../decide/status/summary.js';
import { STATUS_KEY } from '../../model/effect.js';
import type { Decision } from '../../model/decision.js';
import type { EntryOf, Stamp } from '../../model/entry.js';
import { messageOf, Outage } from '../../model/errors.js';
import { parseTrailers } from '../../posts/trailer.js';
import {
  anotherAdvance,
  headMoved,
  journalState,
  notJudged,
  notSelected,
} from '../../report/notices.js';
import { learn } from './learn.js';
import { isOtherJobAtWork } from './other-job.js';
import { inputsOf, openAdvance, type Advance } from './parts.js';
import type { ReadPr } from './read-pr.js';
import { resultOf, type Advanced, type RunEnd } from './result.js';
import { reportTrouble, writeStatusComment } from './status-comment.js';
import { takeSteps } from './steps.js';

/** Restores the journal, does all that can be done now, reports, and saves. */
export async function tend(read: ReadPr, startedAt: number): Promise<Advanced> {
  const { host, origin, settings, pr } = read;
  const run = await openAdvance(read);
  const ended = (end: RunEnd) =>
    resultOf(host, startedAt, end, {
      ...read,
      entries: run.journal.entries,
      performed: run.performer.performed,
    });

  let end: RunEnd;
  try {
    if (run.settingsError && !(await isPaused(run))) throw run.settingsError;
    if (origin.by === 'event' && !(await learn(run, 'permission')).wanted) {
      return ended({ status: 'skipped', reason: notSelected(pr.snapshot.pr.number, settings) });
    }
    end = await work(run);
  } catch (error) {
    const trouble = await reportTrouble(run, error);
    end = { status: trouble?.status ?? 'pending', reason: messageOf(error) };
    if (!(error instanceof Outage)) {
      await close(run, { ...ended(end), status: 'failed' });
      throw error;
    }
    host.log.warn(notJudged(error));
  }
  const result = ended(end);
  await close(run, result);
  return result;
}

/** A PR that has had a live advance can be paused even while the settings file is broken. */
async function isPaused(run: Advance): Promise<boolean> {
  const { paused, statusComment } = await learn(run, 'permission');
  return paused && statusComment !== null;
}

async function work(run: Advance): Promise<RunEnd> {
  const { pr, journal, performer } = run;
  const first = await learn(run);
  const { lastReceipt } = first;
  const lost = journal.found === 'nothing' || journal.found === 'damaged';
  if (lost && lastReceipt) run.record({ type: 'rebuilt', receipt: lastReceipt });
  // GitHub computes the merge state only when asked, so a second read often has it.
  if (first.receipt.unknownSince !== null && lastReceipt?.mergeState !== 'unknown') {
    await pr.readAgain();
  }

  const movedTo = await takeSteps(run);
  if (!movedTo) {
    const chains = decide(inputsOf(run)).closing.map((one) => [one]);
    await performer.performAll(chains, pr.snapshot);
  }
  const last = decide(inputsOf(run));
  const decision = movedTo ? leftToNextRun(last, headMoved(movedTo)) : last;
  const notices = [
    journalState(journal.found, run.settings, lastReceipt !== null),
    sawAnotherAdvance(run, { first, last, moved: movedTo !== null })
      ? anotherAdvance(pr.snapshot.pr.number)
      : null,
  ].filter((notice) => notice !== null);
  await writeStatusComment(run, decision);
  const { status, reason } = decision.receipt.standing;
  return { status, reason, decision, notices };
}

function sawAnotherAdvance(
  { host, pr, performer }: Advance,
  { first, last, moved }: { first: Decision; last: Decision; moved: boolean },
): boolean {
  const { commits } = pr.snapshot;
  const theirCommit = moved && parseTrailers(commits.at(-1)?.message ?? '').length > 0;
  const weWrote = performer.performed.some(({ effect }) => effect.key.startsWith(STATUS_KEY));
  const theirComment =
    first.postedTwice || (!weWrote && last.statusComment?.body !== first.statusComment?.body);
  return theirCommit || theirComment || isOtherJobAtWork(host, pr.snapshot);
}

async function close(
  { host, journal, performer, bench, record }: Advance,
  { status, reason, cost }: Omit<EntryOf<'run'>, keyof Stamp | 'type'>,
): Promise<void> {
  if (journal.changed || performer.performed.length > 0 || status === 'failed') {
    record({ type: 'run', status, reason, cost });
  }
  await journal.save().catch((error: unknown) => {
    host.log.warn(
      `The journal was not saved, so the next run starts from GitHub: ${messageOf(error)}`,
    );
  });
  await bench.dispose();
}
