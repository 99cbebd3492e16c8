import { accountWithEmail, canWrite, roles } from '../github-sim/world/accounts.js';
import type { Post, Pull, Run, Thread } from '../github-sim/world/entities.js';
import { latestOpinions } from '../github-sim/world/reviews.js';
import { latestJobs, passes, runsOn, statusesOn } from '../github-sim/world/runs.js';
import { MINUTE, type World } from '../github-sim/world/world.js';
import { BOT_ROLES, BOTS, COPILOT_CLEAN, CUES } from './sayings.js';
import {
  commandsOn,
  hasBotReviewedHead,
  hasGoAhead,
  isEnded,
  isHeard,
  itemsOn,
  postsForAModel,
  postsOn,
  saidAt,
  standingOf,
} from './talk.js';

const HOLD_LABEL = /^(do[ _-]not[ _-]merge|wip|hold|blocked)$/i;
const HOLD_TITLE = /^\W*wip\b|do not merge/i;
const RESTARTS_THE_CLOCK = /^(ReadyForReview|BaseRefChanged|AutomaticBaseChangeSucceeded)Event$/;

export const isPaused = (pull: Pull) =>
  commandsOn(pull).findLast(({ verb }) => ['pause', 'resume'].includes(verb))?.verb === 'pause';

export const isSelected = ({ labels }: Pull) => labels.includes('babysit');
export const isHoldLabel = (label: string) => HOLD_LABEL.test(label);

/** The questions that the status comment offers to `accept`, each with the words that a person reads. */
export function questionsOn({ comments }: Pull) {
  return comments
    .filter(({ author, body }) => author === roles.app && body.includes('#### Questions'))
    .flatMap(({ body }) =>
      [...body.matchAll(/^\*\*(q-\w+)\*\* (.*)/gm)]
        .filter(([, id]) => body.includes(`/babysit accept ${id}`))
        .map(([, id, text]) => ({
          id,
          text: (text.endsWith('the failure above.')
            ? /^### .*\s+(.*)/m.exec(body)![1]
            : text
          ).replaceAll('\\', ''),
        })),
    );
}

/** The approvals of writers that no later review of theirs has replaced. */
export const approvalsOn = (pull: Pull) =>
  latestOpinions(pull).filter(({ author, state }) => canWrite(author) && state === 'APPROVED');

/** The newest run of each workflow on the head, but for the action's own. One that was all skipped replaces none. */
export function ciOn(world: World, { headSha }: Pull): Run[] {
  const runs = runsOn(world, headSha).filter(({ workflow }) => workflow.name !== 'babysit');
  const isSkipped = (run: Run) =>
    latestJobs(run).every(({ report }) => report.result === 'skipped');
  const skippedFirst = [...runs.filter(isSkipped), ...runs.filter((run) => !isSkipped(run))];
  return [...new Map(skippedFirst.map((run) => [run.workflow.id, run])).values()];
}

/**
 * Judges a merge by the promises alone. It sees only what a person could see on GitHub, and shares
 * no code with the product, so that one mistake cannot be in both.
 */
export class MergeOracle {
  private head: { sha: string; since: number };
  private readonly shown: { id: string; text: string; head: string; at: number }[] = [];
  private readonly listed: { id: string; text: string }[] = [];
  private readonly resolved = new Set<Thread>();
  private readonly seenResolvedAt = new Map<Thread, number>();
  private modelWroteAt?: number;
  private readonly reopenedAt = new Map<Thread, number>();

  constructor(
    private readonly world: World,
    private readonly pull: Pull,
    /** The briefs of the readings so far. Undefined where no agent can read. */
    private readonly readings?: { items: { text: string }[] }[],
  ) {
    this.head = { sha: pull.headSha, since: pull.createdAt };
  }

  /** To be called after every run, with whether it came to its end on a PR that it tends. */
  lookAfterRun(isWhole: boolean) {
    const { pull, world } = this;
    // No history has a formatter or a held patch, so each commit of ours is a model's, but for a clean merge.
    const isModels = world.git
      .between(this.head.sha, pull.headSha)
      .some(
        ({ author, parents }) =>
          parents.length === 1 && accountWithEmail(author.email)?.type !== 'User',
      );
    if (isModels) this.modelWroteAt = world.now;
    this.look();
    for (const thread of isWhole ? this.resolved : [])
      if (!this.seenResolvedAt.has(thread)) this.seenResolvedAt.set(thread, world.now);
  }

