import type { Verdict } from '../../model/gate.js';
import { MINUTE } from '../../model/time.js';
import { short } from '../../text/words.js';
import { isPersonsDraft } from '../branch/draft.js';
import type { Rule, RuleContext } from '../core/context.js';
import { ownCommentsOf } from '../core/own-comments.js';
import { actionable, allPass, ask, effect, waiting, waitThenAsk } from '../core/verdicts.js';
import { protectedPathsOf } from '../manifest/source.js';
import { sinceLastPerson } from '../repair/attempts.js';
import { cloudAgentRuns } from './requests.js';

export const cloudAgent: Rule = {
  name: 'Cloud agent',
  evaluate(ctx) {
    const running = cloudAgentRuns(ctx).findLast(({ state }) => state === 'running');
    if (!running) return guardItsCommits(ctx);
    const until = running.attemptStartedAt + ctx.settings['ci-timeout-minutes'] * MINUTE;
    return [
      waitThenAsk(
        ctx,
        { whoseMove: 'Copilot', reason: "Copilot's cloud agent is working on the branch.", until },
        {
          topic: 'cloud-agent-hangs',
          reason: "The run of Copilot's cloud agent does not end.",
          ask: 'Can you cancel it?',
          answers: ['accept'],
          shows: [{ what: running.id, since: until }],
          blocks: 'branch',
          link: running.url,
          watch: [{ kind: 'cloud-agent-runs', args: { branch: ctx.snapshot.head.ref } }],
        },
      ),
    ];
  },
};

/** The cloud agent pushes by itself, so its commits can only be guarded afterwards. */
function guardItsCommits(ctx: RuleContext): Verdict[] {
  const [firstRequest] = ownCommentsOf(ctx, 'cloud-request');
  if (!firstRequest) return [];
  const { commits } = ctx.snapshot;
  const since = commits.slice(commits.findIndex(({ sha }) => sha === firstRequest.marker.head) + 1);
  // A person who pushes on top of them has seen them.
  const unseen = sinceLastPerson(since);
  return unseen
    .filter(({ byCloudAgent }) => byCloudAgent)
    .flatMap(({ sha }) => {
      const refusals =
        ctx.know('commit-guard', { sha, protectedPaths: protectedPathsOf(ctx) }) ?? [];
      if (refusals.length === 0) return [];
      return ask(ctx, {
        topic: `cloud-commit:${sha}`,
        reason: `Copilot's commit ${short(sha)} does not pass the patch guard: ${refusals[0] ?? ''}`,
        evidence: refusals.join('\n'),
        ask: 'Can you revert it, or do you accept it?',
        answers: ['accept'],
      });
    });
}

export const agentDraft: Rule = {
  name: 'Draft',
  evaluate(ctx) {
    const { pr } = ctx.snapshot;
    if (!pr.draft || isPersonsDraft(ctx.snapshot)) return [];
    const last = cloudAgentRuns(ctx).at(-1);
    if (last && !['passed', 'running'].includes(last.state)) {
      return [
        ask(ctx, {
          topic: 'cloud-agent-failed',
          reason: "Copilot's cloud agent stopped before it had finished this draft.",
          ask: 'Can you ask it to go on, or mark the PR ready for review?',
          answers: ['pause'],
          link: last.url,
        }),
      ];
    }
    if (!allPass(ctx.earlier, 'Reading', 'Cloud agent', 'Conflicts', 'CI', 'Required checks')) {
      return [waiting('CI', "Copilot's draft is marked ready once it is finished and green.")];
    }
    const ready = effect(ctx, 'mark the PR ready for review', { kind: 'ready' }, pr.number);
    return [actionable("Copilot's draft is finished and green.", [ready])];
  },
};
