import type { Decision } from '../model/decision.js';
import { type Effect, hasTrait } from '../model/effect.js';
import type { Gate, Verdict } from '../model/gate.js';
import type { Need } from '../model/need.js';
import type { PreparedCommit } from '../model/repair.js';
import type { Snapshot } from '../model/snapshot.js';
import { answersToCarry, needKey } from '../record/memory.js';
import { writesToTell } from '../record/receipt.js';
import { placesOf } from '../text/diff/hunks.js';
import { isPersonsDraft } from './branch/draft.js';
import { laggingHead, lagOf } from './branch/lagging-head.js';
import { greenJobsOf } from './ci/replays.js';
import { delegateToCloud, repairOf } from './cloud-agent/requests.js';
import { acknowledgements } from './commands/acknowledgements.js';
import { hasCommandInHand, withinConsent } from './commands/consent.js';
import { isHeadLeaving } from './core/boundary.js';
import { lastCommandAt, pauseOf } from './core/commands.js';
import type { Inputs, RuleContext } from './core/context.js';
import { newNotes } from './core/notes.js';
import { ownCommentsOf } from './core/own-comments.js';
import { rightsOf } from './core/rights.js';
import { about, allPass, effect, isOurMove, unknown, waiting } from './core/verdicts.js';
import { awaitWitness, recordOf } from './core/witness.js';
import { endedJobOf } from './job/repair-job.js';
import { describeChange } from './manifest/agent-review.js';
import { protectedPathsOf } from './manifest/source.js';
import { deleteBranch } from './merge/merge.js';
import { readContext, readSources } from './read-context.js';
import { highestRound } from './reviewers/rounds.js';
import { RULES } from './rules.js';
import { addressed } from './status/audience.js';
import { lookFor } from './status/look.js';
import { mentions } from './status/mentions.js';
import { notifications } from './status/notifications.js';
import { hasStartedWork, summaryOf } from './status/summary.js';
import { tellOfTakeover } from './strangers/dependency-prs.js';
import { closeOffers } from './strangers/forks.js';

/** Decides what to do about a PR. It is pure: the same inputs give the same decision. */
export function decide(inputs: Inputs): Decision {
  const { context: ctx, unmet, used } = readContext(inputs);
  const active =
    ctx.snapshot.pr.state === 'open' && !pauseOf(ctx.commands) && ctx.consent.work !== 'none';
  if (active && ctx.manifest.error && unmet.size === 0) throw ctx.manifest.error;
  const gates = active ? evaluate(ctx, () => unmet.size > 0) : [];

  const endedJob = active && !lagOf(ctx) ? endedJobOf(ctx) : null;
  const unrecorded = (effects: readonly Effect[]) => effects.filter((one) => !recordOf(ctx, one));
  // The answer to a command depends on the gates, so it waits for the head as they do.
  const upkeep =
    active && lagOf(ctx)
      ? []
      : [
          ...acknowledgements(ctx, {
            gates,
            gatesGiven: (commands) => gatesGiven(inputs, ctx, commands),
          }),
          ...(active ? [describeChange(ctx), ...closeOffers(ctx)] : [deleteBranch(ctx)]),
        ].map(unrecorded);
  // If a list was cut short, a write may already be there unseen, so nothing is written.
  const mayWrite = ctx.snapshot.unread.length === 0;
  const effects = [...effectsOf(ctx, gates), ...upkeep].filter(
    (chain) => mayWrite && chain.length > 0,
  );
  const { standing, ourMove } = summaryOf(ctx, gates);
  const [status, ...others] = ownCommentsOf(ctx, 'status').map(({ comment }) => comment);
  const duplicates = others
    .filter(({ minimized }) => !minimized)
    .map(({ id }) =>
      effect(ctx, 'hide a second status comment', { kind: 'minimize', comment: id }, id),
    );
  const closing =
    standing.status === 'skipped' || !mayWrite
      ? []
      : unrecorded([
          ...mentions(ctx, gates),
          ...notifications(ctx, standing),
          ...tellOfTakeover(ctx),
          ...duplicates,
        ]);

  const workLeft =
    effects.length + closing.length > 0 ||
    gates.some(isOurMove) ||
    (hasStartedWork(ctx) && gates.every(({ verdict }) => verdict === 'passed')) ||
    (standing.status === 'pending' && gates.some(({ verdict }) => verdict === 'needs-human'));
  const look = { ...lookFor(ctx, { gates, standing, workLeft }), answers: answersToCarry(used) };
  const repairs = gates.flatMap((gate) => repairOf(gate) ?? []);
  return {
    repairs,
    greenJobs: repairs.length > 0 ? greenJobsOf(ctx) : [],
    release:
      gates.flatMap((gate) => (gate.verdict === 'actionable' && gate.release?.repair) || [])[0] ??
      null,
    endedJob,
    gates,
    effects,
    closing,
    look,
    record: { ...ctx.record, look },
    ourMove,
    needs: [...unmet.values(), ...workNeeded(ctx, gates)],
    notes: active ? newNotes(ctx, gates) : [],
    manifest: ctx.manifest.manifest,
    protectedPaths: protectedPathsOf(ctx),
    reviewRound: highestRound(ctx),
    wanted: look.selected || hasCommandInHand(ctx),
    consent: ctx.consent,
    rights: rightsOf(ctx),
    paused: Boolean(pauseOf(ctx.commands)),
    statusComment: status ?? null,
    postedTwice: duplicates.length > 0,
    done: writesToTell(ctx.record),
    lastFix: ctx.snapshot.commits.some(({ sha }) => sha === ctx.record.lastFix?.commit)
      ? ctx.record.lastFix
      : undefined,
    lastLook: ctx.record.look,
  };
}