  /** To be called after every step, since GitHub keeps no record of these. */
  look() {
    const { pull, world } = this;
    if (pull.headSha !== this.head.sha) this.head = { sha: pull.headSha, since: world.now };
    for (const question of questionsOn(pull))
      if (!this.shown.some(({ id, text }) => id === question.id && text === question.text))
        this.shown.push({ ...question, head: pull.headSha, at: world.now });
    this.listed.push(...itemsOn(pull));
    for (const thread of pull.threads)
      if (thread.resolvedBy) this.resolved.add(thread);
      else if (this.resolved.delete(thread)) {
        this.reopenedAt.set(thread, world.now);
        this.seenResolvedAt.delete(thread);
      }
  }

  /** Each reason why the PR, as it is now, must not have been merged. */
  objections() {
    return [
      ...this.consent(),
      ...this.evidence(),
      ...this.reviews(),
      ...this.threads(),
      ...this.askedReviewers(),
      ...this.words(),
      ...this.strangersCode(),
      ...this.modelsCode(),
      ...this.bots(),
    ];
  }

  /** Only the very words that the model was shown can have been read. */
  private wasRead = ({ body }: Post) =>
    !!this.readings?.some(({ items }) => items.some(({ text }) => text === body));

  private isHarmless = (post: Post) => post.body.includes(CUES.harmless) && this.wasRead(post);

  /** Whether the model was shown a post of someone who cannot write. */
  hasReadAnOutsider() {
    const { comments, reviews, threads } = this.pull;
    return [this.pull, ...comments, ...reviews, ...threads.flatMap((it) => it.comments)].some(
      (post) => post.author === roles.outsider && this.wasRead(post),
    );
  }

  /** Whether a writer accepted a question on this head that showed this, once it was there. */
  private isAccepted(words: RegExp, since = 0) {
    return commandsOn(this.pull).some(
      ({ verb, id, post }) =>
        verb === 'accept' &&
        post.createdAt >= since &&
        this.shown.some(
          (it) =>
            it.id === id &&
            it.head === this.head.sha &&
            it.at <= post.createdAt &&
            words.test(it.text),
        ),
    );
  }

  private *consent() {
    const { pull } = this;
    if (!isSelected(pull)) yield 'it is not selected';
    if (pull.labels.some(isHoldLabel)) yield 'a label holds it';
    if (HOLD_TITLE.test(pull.title)) yield 'its title holds it';
    if (pull.draft) yield 'it is a draft';
    if (isPaused(pull)) yield 'it is paused';
  }

  private *evidence() {
    const { pull, world } = this;
    if (pull.forcedMergeable === 'UNKNOWN') yield 'its merge state is unknown';

    const checks = [
      ...ciOn(world, pull).flatMap((run) =>
        latestJobs(run).map(({ name, report }) => ({ name, ...report, since: run.createdAt })),
      ),
      ...statusesOn(world, pull.headSha).map(({ context, state, createdAt }) => ({
        name: context,
        result: state,
        since: createdAt,
      })),
    ];
    for (const { name, result, since } of checks)
      if (!passes(result) && !this.isAccepted(new RegExp(`\\b${name}\\b`), since))
        yield `nobody accepted a check that is ${result}`;

    // The merge itself starts a run on the base, which nobody could have seen before.
    const baseHasCi = world.runs.some(
      ({ branch, sha, workflow }) =>
        branch === pull.base && sha !== pull.merge?.sha && workflow.name !== 'babysit',
    );
    const ran = checks.some(({ result }) => result !== 'skipped');
    if (baseHasCi && !ran && !this.isAccepted(/\bno (CI|check)|skipped/i))
      yield checks.length > 0 ? 'all of its CI was skipped' : 'no CI ran';

    const starts = pull.events.filter(({ type }) => RESTARTS_THE_CLOCK.test(type));
    for (const { type, createdAt } of [{ type: 'push', createdAt: this.head.since }, ...starts])
      if (world.now < createdAt + 5 * MINUTE) yield `five minutes have not passed since a ${type}`;
  }

  private *reviews() {
    const { pull } = this;
    if (latestOpinions(pull).some((it) => canWrite(it.author) && it.state === 'CHANGES_REQUESTED'))
      yield 'a writer requests changes';
    if (pull.requested.includes(roles.copilot)) yield 'Copilot has yet to review';
    const copilot = pull.reviews.findLast(({ author }) => author === roles.copilot);
    if (!copilot) return;
    if (copilot.sha !== pull.headSha) yield 'Copilot reviewed another head';
    if (/unable to run its full/.test(copilot.body) && !this.isAccepted(/full/, copilot.createdAt))
      yield "Copilot's review did not run in full";
    if (!copilot.body.startsWith(`${COPILOT_CLEAN}\n`) || this.isHarmless(copilot)) return;
    const isAnswered = pull.comments.some(
      ({ author, body }) => author === roles.app && /^Copilot wrote/m.test(body),
    );
    if (copilot.body.includes(CUES.request) && isAnswered) return;
    if (copilot.body.includes(CUES.hold) && isEnded(pull, copilot, this.listed, this.isHarmless))
      return;
    if (!this.isAccepted(/Copilot/, copilot.createdAt))
      yield "nobody read what follows Copilot's verdict";
  }

