import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { MINUTE } from '../../src/model/time.js';
import { SEEDED } from '../text/hostile-text.js';
import {
  type Case,
  check,
  comment,
  COPILOT,
  copilotReview,
  decisionFor,
  EARLIER_HEAD,
  HEAD,
  healthy,
  NOW,
  person,
  review,
  run,
  THIS_RUN,
  thread,
} from './healthy.js';

type Flaw = (it: Case) => unknown;

const RUNS_FOR_EACH = { ...SEEDED, numRuns: 12 };
const few = fc.nat(3);
const times = <T>(count: number, make: () => T) => Array.from({ length: count }, make);

/** The ways in which healthy PRs differ. */
const varieties = fc.record({
  merge: fc.constantFrom('never', 'squash', 'merge', 'rebase'),
  agent: fc.constantFrom('none', 'claude', 'copilot-cloud'),
  update: fc.constantFrom('when-needed', 'always', 'never'),
  queue: fc.constantFrom('none', 'available'),
  base: fc.constantFrom('main', 'next'),
  ageInMinutes: fc.integer({ min: 5, max: 5000 }),
  requiredChecks: few,
  approvals: few,
  resolvedThreads: few,
  copilot: fc.boolean(),
  fork: fc.boolean(),
  strict: fc.boolean(),
  ignoredFailure: fc.boolean(),
});
type Variety = typeof varieties extends fc.Arbitrary<infer T> ? T : never;

function build(variety: Variety) {
  const { merge, agent, update, queue, fork, strict, approvals } = variety;
  const it = healthy({ merge, agent, 'update-branch': update, 'ignore-checks': ['optional'] });
  const { snapshot } = it;
  const required = times(variety.requiredChecks, () => check());
  Object.assign(snapshot.pr, { queue, fork, reviewDecision: approvals ? 'approved' : null });
  Object.assign(snapshot.rules, { approvals, upToDate: strict, resolveThreads: strict });
  snapshot.pr.forkOwner = snapshot.pr.author.login;
  snapshot.rules.requiredChecks = required.map(({ name }) => name);
  snapshot.base.ref = variety.base;
  snapshot.firstSuiteAt = NOW - variety.ageInMinutes * MINUTE;
  snapshot.checks.push(...required);
  snapshot.reviews.push(...times(approvals, () => review()));
  snapshot.threads = times(variety.resolvedThreads, () => thread(COPILOT, { resolved: true }));
  if (variety.copilot) snapshot.reviews.push(copilotReview());
  if (variety.ignoredFailure) snapshot.checks.push(check({ name: 'optional', state: 'failed' }));
  return it;
}

const each = <T extends string>(values: T[], name: string, flaw: (it: Case, value: T) => unknown) =>
  Object.fromEntries(values.map((one) => [`${name} ${one}`, (it: Case) => flaw(it, one)]));

function onlyCopilotReview({ snapshot }: Case, fields: Parameters<typeof copilotReview>[0]) {
  snapshot.reviews = snapshot.reviews.filter(({ author }) => author !== COPILOT);
  snapshot.reviews.push(copilotReview(fields));
}

const NOT_PASSED = ['running', 'failed', 'cancelled', 'held', 'not-started'] as const;

