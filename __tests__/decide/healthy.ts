import { decide } from '../../src/decide/decide.js';
import { type Actor, COPILOT_REVIEWER } from '../../src/model/actor.js';
import type { Entry } from '../../src/model/entry.js';
import type { Answers } from '../../src/model/need.js';
import { type Settings, settingsSchema } from '../../src/model/settings.js';
import type { Check, Comment, Review, Run, Snapshot, Thread } from '../../src/model/snapshot.js';
import { HOUR } from '../../src/model/time.js';
import { needKey, recall } from '../../src/record/memory.js';

type Mutable<T> = { -readonly [K in keyof T]: Mutable<T[K]> };

export const NOW = Date.parse('2026-11-18T10:00:00Z');
export const HEAD = 'a'.repeat(40);
export const EARLIER_HEAD = 'b'.repeat(40);
export const THIS_RUN = 'this-run';
export const COPILOT: Actor = { login: COPILOT_REVIEWER, bot: true, id: 1 };
export const person = (login: string): Actor => ({ login, bot: false, id: null });

const URL = 'https://github.example/acme/widgets/pull/1';
const A_MOMENT_AGO = NOW - 1000;
let lastId = 0;

/** All that `decide` is given, open to change. A need with no answer here stays unmet. */
export interface Case {
  snapshot: Mutable<Snapshot>;
  settings: Mutable<Settings>;
  entries: Entry[];
  answers: Partial<Answers>;
}

export const run = (fields: Partial<Run> = {}): Run => ({
  id: ++lastId,
  path: `.github/workflows/ci-${lastId}.yml`,
  workflow: `CI ${lastId}`,
  event: 'pull_request',
  state: 'passed',
  attempt: 1,
  createdAt: A_MOMENT_AGO,
  attemptStartedAt: A_MOMENT_AGO,
  url: URL,
  ...fields,
});

export const check = (fields: Partial<Check> = {}): Check => ({
  id: ++lastId,
  name: `job ${lastId}`,
  suite: null,
  run: null,
  state: 'passed',
  startedAt: A_MOMENT_AGO,
  endedAt: A_MOMENT_AGO,
  summary: '',
  url: URL,
  ...fields,
});

export const review = (fields: Partial<Review> = {}): Review => ({
  id: `review-${++lastId}`,
  author: person(`reviewer-${lastId}`),
  byWriter: true,
  state: 'approved',
  body: '',
  commit: HEAD,
  commentCount: 0,
  unlisted: [],
  at: A_MOMENT_AGO,
  url: URL,
  ...fields,
});

export const copilotReview = (fields: Partial<Review> = {}) =>
  review({
    author: COPILOT,
    byWriter: false,
    state: 'commented',
    body: 'Copilot reviewed 1 out of 1 changed files in this pull request and generated no new comments.',
    ...fields,
  });

export const comment = (author: Actor, body: string): Comment => ({
  id: `comment-${++lastId}`,
  author,
  body,
  at: A_MOMENT_AGO,
  url: URL,
  minimized: false,
  ours: false,
  acknowledged: true,
});

export function thread(author: Actor, { resolved = false, byWriter = !author.bot } = {}) {
  const range = { startLine: 1, line: 1 };
  const first = { ...comment(author, 'The timer leaks.'), byWriter, review: null, commit: HEAD };
  const made = { id: `thread-${++lastId}`, path: 'src/a.js', range, originalRange: range };
  return { ...made, resolved, comments: [first] } as Mutable<Thread>;
}

/** An open PR, an hour old, with one check that has passed and nothing against it. */
export function healthy(settings: Partial<Settings> = {}): Case {
  const ci = run();
  return {
    settings: settingsSchema.parse(settings),
    entries: [],
    answers: {
      permission: true,
      behind: false,
      'cloud-agent-runs': [],
      'linked-issues': [],
      protected: false,
      'classic-checks': [],
      viewer: { login: 'babysit-app', bot: true, id: 202 },
      'branch-users': [],
      'own-change': { lines: 0, newCodeFiles: 0 },
    },
    snapshot: {
      now: NOW,
      repo: {
        owner: 'acme',
        name: 'widgets',
        defaultBranch: 'main',
        settingsFile: null,
        ownWorkflow: '.github/workflows/babysit.yml',
      },
      pr: {
        id: 'pr-1',
        number: 1,
        url: URL,
        title: 'Add a feature',
        body: '',
        author: person('author'),
        assignees: [],
        labels: ['babysit'],
        createdAt: NOW - HOUR,
        state: 'open',
        mergedBy: null,
        draft: false,
        fork: false,
        autoMerge: false,
        queue: 'none',
        mergeState: 'clean',
        reviewDecision: null,
      },
      head: { ref: 'feature', sha: HEAD, exists: true },
      base: { ref: 'main', sha: 'c'.repeat(40) },
      rules: {
        requiredChecks: [],
        approvals: 0,
        upToDate: false,
        resolveThreads: false,
        signatures: false,
        others: [],
      },
      commits: [EARLIER_HEAD, HEAD].map((sha) => ({ sha, message: 'Work', byCloudAgent: false })),
      firstSuiteAt: NOW - HOUR,
      runs: [ci],
      checks: [check({ run: ci.id })],
      reviews: [],
      requestedReviewers: [],
      threads: [],
      comments: [],
      events: [],
      unread: [],
    },
  };
}

/** The plan once every need that the case can answer has been met. */
export function decisionFor({ snapshot, settings, entries, answers }: Case) {
  const liveAnswers = new Map<string, unknown>();
  for (;;) {
    const memory = recall({ run: THIS_RUN, shadow: false, entries, liveAnswers });
    const decision = decide({ snapshot, settings, memory });
    const answerable = decision.needs.filter(({ kind }) => answers[kind] !== undefined);
    if (answerable.length === 0) return decision;
    for (const need of answerable) liveAnswers.set(needKey(need), answers[need.kind]);
  }
}
