import type { Topic, Verdict } from '../../model/gate.js';
import type { Manifest, ManifestGate } from '../../model/manifest.js';
import type { Evidence } from '../../model/need.js';
import { digest } from '../../text/digest.js';
import { oneLine, sentence, short } from '../../text/words.js';
import { isAllowed, leftAlone } from '../commands/consent.js';
import { isCloudAgentWorking } from '../core/boundary.js';
import { changeSince } from '../core/change-since.js';
import { lastCommandAt } from '../core/commands.js';
import type { Rule, RuleContext } from '../core/context.js';
import { rightsOf } from '../core/rights.js';
import { ask, ifAccepted, passed, unknown, waiting, waitingLike } from '../core/verdicts.js';
import { agentTool, repairOrAsk } from '../repair/repair-or-ask.js';
import { obstacleTo, whyJudgmentBlocked, whyNoRepairJob } from '../repair/why-blocked.js';

const NOTHING_INSTALLED = '# No setup-command is set, so no dependency was installed.\n';

export const manifest: Rule = {
  name: 'Manifest',
  evaluate(ctx) {
    const { manifest, path, missing } = ctx.manifest;
    if (missing) {
      return [
        ask(ctx, {
          topic: 'manifest-missing',
          reason: `The Manifest ${path ?? ''} is neither in the workspace nor in the PR's head.`,
          ask: 'Can you add it, or correct its path?',
          answers: ['accept'],
          shows: [{ what: path, since: 0 }],
        }),
      ];
    }
    if (!manifest) return [unknown('The Manifest is not read yet.')];
    const mechanical = manifest.gates.flatMap((gate) => {
      if (gate.check.by === 'command') return runGate(ctx, gate, gate.check.command);
      if (gate.check.by === 'judgment') return [];
      return passed(`${gate.id} stands for the other gates in this table.`, { subject: gate.id });
    });
    const earlier = [
      ...ctx.earlier,
      ...mechanical.map((verdict) => ({ ...verdict, name: 'Manifest' as const })),
    ];
    return [...mechanical, ...judgmentGates({ ...ctx, earlier }, manifest)];
  },
};

function nameOf({ id, title }: ManifestGate): string {
  return `${id} (${oneLine(title, 80)})`;
}

/** Amending a gate changes its topic, so nothing that was accepted or tried carries over. */
function topicOf(gate: ManifestGate): Topic {
  return `gate:${digest(gate)}`;
}

/** An accepted gate is neither run nor judged again on this head. */
function acceptanceOf(ctx: RuleContext, gate: ManifestGate): Verdict | undefined {
  const reason = `${nameOf(gate)} has not passed.`;
  return ifAccepted(ctx, {
    subject: gate.id,
    topic: topicOf(gate),
    reason,
    ask: '',
    answers: ['accept'],
  });
}

function runGate(ctx: RuleContext, gate: ManifestGate, command: string): Verdict {
  const { head } = ctx.snapshot;
  const details = { subject: gate.id };
  const accepted = acceptanceOf(ctx, gate);
  if (accepted) return accepted;
  if (!rightsOf(ctx).mayRunCode) {
    return ask(ctx, {
      ...details,
      topic: topicOf(gate),
      reason: `${nameOf(gate)} runs a command, and this fork's code may not be run.`,
      ask: 'Can you check it yourself?',
      answers: ['accept'],
    });
  }
  // A `fix` allows the command to run, since that is how we learn whether anything needs fixing.
  if (!isAllowed(ctx, { commandedAt: lastCommandAt(ctx.commands, 'fix') })) {
    return { ...details, ...leftAlone(`${nameOf(gate)} runs a command.`) };
  }
  if (isCloudAgentWorking(ctx)) {
    return waiting('Copilot', `${nameOf(gate)} is run when Copilot has finished.`, details);
  }
  const job = ctx.earlier.find(({ name }) => name === 'Repair job');
  if (job) return waitingLike(job, job.reason, details);
  const blocked =
    obstacleTo(ctx, details, 'sandbox', 'network', 'setup') ?? whyNoRepairJob(ctx, details);
  if (blocked) return blocked;
  const result = ctx.know('gate-run', { head: head.sha, command, renewedAt: ctx.retriedAt });
  if (!result) return unknown(`${nameOf(gate)} has not been run on this head.`, details);
  if (result.passed) return passed(`${nameOf(gate)} passed on ${short(head.sha)}.`, details);
  const hint = ctx.settings['setup-command'] === null ? NOTHING_INSTALLED : '';
  return repairGate(ctx, gate, oneLine(command, 80), `${hint}$ ${command}\n${result.output}`);
}

