import { isCloudAgent } from '../../model/actor.js';
import type { Gate, Verdict } from '../../model/gate.js';
import type { Item, Repair } from '../../model/repair.js';
import type { Run } from '../../model/snapshot.js';
import { MINUTE } from '../../model/time.js';
import { cloudRequestComment } from '../../report/cloud-request.js';
import { isCloudAgentRun } from '../ci/checks.js';
import type { RuleContext } from '../core/context.js';
import { allComments, ownCommentsOf, viewerOf } from '../core/own-comments.js';
import { rightsOf } from '../core/rights.js';
import {
  about,
  actionable,
  type Ask,
  ask,
  effect,
  leftForNextRun,
  unknown,
  waitThenAsk,
} from '../core/verdicts.js';
import { attemptsAt } from '../repair/attempts.js';

/** The cloud agent's runs, oldest first. They are read by branch, since its pushes move the head. */
export function cloudAgentRuns(ctx: RuleContext): readonly Run[] {
  const { pr, head, runs, commits } = ctx.snapshot;
  const involved =
    rightsOf(ctx).trustsBranch &&
    (commits.some(({ byCloudAgent }) => byCloudAgent) ||
      isCloudAgent(pr.author) ||
      allComments(ctx.snapshot).some(({ comment }) => /@copilot\b/i.test(comment.body)));
  const onBranch = involved ? (ctx.know('cloud-agent-runs', { branch: head.ref }) ?? []) : [];
  return [...runs.filter(isCloudAgentRun), ...onBranch].sort((a, b) => a.id - b.id);
}

/** Why an item cannot be given to the cloud agent now, if it cannot. */
export function whyCloudBlocked(
  ctx: RuleContext,
  { item, renewedAt, ...asking }: Ask & { item: Item; renewedAt: number },
): Verdict | undefined {
  if (ctx.settings.agent !== 'copilot-cloud') return undefined;
  const { head } = ctx.snapshot;
  const round = ownCommentsOf(ctx, 'cloud-request').findLast(
    ({ marker, comment }) => marker.head === head.sha && comment.at >= renewedAt,
  );
  if (!round) return undefined;
  const finished = cloudAgentRuns(ctx).findLast(({ createdAt }) => createdAt >= round.comment.at);
  if (finished) {
    if (!round.marker.items.some(({ id }) => id === item.id)) return undefined;
    return ask(ctx, {
      ...asking,
      link: finished.url,
      reason: `${asking.reason} Copilot's run ${finished.state === 'passed' ? 'ended' : 'failed'} without a commit.`,
    });
  }
  return waitThenAsk(
    ctx,
    {
      whoseMove: 'Copilot',
      reason: `${asking.reason} Copilot's cloud agent was asked.`,
      until: round.comment.at + ctx.settings['agent-timeout-minutes'] * MINUTE,
    },
    {
      ...asking,
      reason: `${asking.reason} Copilot's cloud agent was asked, and never started.`,
      watch: [{ kind: 'cloud-agent-runs', args: { branch: head.ref } }],
    },
  );
}

export function repairOf(gate: Gate): Repair | undefined {
  return gate.verdict === 'actionable' ? gate.repair : undefined;
}

/** With `agent: copilot-cloud`, all that is left to the agent becomes one comment to it. */
export function delegateToCloud(ctx: RuleContext, gates: readonly Gate[]): readonly Gate[] {
  if (ctx.settings.agent !== 'copilot-cloud') return gates;
  const repairs = gates.flatMap((gate) => repairOf(gate) ?? []);
  if (repairs.length === 0) return gates;
  const ownToolsFirst = repairs.some(({ tools }) => tools[0] !== 'agent');
  const verdictFor = ownToolsFirst ? keepOwnTools : requestRound(ctx, repairs);
  return gates.map((gate) => {
    const repair = repairOf(gate);
    return repair ? { ...verdictFor(gate, repair), name: gate.name } : gate;
  });
}

function keepOwnTools(gate: Gate, repair: Repair): Verdict {
  const tools = repair.tools.filter((tool) => tool !== 'agent');
  return tools.length === 0
    ? leftForNextRun(gate.reason, about(gate))
    : {
        ...about(gate),
        reason: gate.reason,
        verdict: 'actionable',
        effects: [],
        repair: { ...repair, tools },
      };
}

function requestRound(ctx: RuleContext, repairs: readonly Repair[]): (gate: Gate) => Verdict {
  const viewer = viewerOf(ctx);
  if (!viewer) return (gate) => unknown(gate.reason, about(gate));
  if (viewer.bot) {
    return (gate) =>
      ask(ctx, {
        ...about(gate),
        topic: 'cloud-token',
        everyHead: true,
        reason: `${gate.reason} Copilot's cloud agent ignores bots, and github-token is not a user's token.`,
        ask: 'Can you give the action the token of a user who has Copilot?',
        answers: ['retry'],
      });
  }
  const head = ctx.snapshot.head.sha;
  const items = repairs.map(({ item }) => ({ id: item.id, causes: [...item.causes] }));
  const causes = items.flatMap((item) => item.causes);
  const body = cloudRequestComment(
    { kind: 'cloud-request', head, items },
    {
      repairs,
      manifest: ctx.manifest.manifest,
      protectedPaths: ctx.settings['protected-paths'],
      deadEnds: attemptsAt(ctx, causes),
    },
  );
  const identity = [head, ownCommentsOf(ctx, 'cloud-request').length];
  const request = effect(ctx, "ask Copilot's cloud agent", { kind: 'comment', body }, identity);
  return (gate) => actionable(gate.reason, [request], about(gate));
}
