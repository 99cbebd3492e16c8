import { amend } from '../../manifest/synthesis.js';
import { hasTrait } from '../../model/effect.js';
import type { Gate } from '../../model/gate.js';
import { hasOurTrailer } from '../../posts/trailer.js';
import { digest } from '../../text/digest.js';
import { listOf } from '../../text/words.js';
import { ciOf } from '../ci/checks.js';
import { idOf, pauseOf, textOf } from '../core/commands.js';
import type { AuthorisedCommand, RuleContext } from '../core/context.js';
import { rightsOf } from '../core/rights.js';
import { endingsOf, isAbout, isOutsiders } from '../findings/conversation.js';
import { firstLabel } from './consent.js';

/** The gates as they are, and as they would be had only these commands been given. */
export interface Evaluation {
  readonly gates: readonly Gate[];
  readonly gatesGiven: (commands: readonly AuthorisedCommand[]) => readonly Gate[];
}

/** Why a command is not carried out, and what would allow it. Nothing if it is, or only waits its turn. */
export function whyNotCarriedOut(
  ctx: RuleContext,
  command: AuthorisedCommand,
  evaluation: Evaluation,
): string | undefined {
  const { verb, comment } = command;
  const { state } = ctx.snapshot.pr;
  // The last advance has dealt with it, though perhaps under another token.
  if (comment.at <= (ctx.record.look?.lastCommandAt ?? 0) || ctx.consent.work === 'none') {
    return undefined;
  }
  if (state === 'merged') return 'The PR is merged. Further changes need a new one.';
  if (state === 'closed') return 'The PR is closed. Reopening it would allow commands again.';
  if (verb === 'merge') return whyNotMerged(ctx);
  if (verb === 'amend') return whyUnread(ctx, textOf(command));
  if (verb === 'pause' || verb === 'accept') return undefined;
  if (pauseOf(ctx.commands)) {
    return verb === 'resume'
      ? undefined
      : 'The PR is paused. It is taken up after /babysit resume.';
  }
  if (hasWorkedSince(ctx, comment.at)) return undefined;
  if (verb === 'fix') return whyNotFixed(ctx, command, evaluation.gates);
  if ((verb !== 'retry' && verb !== 'resume') || renewsSomething(ctx, command, evaluation)) {
    return undefined;
  }
  if (verb === 'retry') return whyNotRerun(ctx);
  const wasPaused = pauseOf(ctx.commands.slice(0, ctx.commands.indexOf(command)));
  return wasPaused
    ? undefined
    : 'The PR is not paused, and no limit on attempts or rounds has stopped it.';
}

function whyNotMerged({ settings, consent, commands }: RuleContext): string | undefined {
  if (settings.merge === 'never') {
    return 'The setting merge is never. Setting it to squash, merge or rebase would allow it.';
  }
  if (!consent.merge) {
    const label = firstLabel(settings);
    return `Only a selected PR is merged. Give it again once ${label ? `the label ${label} is on` : 'select covers the PR'}.`;
  }
  return pauseOf(commands) && 'The PR is paused. Give it again after /babysit resume.';
}

/** Work comes before the acknowledgement, and takes away what the command was about. */
function hasWorkedSince({ record, snapshot, headSince }: RuleContext, time: number): boolean {
  return (
    record.workedAt >= time ||
    record.writes.some((write) => write.at >= time && hasTrait(write, 'startsWork')) ||
    snapshot.runs.some(
      ({ attempt, attemptStartedAt }) => attempt > 1 && attemptStartedAt >= time,
    ) ||
    (headSince >= time && hasOurTrailer(snapshot.commits.at(-1)))
  );
}

function whyNotFixed(
  ctx: RuleContext,
  command: AuthorisedCommand,
  gates: readonly Gate[],
): string | undefined {
  const { at } = command.comment;
  const id = idOf(command);
  const meansAll = id === null && !command.thread;
  const isMeant = (gate: Gate) => {
    if (meansAll && (gate.commandedAt ?? 0) >= at) return true;
    if (gate.finding) return isAbout(ctx, command, gate.finding);
    return id?.startsWith('q') === true && gate.commandedAt === at;
  };
  const meant = gates.filter((gate) => gate.verdict !== 'passed' && isMeant(gate));
  const reasons = meant.map(
    (gate) =>
      gate.unfixable ??
      (gate.verdict === 'needs-human' ? `${gate.reason} ${gate.question.ask}` : undefined),
  );
  if (meant.length > 0) return reasons.includes(undefined) ? undefined : reasons[0];

  const named = ctx.findings.filter((finding) => isAbout(ctx, command, finding));
  if (!meansAll && named.some((finding) => isOutsiders(ctx, finding))) {
    return 'Words of someone without write access go to no model. Say in your own words what is to change, after the word fix.';
  }
  const endings = named.flatMap((finding) => endingsOf(ctx, finding));
  if (endings.some(({ comment }) => comment.at >= at)) return undefined;
  if (!meansAll) {
    return named.length > 0
      ? 'That finding is no longer open. Reopening its thread would allow it.'
      : undefined;
  }
  const question = gates.find(({ verdict }) => verdict === 'needs-human');
  const isConsent =
    rightsOf(ctx).isDependencyPr ||
    (command.verb === 'fix' && command.commit === ctx.snapshot.head.sha && ctx.consent.forkCode);
  if (!question && isConsent) return 'Nothing is open yet. It still allows fixes, should CI fail.';
  return question
    ? `What is open is not something that a change can fix: ${question.reason} The status comment says what answers it.`
    : 'Nothing is open to be fixed. To ask for a change, say what it is after the word fix.';
}

/** Many rules heed `retry` and `resume`, so their effect is found by deciding without them. */
function renewsSomething(
  ctx: RuleContext,
  { comment }: AuthorisedCommand,
  { gates, gatesGiven }: Evaluation,
): boolean {
  const others = ctx.commands.filter(
    (one) => one.comment.at < comment.at || !['retry', 'resume'].includes(one.verb),
  );
  const outline = (some: readonly Gate[]) =>
    digest(some.map(({ verdict, reason }) => [verdict, reason]));
  return outline(gates) !== outline(gatesGiven(others));
}

function whyNotRerun(ctx: RuleContext): string {
  const stopped = ciOf(ctx).jobs.filter(
    ({ state, ignored }) => !ignored && !['passed', 'running'].includes(state),
  );
  const outside = stopped.filter(({ run }) => !run).map(({ label }) => label);
  if (outside.length > 0) {
    return `${listOf(outside)} cannot be rerun from here, since only jobs of GitHub Actions can. Rerun it in its own service, or push a commit.`;
  }
  const states = [...stopped, ...ciOf(ctx).runs].map(({ state }) => state);
  if (states.includes('held')) {
    return 'A run that waits for approval cannot be rerun. A maintainer can approve it.';
  }
  if (states.includes('not-started')) {
    return 'A run that failed at start-up cannot be rerun. Its workflow file needs a fix.';
  }
  return 'There is nothing to rerun: no job had failed when it was given, and no work was refused.';
}

/** Without a model, only a Manifest's gates are read. */
function whyUnread(ctx: RuleContext, text: string): string | undefined {
  const { manifest } = ctx.manifest;
  const { mayRunCode } = rightsOf(ctx);
  if (!manifest || (ctx.settings.agent !== 'none' && mayRunCode)) return undefined;
  if (amend({ ...manifest, gates: [] }, text).gates.length > 0) return undefined;
  return mayRunCode
    ? 'Only an agent would read that amendment, and none is set. Setting agent would allow it.'
    : "Only a model would read that amendment, and none may see this fork's code.";
}