function evaluate(ctx: RuleContext, hasUnmetNeeds: () => boolean): readonly Gate[] {
  const evaluated: Gate[] = [];
  // While the PR lags behind its branch, all that it shows is about a commit that has been replaced.
  for (const { name, evaluate } of lagOf(ctx) ? [laggingHead] : RULES) {
    // A rule may have passed only because an answer is missing, and that must not count as green.
    if (hasUnmetNeeds() && allPass(evaluated)) {
      evaluated.push({ ...unknown('Not everything has been read yet.'), name: 'Reading' });
    }
    const verdicts = evaluate({ ...ctx, earlier: [...evaluated] }).map((verdict) =>
      spareDraft(ctx, awaitWitness(ctx, withinConsent(ctx, verdict))),
    );
    evaluated.push(...verdicts.map((verdict) => ({ ...verdict, name })));
  }
  return delegateToCloud(ctx, evaluated).map((gate) =>
    addressed(ctx, { ...awaitWitness(ctx, gate), name: gate.name }),
  );
}

/** The gates under other commands, from what is known already. Nothing is fetched for them. */
function gatesGiven(
  inputs: Inputs,
  ctx: RuleContext,
  commands: RuleContext['commands'],
): readonly Gate[] {
  const { know } = readSources(inputs).sources;
  const resumedAt = lastCommandAt(commands, 'resume');
  const retriedAt = lastCommandAt(commands, 'resume', 'retry');
  return evaluate({ ...ctx, know, commands, resumedAt, retriedAt }, () => false);
}

/** No question is put to the author of a draft. */
function spareDraft(ctx: RuleContext, verdict: Verdict): Verdict {
  return verdict.verdict === 'needs-human' && isPersonsDraft(ctx.snapshot)
    ? waiting('author', verdict.reason, about(verdict))
    : verdict;
}

function effectsOf(ctx: RuleContext, gates: readonly Gate[]): (readonly Effect[])[] {
  const chains = gates.flatMap((gate) => (gate.verdict === 'actionable' ? [gate.effects] : []));
  const all = chains.flat();
  const leaving = isHeadLeaving(ctx) || all.some(({ write }) => hasTrait(write, 'movesHead'));
  const distinct = new Map<string, readonly Effect[]>();
  for (const [first, ...rest] of chains) {
    if (!first || (leaving && hasTrait(first.write, 'wastedOnOldHead'))) continue;
    // GitHub takes one rerun of a run at a time, so several of its jobs go in one request.
    const several = distinct.has(first.key) && first.write.kind === 'rerun';
    const write = several ? { ...first.write, jobs: 'failed' as const } : first.write;
    distinct.set(first.key, [{ ...first, write }, ...rest]);
  }
  return [...distinct.values()];
}

/** Several gates can wait for one call of a model. */
function workNeeded({ peek }: RuleContext, gates: readonly Gate[]): Need[] {
  const needs = gates.flatMap((gate) => (gate.verdict === 'unknown' && gate.need) || []);
  const distinct = new Map(needs.map((need) => [needKey(need), need]));
  return [...distinct.values()].filter((need) => peek(need) === undefined);
}

/** The writes that would follow a push, found by deciding on the PR as that push would leave it. */
export function effectsAfterPush(
  inputs: Inputs,
  { sha, message, parents, files }: PreparedCommit,
): Effect[] {
  const { snapshot, memory } = inputs;
  const pushed: Snapshot = {
    ...snapshot,
    head: { ...snapshot.head, sha },
    commits: [...snapshot.commits, { sha, message, parents, byCloudAgent: false }],
    firstSuiteAt: null,
    runs: [],
    checks: [],
  };
  const answers = new Map(memory.answers).set(
    needKey({ kind: 'commit', args: { sha } }),
    files.map(placesOf),
  );
  return decide({ ...inputs, snapshot: pushed, memory: { ...memory, answers } }).effects.flat();
}