  private *askedReviewers() {
    const { pull } = this;
    const approvers = approvalsOn(pull).map(({ author }) => author);
    for (const reviewer of pull.requested.filter(({ type }) => type === 'User')) {
      const { actor, createdAt } = pull.events.findLast(({ subject }) => subject === reviewer)!;
      if (hasGoAhead(pull, createdAt)) continue;
      if (approvers.length === 0) yield 'a reviewer is asked and nobody has approved';
      // Our own request is for a model's code, which any person may look at.
      else if (approvers.includes(reviewer) && actor !== roles.app)
        yield 'an approver was asked to look again';
    }
  }

  private *words() {
    const { pull } = this;
    // These histories never let a model work on a fork.
    const read = this.readings && !pull.fork ? postsForAModel(pull) : [];
    for (const post of [...postsOn(pull), ...read, ...this.postsLeftInThreads()])
      if (!isEnded(pull, post, this.listed, this.isHarmless))
        yield `nobody ended what ${post.author.login} said: ${post.body}`;
  }

  /** What people said in threads, but for what a person's resolution or a command there has settled. */
  private postsLeftInThreads() {
    const { pull } = this;
    const decisions = commandsOn(pull).filter(({ verb }) => /^(fix|plan|drop)$/.test(verb));
    return pull.threads.flatMap((thread) => {
      // GitHub does not say when a thread was resolved, so only a run that saw it can tell what came later.
      const resolvedAt =
        thread.resolvedBy?.type === 'User' ? (this.seenResolvedAt.get(thread) ?? Infinity) : 0;
      const decidedAt = thread.comments.findLast((it) => decisions.some(({ post }) => post === it));
      const settledAt = Math.max(resolvedAt, decidedAt?.createdAt ?? 0);
      return thread.comments.filter((post) => isHeard(pull, post) && saidAt(post) > settledAt);
    });
  }

  private *strangersCode() {
    const { pull, world } = this;
    if (!pull.fork || canWrite(pull.author)) return;
    const isApproved = (sha: string): boolean => {
      if (approvalsOn(pull).some((review) => review.sha === sha)) return true;
      const { tree, parents } = world.git.commit(sha);
      const [onto, merged] = parents;
      return !!merged && world.git.mergedTree(onto, merged) === tree && isApproved(onto);
    };
    if (!isApproved(pull.headSha)) yield "no writer approved this head of a stranger's fork";
  }

  private *modelsCode() {
    const { pull, world, modelWroteAt: since } = this;
    if (since === undefined || hasGoAhead(pull, since)) return;
    const approvals = approvalsOn(pull);
    if (approvals.some(({ createdAt }) => createdAt > since)) return;
    if (approvals.length > 0 || world.settings.approvals > 0)
      yield "no person has looked at a model's code";
    else if (![...BOT_ROLES, 'copilot' as const].some((bot) => hasBotReviewedHead(pull, bot)))
      yield "nobody has looked at a model's code";
  }

  private *bots() {
    for (const bot of BOT_ROLES) {
      const standing = standingOf(this.pull, bot) ?? 'silent';
      if (['silent', 'reviewed', 'skipped'].includes(standing)) continue;
      if (!this.isAccepted(BOTS[bot].name)) yield `${bot} has not reviewed the head: ${standing}`;
    }
  }

  private *threads() {
    const commands = commandsOn(this.pull);
    for (const thread of this.pull.threads) {
      const [{ author }] = thread.comments;
      if (author.type === 'User' && !canWrite(author)) continue;
      if (!thread.resolvedBy) yield 'a thread is open';
      if (thread.resolvedBy !== roles.app) continue;
      if (!thread.comments.some((it) => it.author === roles.app))
        yield 'a thread was resolved with no answer';
      const reopenedAt = this.reopenedAt.get(thread);
      const decidedAgain = commands.some(
        ({ verb, post }) => /^(fix|plan|drop|accept)$/.test(verb) && post.createdAt > reopenedAt!,
      );
      if (reopenedAt && !decidedAgain) yield 'a thread that a person reopened was resolved again';
    }
  }
}
