import type { Verdict } from '../../model/gate.js';
import { MINUTE } from '../../model/time.js';
import { count } from '../../report/words.js';
import { didInThisRun } from '../boundary.js';
import { isCopilotReviewRun } from '../checks.js';
import { copilotReviews } from '../copilot-reviews.js';
import type { Rule, Situation } from '../situation.js';
import { act, allPass, ask, effect, unknown, waiting } from '../verdicts.js';
import { ejectionsOf } from './merge-queue.js';

/** Time for slow checks and reviewers to show themselves. */
const MIN_HEAD_AGE = 5 * MINUTE;

export const merge: Rule = {
  name: 'Merge',
  judge(s) {
    const { merge: method } = s.settings;
    if (method === 'never' || !allPass(s.earlier)) return [];
    const stop = firstStop(s);
    if (stop) return [stop];

    const { head, pr } = s.snapshot;
    const write =
      pr.queue === 'none'
        ? effect(s, `${method}-merge the PR`, { kind: 'merge', method }, head.sha)
        : effect(s, 'add the PR to the merge queue', { kind: 'enqueue' }, [
            head.sha,
            ejectionsOf(s).length,
          ]);
    return [act('Every gate passes.', [write])];
  },
};

function firstStop(s: Situation): Verdict | undefined {
  const { now, pr, head, base, repo, threads, runs } = s.snapshot;
  const oldEnoughAt = s.headSince + MIN_HEAD_AGE;
  if (now < oldEnoughAt) {
    return waiting('the clock', 'The head is not five minutes old yet.', { until: oldEnoughAt });
  }
  if (didInThisRun(s, 'push', 'update-branch', 'request-copilot', 'request-review', 'ready')) {
    return unknown('The merge is left to the next run, since this one changed the PR.');
  }
  const unresolved = threads.filter(({ resolved }) => !resolved).length;
  if (unresolved > 0) {
    return waiting('reviewers', `The merge waits for ${count(unresolved, 'unresolved thread')}.`);
  }
  if (s.earlier.some(({ name }) => name === 'Copilot')) {
    if (runs.some((run) => isCopilotReviewRun(run) && run.state === 'running')) {
      return waiting('Copilot', "The merge waits for Copilot's run.");
    }
    // Accepting a question makes the PR ready for a person to merge. It does not stand in for a review.
    if (copilotReviews(s).real.at(-1)?.commit !== head.sha) {
      return ask(s, {
        topic: 'merge-unreviewed',
        reason: 'Copilot has not reviewed this head, so babysit-pr will not merge it.',
        ask: 'Can you merge it by hand?',
        answers: ['pause'],
      });
    }
  }
  if (pr.mergeState !== 'clean') return waiting('GitHub', 'GitHub does not allow the merge yet.');
  if (base.ref === repo.defaultBranch) return undefined;

  const neighbours = s.know('neighbours', { base: base.ref, head: head.ref });
  if (!neighbours) return unknown('Whether the PR is stacked is not known yet.');
  const [number] = neighbours.beneath;
  if (number === undefined) {
    // GitHub only moves a stacked PR to the next base when the branch beneath it is deleted.
    const gone = neighbours.gone.find((lower) => lower.head === base.sha);
    return (
      gone &&
      ask(s, {
        topic: 'dead-base',
        reason: `#${gone.number} is no longer open, so a merge into its branch ${base.ref} would lead nowhere.`,
        ask: "Can you change this PR's base?",
        answers: ['pause'],
      })
    );
  }
  return waiting(`#${number}`, `The PR is stacked on #${number}, which must merge first.`, {
    watch: [{ kind: 'dependency', args: { number } }],
  });
}
