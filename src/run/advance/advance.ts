import { leftToNextRun } from '../../decide/status/summary.js';
import type { Origin } from '../../model/decision.js';
import { messageOf, Outage } from '../../model/errors.js';
import {
  anotherAdvance,
  headMoved,
  journalState,
  notJudged,
  notSelected,
} from '../../report/notices.js';
import type { Host } from '../host.js';
import { learn } from './learn.js';
import { sawAnotherAdvance } from './other-job.js';
import { Advance } from './parts.js';
import { readPr } from './read-pr.js';
import { type Advanced, resultOf, type RunEnd } from './result.js';
import { reportTrouble, writeStatusComment } from './status-comment.js';
import { takeSteps } from './steps.js';

/** One run on one PR: it does all that can be done now, reports, and saves. */
export async function advance(
  host: Host,
  { number, origin }: { number: number; origin: Origin },
): Promise<Advanced> {
  const startedAt = performance.now();
  let run: Advance | undefined;
  const ended = (end: RunEnd) => resultOf(host, startedAt, end, run);
  let end: RunEnd;
  try {
    run = new Advance(await readPr(host, number, origin));
    if (run.settingsError && !(await isPaused(run))) throw run.settingsError;
    if (origin.by === 'event' && !(await isWanted(run))) {
      return ended({ status: 'skipped', reason: notSelected(number, run.settings) });
    }
    end = await tend(run);
  } catch (error) {
    const trouble = run && (await reportTrouble(run, error));
    end = { status: trouble?.status ?? 'pending', reason: messageOf(error) };
    if (!(error instanceof Outage)) {
      await run?.close({ ...ended(end), status: 'failed' });
      throw error;
    }
    host.log.warn(notJudged(error));
  }
  const result = ended(end);
  await run?.close(result);
  return result;
}

/** A PR that has had a live advance can be paused even while the settings file is broken. */
async function isPaused(run: Advance): Promise<boolean> {
  const { paused, statusComment } = await learn(run, 'permission');
  return paused && statusComment !== null;
}

async function isWanted(run: Advance): Promise<boolean> {
  const { wanted, look, lastLook } = await learn(run, 'permission');
  if (wanted || lastLook || look.lastCommandAt === 0) return wanted;
  // Shadow mode may still be carrying out a command, and keeps its record in the journal.
  await run.journal.open();
  return (await learn(run, 'permission')).wanted;
}

async function tend(run: Advance): Promise<RunEnd> {
  const { pr, journal, performer } = run;
  const first = await learn(run);
  const { lastLook } = first;
  // GitHub computes the merge state only when asked, so a second read often has it.
  if (first.look.unknownSince !== null && lastLook?.mergeState !== 'unknown') await pr.readAgain();

  const movedTo = await takeSteps(run);
  if (!movedTo) {
    await performer.performAll(
      run.decide().closing.map((one) => [one]),
      pr.snapshot,
    );
  }
  const last = run.decide();
  const decision = movedTo ? leftToNextRun(last, headMoved(movedTo)) : last;
  const notices = [
    journal.found === 'unopened'
      ? null
      : journalState(journal.found, run.settings, lastLook !== null),
    sawAnotherAdvance(run, { first, last, moved: movedTo !== null })
      ? anotherAdvance(pr.snapshot.pr.number)
      : null,
  ].filter((notice) => notice !== null);
  await writeStatusComment(run, decision);
  if (!journal.isOpen) run.host.log.info('There is nothing to do, so the journal was not opened.');
  const { status, reason } = decision.look.standing;
  return { status, reason, decision, notices };
}
