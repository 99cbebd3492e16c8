import { z } from 'zod';
import { UserError } from '../model/errors.js';
import type { Repo, Review, Run, Snapshot, Thread } from '../model/snapshot.js';
import { combineRules, readRulesets, type RulesetRule } from './branch-rules.js';
import type { GitHub } from './client.js';
import {
  graphqlFailure,
  isNotFound,
  MissingPermission,
  parseReply,
  RateLimited,
} from './failures.js';
import { allPages, type PagedField, readPage } from './paged-field.js';
import { CHECKS, SUITES } from './pr-checks.js';
import { HEAD_FRAGMENT, headSchema, orderCommits, readHead, type WireHead } from './pr-commits.js';
import {
  COMMENTS,
  EVENTS,
  REVIEW_COMMENTS,
  REVIEWS,
  THREAD_COMMENTS,
  THREADS,
} from './pr-conversation.js';
import { anchorOf, stackedOn, toPullRequest } from './pr-fields.js';
import { PR_FRAGMENT, prSchema, type WirePr } from './pr-query.js';
import { completeRepository, noSuchRepository } from './repository.js';
import { listRuns } from './runs.js';
import { type Page, REPOSITORY_FIELDS, repositoryFields, repositoryQuery } from './wire.js';

/** The most that is read of any one list. A PR with more is left to a person. */
const MAX_ITEMS = 3000;
const IN_BATCH = { nested: 10, page: 100, alone: false };

/** Reads snapshots. It lasts for one run, in which a branch's rules are read once. */
export class SnapshotReader {
  private readonly rulesets = new Map<string, RulesetRule[]>();

  constructor(
    private readonly github: GitHub,
    private readonly own: Pick<Repo, 'ownWorkflow' | 'ownWorkflowName'>,
  ) {}

  /** One PR, with the attempts of its runs and any run that has no check suite. */
  async read(number: number): Promise<Snapshot> {
    const snapshots = await this.github.pageSizes.read('pr', (page) =>
      this.readMany([number], { nested: page, page, alone: true }),
    );
    const snapshot = snapshots.get(number);
    if (!snapshot || snapshot instanceof Error) {
      throw snapshot ?? new Error(`#${number} was not read.`);
    }
    return snapshot;
  }

  /** Several PRs in one query. One that cannot be read is an error in the result, and stops no other. */
  async readMany(
    numbers: readonly number[],
    variables = IN_BATCH,
  ): Promise<Map<number, Snapshot | Error>> {
    const { owner, name } = this.github.repo;
    const prs = numbers.map(
      (number) => `pr${number}: pullRequest(number: ${number}) { ...Pr }
        head${number}: object(expression: "refs/pull/${number}/head") { ...Head }`,
    );
    const query = repositoryQuery(
      '$nested: Int!, $page: Int!, $alone: Boolean!',
      `${REPOSITORY_FIELDS} ${prs.join(' ')}`,
    );
    const text = [query, PR_FRAGMENT, HEAD_FRAGMENT].join('\n');
    const { data, errors } = await this.github.partialGraphql(text, variables);
    const now = this.github.now;
    const failures = errors.map((error) => ({
      pr: Number(/^(?:pr|head)(\d+)$/.exec(String(error.path[1]))?.[1]),
      isWholePr: error.path.length === 2,
      error: graphqlFailure(error),
    }));
    const fatal = failures.find(
      ({ pr, isWholePr, error }) =>
        !pr || (error instanceof MissingPermission && !isWholePr) || error instanceof RateLimited,
    )?.error;
    if (isNotFound(fatal)) throw noSuchRepository(this.github);
    if (fatal) throw fatal;

    const { repository } = parseReply(z.object({ repository: z.looseObject({}) }), data);
    const { ownWorkflow, ownWorkflowName } = this.own;
    const fields = await completeRepository(this.github, parseReply(repositoryFields, repository));
    const repo = { owner, name, ownWorkflow, ownWorkflowName, ...fields };
    const snapshots = new Map<number, Snapshot | Error>();
    for (const number of numbers) {
      const failure = failures.find(({ pr }) => pr === number)?.error;
      try {
        if (isNotFound(failure)) {
          throw new UserError(`${owner}/${name} has no pull request #${number}.`);
        }
        if (failure) throw failure;
        const wire = parseReply(prSchema, repository[`pr${number}`]);
        const atRef = parseReply(headSchema.nullable(), repository[`head${number}`]);
        const tip = await this.headOf(wire, atRef);
        snapshots.set(number, await this.complete(wire, tip, { repo, now, ...variables }));
      } catch (error) {
        if (
          !(error instanceof Error) ||
          (error instanceof MissingPermission && error !== failure)
        ) {
          throw error;
        }
        snapshots.set(number, error);
      }
    }
    return snapshots;
  }

  /**
   * Reading the head through the PR's ref saves a request, but only `headRefOid` is sure to name
   * the head.
   */
  private async headOf(wire: WirePr, atRef: WireHead | null): Promise<WireHead | null> {
    if (atRef?.oid === wire.headRefOid) return atRef;
    return wire.state === 'OPEN' ? readHead(this.github, wire.headRefOid) : null;
  }

