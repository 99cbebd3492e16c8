import { isCloudAgent } from '../model/actor.js';
import type { Gate, Verdict } from '../model/gate.js';
import type { Item, Repair } from '../model/repair.js';
import type { Run } from '../model/snapshot.js';
import { MINUTE } from '../model/time.js';
import { cloudRequestComment } from '../report/cloud-request.js';
import { attemptsAt } from './attempts.js';
import { isCloudAgentRun } from './checks.js';
import { marksOf } from './marks.js';
import type { Situation } from './situation.js';
import { about, act, ask, effect, unknown, waitThenAsk, type Ask } from './verdicts.js';

/** The cloud agent's runs on this branch, oldest first. Once it pushes, they are not the head's. */
export function cloudAgentRuns(s: Situation): readonly Run[] {
  const { pr, head, runs, comments, commits } = s.snapshot;
  const involved =
    !pr.fork &&
    (commits.some(({ byCloudAgent }) => byCloudAgent) ||
      isCloudAgent(pr.author) ||
      [...comments, ...s.snapshot.threads.flatMap((thread) => thread.comments)].some(({ body }) =>
        /@copilot\b/i.test(body),
      ));
  const onBranch = involved ? (s.know('cloud-agent-runs', { branch: head.ref }) ?? []) : [];
  return [...runs.filter(isCloudAgentRun), ...onBranch].sort((a, b) => a.id - b.id);
}

/** Why an item cannot be given to the cloud agent now, if it cannot. */
export function cloudHindrance(
  s: Situation,
  { item, renewedAt, ...asking }: Ask & { item: Item; renewedAt: number },
): Verdict | undefined {
  if (s.settings.agent !== 'copilot-cloud') return undefined;
  const { head } = s.snapshot;
  const round = marksOf(s.marks, 'cloud-request').findLast(
    ({ marker, comment }) => marker.head === head.sha && comment.at >= renewedAt,
  );
  if (!round) return undefined;
  const finished = cloudAgentRuns(s).findLast(({ createdAt }) => createdAt >= round.comment.at);
  if (finished) {
    if (!round.marker.items.some(({ id }) => id === item.id)) return undefined;
    return ask(s, {
      ...asking,
      link: finished.url,
      reason: `${asking.reason} Copilot's run ${finished.state === 'passed' ? 'ended' : 'failed'} without a commit.`,
    });
  }
  return waitThenAsk(
    s,
    {
      turn: 'Copilot',
      reason: `${asking.reason} Copilot's cloud agent was asked.`,
      until: round.comment.at + s.settings['agent-timeout-minutes'] * MINUTE,
    },
    {
      ...asking,
      reason: `${asking.reason} Copilot's cloud agent was asked, and never started.`,
      watch: [{ kind: 'cloud-agent-runs', args: { branch: head.ref } }],
    },
  );
}

function repairOf(gate: Gate): Repair | undefined {
  return gate.verdict === 'actionable' ? gate.repair : undefined;
}

/** With `agent: copilot-cloud`, all that is left to the agent becomes one comment to it. */
export function delegateToCloud(s: Situation, gates: readonly Gate[]): readonly Gate[] {
  if (s.settings.agent !== 'copilot-cloud') return gates;
  const repairs = gates.flatMap((gate) => repairOf(gate) ?? []);
  if (repairs.length === 0) return gates;
  const ownToolsFirst = repairs.some(({ tools }) => tools[0] !== 'agent');
  const verdictFor = ownToolsFirst ? keepOwnTools : requestRound(s, repairs);
  return gates.map((gate) => {
    const repair = repairOf(gate);
    return repair ? { ...verdictFor(gate, repair), name: gate.name } : gate;
  });
}

function keepOwnTools(gate: Gate, repair: Repair): Verdict {
  const tools = repair.tools.filter((tool) => tool !== 'agent');
  const left = unknown(gate.reason, about(gate));
  return tools.length === 0
    ? left
    : { ...left, verdict: 'actionable', effects: [], repair: { ...repair, tools } };
}

function requestRound(s: Situation, repairs: readonly Repair[]): (gate: Gate) => Verdict {
  const viewer = s.know('viewer', null);
  if (!viewer) return (gate) => unknown(gate.reason, about(gate));
  if (viewer.bot) {
    return (gate) =>
      ask(s, {
        ...about(gate),
        topic: 'cloud-token',
        everyHead: true,
        reason: `${gate.reason} Copilot's cloud agent ignores bots, and github-token is not a user's token.`,
        ask: 'Can you give the action the token of a user who has Copilot?',
        answers: ['retry'],
      });
  }
  const head = s.snapshot.head.sha;
  const items = repairs.map(({ item }) => ({ id: item.id, causes: [...item.causes] }));
  const body = cloudRequestComment(
    { kind: 'cloud-request', head, items },
    {
      repairs,
      manifest: s.manifest.manifest,
      protectedPaths: s.settings['protected-paths'],
      deadEnds: attemptsAt(
        s,
        items.flatMap(({ causes }) => causes),
      ),
    },
  );
  const round = marksOf(s.marks, 'cloud-request').length;
  const request = effect(s, "ask Copilot's cloud agent", { kind: 'comment', body }, [head, round]);
  return (gate) => act(gate.reason, [request], about(gate));
}