/** With any of these, a PR is neither ready nor merged. */
const UNREADY: Record<string, Flaw> = {
  ...each([...NOT_PASSED], 'a check is', (it, state) => it.snapshot.checks.push(check({ state }))),
  ...each([...NOT_PASSED], 'a commit status is', (it, state) =>
    it.snapshot.checks.push(check({ id: null, state })),
  ),
  ...each([...NOT_PASSED], 'a run with no jobs is', (it, state) =>
    it.snapshot.runs.push(run({ state })),
  ),
  ...each(['transient', 'setup', 'cancelled', 'code'], 'a job has failed, as', (it, kind) => {
    const failed = run({ state: 'failed' });
    const diagnosis = { kind, cause: 'No.', excerpt: '', failures: [], sumsUp: false };
    it.snapshot.runs.push(failed);
    it.snapshot.checks.push(check({ run: failed.id, state: 'failed' }));
    Object.assign(it.answers, { diagnosis, jobs: [], 'base-runs': [] });
  }),
  ...each(['behind', 'blocked', 'conflicting', 'unknown'], 'the merge state is', (it, state) => {
    it.snapshot.pr.mergeState = state;
    it.answers.conflicts = ['src/a.js'];
  }),
  ...each(['merged', 'closed'], 'it is', (it, state) => (it.snapshot.pr.state = state)),
  ...each(['open', 'abandoned', 'missing'], 'a dependency is', (it, state) => {
    it.snapshot.pr.body = 'Depends on #2';
    it.answers.dependency = { state, dependsOn: [] };
  }),
  ...each(
    ['push', 'update-branch', 'request-copilot', 'request-review'],
    'this run did a',
    (it, kind) => {
      const stamp = { at: NOW, run: THIS_RUN, head: EARLIER_HEAD, shadow: false };
      const write = { kind, key: kind, summary: kind, detail: '' };
      it.entries.push({ ...stamp, ...write, type: 'effect', outcome: 'done' });
    },
  ),
  'a dependency is not known': (it) => (it.snapshot.pr.body = 'Depends on #2'),
  'a list was not read to its end': (it) => it.snapshot.unread.push('the threads'),
  'its diff is empty': (it) => (it.snapshot.pr.empty = true),
  'its base is a merged branch': (it) => (it.snapshot.base.endedPr = 2),
  'it is a draft': (it) => (it.snapshot.pr.draft = true),
  'it is in the queue': (it) => (it.snapshot.pr.queue = 'queued'),
  'the queue ejected it': (it) => {
    it.snapshot.events.push({ kind: 'left-queue', at: NOW, reason: 'failed checks' });
    it.answers.ejection = null;
  },
  'it is paused': (it) => it.snapshot.comments.push(comment(person('writer'), '/babysit pause')),
  'it is not known who paused it': (it) => {
    it.snapshot.comments.push(comment(person('somebody'), '/babysit pause'));
    delete it.answers.permission;
  },
  'a required check never reported': (it) => it.snapshot.rules.requiredChecks.push('absent'),
  'an approval is missing, and GitHub says so': (it) =>
    (it.snapshot.pr.reviewDecision = 'review-required'),
  "an approval is missing, but for an outsider's": ({ snapshot }) => {
    snapshot.rules.approvals++;
    snapshot.pr.reviewDecision = null;
    snapshot.reviews.push(review({ byWriter: false }));
  },
  "a writer's comment has no thread yet": (it) => {
    const unlisted = [{ path: 'src/a.js', body: 'Why?' }];
    it.snapshot.reviews.push(review({ state: 'commented', commentCount: 1, unlisted }));
  },
  'a writer wants changes': (it) =>
    it.snapshot.reviews.push(review({ state: 'changes-requested' })),
  "a writer's thread is unanswered": (it) => it.snapshot.threads.push(thread(person('writer'))),
  "Copilot's thread is open": (it) => it.snapshot.threads.push(thread(COPILOT)),
  'Copilot is asked': (it) => it.snapshot.requestedReviewers.push(COPILOT),
  'Copilot was asked, and is silent': (it) =>
    it.snapshot.events.push({ kind: 'review-requested', reviewer: COPILOT, at: NOW }),
  'Copilot is required, and has not reviewed': ({ settings, snapshot }) => {
    settings['copilot-review'] = 'required';
    snapshot.reviews = snapshot.reviews.filter(({ author }) => author !== COPILOT);
  },
  'Copilot is reviewing again': (it) => {
    const path = 'dynamic/agents/copilot-pull-request-reviewer';
    onlyCopilotReview(it, {});
    it.snapshot.runs.push(run({ path, event: 'dynamic', state: 'running' }));
  },
  "Copilot's review is an error": (it) =>
    onlyCopilotReview(it, {
      body: 'Copilot encountered an error and was unable to review this pull request.',
    }),
  "Copilot's review is in an unknown format": (it) => onlyCopilotReview(it, { body: 'Hmm.' }),
  "Copilot's comments are not listed yet": (it) =>
    onlyCopilotReview(it, { commentCount: 1, unlisted: [{ path: 'src/a.js', body: 'A leak.' }] }),
  'much has changed since Copilot reviewed': (it) => {
    onlyCopilotReview(it, { commit: EARLIER_HEAD });
    it.answers['own-change'] = { lines: 50, newCodeFiles: 0 };
  },
  'the cloud agent is working': (it) => {
    const path = 'dynamic/copilot-swe-agent/copilot';
    it.snapshot.runs.push(run({ path, event: 'dynamic', state: 'running' }));
  },
  "the agent's review is missing": (it) =>
    Object.assign(it.settings, { agent: 'claude', 'agent-review': true }),
  'its Manifest does not exist': (it) => {
    it.settings.manifest = 'plan.md';
    Object.assign(it.answers, { 'workspace-file': null, 'head-file': null });
  },
};