  private async complete(
    wire: WirePr,
    tip: WireHead | null,
    { repo, now, alone }: { repo: Repo; now: number; alone: boolean },
  ): Promise<Snapshot> {
    const unread = wire.labels.includes(null) ? ['one of the labels'] : [];
    const all = async <T>(id: string, field: PagedField<T>, first: Page<T> | undefined) => {
      if (!first) return [];
      const { nodes, next, hasHole } = await allPages(
        (after) => (after ? readPage(this.github, id, field, after) : first),
        (items) => items.length >= MAX_ITEMS,
      );
      if (next) unread.push(`more than ${MAX_ITEMS} of ${field.label}`);
      // Any other hidden item may be a command, a finding or a red check.
      if (hasHole && field.label !== EVENTS.label) unread.push(`one of ${field.label}`);
      return nodes.filter((item) => item !== null);
    };

    const open = wire.state === 'OPEN';
    const pushed = wire.headRef?.target.oid;
    const lags = open && pushed !== undefined && pushed !== wire.headRefOid;
    const threads: Thread[] = [];
    for (const thread of await all(wire.id, THREADS, wire.reviewThreads)) {
      const [first, ...replies] = await all(thread.id, THREAD_COMMENTS, thread.comments);
      if (first) threads.push({ ...anchorOf(thread), comments: [first, ...replies] });
    }
    const reviews = (await all(wire.id, REVIEWS, wire.reviews)).sort((a, b) => a.at - b.at);
    const suites = await all(tip?.id ?? '', SUITES, tip?.checkSuites);
    const checks = await all(tip?.id ?? '', CHECKS, tip?.statusCheckRollup?.contexts);
    const [rulesets, listed] = await Promise.all([
      open ? this.rulesetsOf(wire.baseRefName) : [],
      open && alone ? listRuns(this.github, { head_sha: wire.headRefOid }, MAX_ITEMS / 100) : null,
    ]);
    const runs = suites.flatMap(({ run }) => run ?? []);
    return {
      now,
      repo,
      pr: toPullRequest(wire),
      head: {
        ref: wire.headRefName,
        sha: wire.headRefOid,
        exists: lags || pushed === wire.headRefOid,
        ...(lags && { pushed }),
      },
      base: {
        ref: wire.baseRefName,
        sha: wire.baseRef?.target.oid ?? wire.baseRefOid,
        ...stackedOn(wire, repo),
      },
      rules: combineRules(rulesets, wire.baseRef?.refUpdateRule ?? null),
      commits: orderCommits(wire.commits, tip),
      firstSuiteAt:
        suites.length > 0 ? Math.min(...suites.map(({ createdAt }) => createdAt)) : null,
      runs: listed ? withListed(runs, listed) : runs,
      checks,
      reviews: open && unread.length === 0 ? await this.withUnlisted(reviews, threads) : reviews,
      requestedReviewers: wire.reviewRequests.map(({ requestedReviewer }) => requestedReviewer),
      comments: await all(wire.id, COMMENTS, wire.comments),
      events: await all(wire.id, EVENTS, wire.timelineItems),
      reactions: wire.reactions.flatMap(({ user: author, content, createdAt: at }) =>
        author.bot ? { author, content, at } : [],
      ),
      threads,
      unread,
    };
  }

  /** A review can appear before its threads, so the missing comments are read from the review itself. */
  private async withUnlisted(
    reviews: readonly Review[],
    threads: readonly Thread[],
  ): Promise<Review[]> {
    const listed = threads.flatMap(({ comments }) => comments);
    const complete = [];
    for (const review of reviews) {
      const ids = listed.filter((comment) => comment.review === review.id).map(({ id }) => id);
      const lags = ids.length < review.commentCount;
      const own = lags
        ? (await allPages((after) => readPage(this.github, review.id, REVIEW_COMMENTS, after)))
            .nodes
        : [];
      complete.push({ ...review, unlisted: own.filter(({ id }) => !ids.includes(id)) });
    }
    return complete;
  }

  private async rulesetsOf(branch: string): Promise<RulesetRule[]> {
    const rules = this.rulesets.get(branch) ?? (await readRulesets(this.github, branch));
    this.rulesets.set(branch, rules);
    return rules;
  }
}

function withListed(ofSuites: readonly Run[], listed: readonly { run: Run }[]): Run[] {
  const runs = new Map(ofSuites.map((run) => [run.id, run]));
  for (const { run } of listed) {
    const seen = runs.get(run.id);
    // The checks were read a moment earlier, so a run that has ended since still counts as running.
    const state = seen?.state === 'running' ? seen.state : run.state;
    // The check suite has the workflow's name, while REST may give the run's own title.
    runs.set(run.id, { ...run, state, workflow: seen?.workflow ?? run.workflow });
  }
  return [...runs.values()].sort((a, b) => a.id - b.id);
}