function judgmentGates(ctx: RuleContext, manifest: Manifest): Verdict[] {
  const history = ctx.record.judgments;
  const { problem, outOfBounds, outcome } = manifest;
  const intent = [problem, outOfBounds, ...(outcome ? [outcome] : [])];
  const cases = manifest.gates
    .filter(({ check }) => check.by === 'judgment')
    .map((gate) => {
      const gateDigest = digest([gate, ...intent]);
      const earlier = history.findLast((evidence) => evidence.digest === gateDigest) ?? null;
      return {
        gate,
        digest: gateDigest,
        earlier,
        verdict: acceptanceOf(ctx, gate) ?? (earlier && fromEvidence(ctx, gate, earlier)),
      };
    });
  const gates = cases
    .filter(({ verdict }) => !verdict)
    .map(({ gate, digest, earlier }) => ({ gate, digest, earlier }));
  const args = { head: ctx.snapshot.head.sha, manifest, gates, renewedAt: ctx.retriedAt };
  return cases.map(
    ({ gate, verdict }) =>
      verdict ??
      whyJudgmentBlocked(ctx, { subject: gate.id, topic: topicOf(gate), what: nameOf(gate) }) ??
      unknown(
        `${nameOf(gate)} is not judged yet.`,
        { subject: gate.id },
        { kind: 'judgment', args },
      ),
  );
}

/** The verdict that an earlier judgment gives this head, or null if that judgment is stale. */
function fromEvidence(ctx: RuleContext, gate: ManifestGate, evidence: Evidence): Verdict | null {
  const details = { subject: gate.id };
  const change = changeSince(ctx, evidence.head);
  if (!change) return unknown(`${nameOf(gate)} was judged on an earlier head.`, details);
  if (evidence.passed) {
    const reason = sentence(`${nameOf(gate)} passed on ${short(evidence.head)}: ${evidence.note}`);
    return change === 'large' ? null : passed(reason, details);
  }
  if (change !== 'none' || evidence.at < ctx.retriedAt) return null;
  if (evidence.passed === false) {
    return repairGate(ctx, gate, oneLine(evidence.note), evidence.note);
  }
  return ask(ctx, {
    ...details,
    topic: topicOf(gate),
    reason: `${nameOf(gate)} could not be judged. ${evidence.note}`,
    ask: 'Should the agent try again, or can you judge it yourself?',
    answers: ['retry', 'accept'],
  });
}

function repairGate(ctx: RuleContext, gate: ManifestGate, why: string, evidence: string): Verdict {
  const reason = sentence(`${nameOf(gate)} fails: ${why}`);
  const id = digest(topicOf(gate), 10);
  const formatter = gate.check.by === 'command' && ctx.settings['fix-command'];
  return repairOrAsk(ctx, {
    item: {
      id,
      kind: 'gate',
      causes: [id],
      title: reason,
      path: null,
      line: null,
      detail: `${gate.body}\n\n${evidence}`,
      command: gate.check.by === 'command' ? gate.check.command : undefined,
    },
    tools: [...(formatter ? (['fix-command'] as const) : []), ...agentTool(ctx)],
    subject: gate.id,
    topic: topicOf(gate),
    ask: 'Can you make it hold?',
    answers: ['fix', 'retry', 'accept'],
    mention: true,
    reason,
    evidence,
  });
}