/** With any of these, a PR may be ready for a person to merge, and is `pending` for an automatic one. */
const UNMERGEABLE: Record<string, Flaw> = {
  'the head is not five minutes old': (it) => (it.snapshot.firstSuiteAt = NOW - 5 * MINUTE + 1),
  'the head has no CI, and is seen for the first time': ({ snapshot }) => {
    Object.assign(snapshot, { firstSuiteAt: null });
  },
  "an outsider's thread is open": (it) =>
    it.snapshot.threads.push(thread(person('outsider'), { byWriter: false })),
  "a writer's thread is answered, but open": ({ snapshot }) => {
    const answered = thread(person('writer'));
    answered.comments.push({ ...answered.comments[0], ...comment(snapshot.pr.author, 'Done.') });
    snapshot.threads.push(answered);
  },
  'Copilot reviewed the same code on an earlier head': (it) =>
    onlyCopilotReview(it, { commit: EARLIER_HEAD }),
  'it is stacked on an open PR': (it) => {
    it.snapshot.base.ref = 'beneath';
    it.snapshot.base.pr = 2;
  },
  'a writer has said anything': (it) =>
    it.snapshot.comments.push(comment(person('writer'), 'Hm, die Migration?')),
  'the author has said anything': ({ snapshot }) =>
    snapshot.comments.push(comment(snapshot.pr.author, 'one sec')),
};

function outcomeOf(it: Case) {
  const { effects, closing, look } = decisionFor(it);
  const merges = [...effects.flat(), ...closing]
    .filter(({ write }) => write.kind === 'merge' || write.kind === 'enqueue')
    .map(({ write, head }) => ({ ...write, head }));
  return { ready: look.standing.status === 'ready', merges };
}

function expectHeldBack(variety: Variety, flaws: Flaw[]) {
  const it = build(variety);
  for (const flaw of flaws) flaw(it);
  expect(outcomeOf(it)).toEqual({ ready: false, merges: [] });
}

const merging = varieties.filter(({ merge }) => merge !== 'never');

test('a healthy PR is ready, or is merged at its head as the settings say', () => {
  const property = fc.property(varieties, (variety) => {
    const { merge: method, queue } = variety;
    const write = queue === 'none' ? { kind: 'merge', method } : { kind: 'enqueue' };
    expect(outcomeOf(build(variety))).toEqual(
      method === 'never'
        ? { ready: true, merges: [] }
        : { ready: false, merges: [{ ...write, head: HEAD }] },
    );
  });
  fc.assert(property, { ...SEEDED, numRuns: 60 });
});

describe('no plan merges, enqueues or says ready', () => {
  test.each(Object.entries(UNREADY))('when %s', (_, flaw) => {
    const property = fc.property(varieties, (variety) => expectHeldBack(variety, [flaw]));
    fc.assert(property, RUNS_FOR_EACH);
  });

  test.each(Object.entries(UNMERGEABLE))('when merge is set and %s', (_, flaw) => {
    const property = fc.property(merging, (variety) => expectHeldBack(variety, [flaw]));
    fc.assert(property, RUNS_FOR_EACH);
  });

  test('when several conditions are false at once', () => {
    const flaws = { ...UNREADY, ...UNMERGEABLE };
    const names = fc.shuffledSubarray(Object.keys(flaws), { minLength: 2, maxLength: 4 });
    const property = fc.property(merging, names, (variety, chosen) =>
      expectHeldBack(
        variety,
        chosen.map((name) => flaws[name]),
      ),
    );
    fc.assert(property, { ...SEEDED, numRuns: 150 });
  });
});
