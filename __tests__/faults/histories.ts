import fc from 'fast-check';
import { MISHAPS } from '../github-sim/http/client.js';
import { HAPPENINGS, HARMLESS, READ, REMEDIES, suggestion, TROUBLES } from './happenings.js';
import type { Spec } from './in-process.js';
import { BOT_ROLES, CUES, words } from './sayings.js';

const LINES = Array.from({ length: 40 }, (_, index) => `let a${index + 1} = 1;\n`).join('');
const NEW_HEAD = ['the author pushes', 'CI finishes', 'hours pass'];
const RELABEL = ['the label comes off', 'the label is put back'];
const MODELS_CODE = [
  'Copilot suggests',
  'advance',
  'CI finishes',
  'Copilot answers',
  'minutes pass',
];
const MAX_STEPS = 36;

/** These only show a fault in company, which chance would seldom give them. */
const PLOTS = [
  ['it becomes a draft', 'hours pass', 'it is marked ready'],
  ['a reviewer approves', 'the reviewer is asked'],
  ['Copilot objects', 'a maintainer drops', 'the author pushes', 'advance', 'a maintainer reopens'],
  ['Copilot suggests', 'advance', 'a maintainer reopens', 'the journal is lost'],
  ['Copilot suggests', 'advance', 'a maintainer reopens', 'main moves', 'the author rebases'],
  ['CI fails', 'advance', 'a maintainer accepts', 'CI fails'],
  ['CI fails fast', 'advance', 'a maintainer accepts'],
  ['a status hangs', 'hours pass', 'advance', 'a maintainer accepts', 'another workflow fails'],
  ['CI fails', 'advance', 'a maintainer pauses and accepts', 'advance', 'CI fails'],
  ['CI fails', 'advance', 'CI fails fast', 'a maintainer accepts'],
  ['CI fails', 'advance', 'a maintainer accepts', 'the author rebases', 'CI fails', 'minutes pass'],
  [
    'the author pushes',
    'CI is skipped',
    'hours pass',
    'advance',
    'a maintainer accepts',
    'CI is cancelled',
  ],
  ['a status hangs', 'hours pass', 'advance', 'another workflow fails', 'a maintainer accepts'],
  ['Copilot reviews in part', 'advance', 'a maintainer accepts', 'Copilot reviews in part'],
  [
    'Copilot objects',
    'a maintainer drops',
    'a label holds it',
    'advance',
    'a maintainer reopens',
    'the journal is lost',
  ],
  ['the label comes off', 'a maintainer retries', 'event'],
  ['the label comes off', 'a maintainer wants help', 'event'],
  ['a maintainer holds', 'the author comments', ...NEW_HEAD],
  ['a maintainer holds', 'a reviewer approves', 'a reviewer praises'],
  ['a maintainer holds', 'advance', 'an outsider drops by id', 'the journal is lost'],
  ['a maintainer holds', 'advance', 'a maintainer drops by id', 'a maintainer holds'],
  ['a reviewer approves', 'a reviewer edits a review'],
  ['a reviewer approves', 'a reviewer remarks in a review'],
  ['a reviewer remarks in a review', 'a reviewer praises', 'an outsider remarks', ...NEW_HEAD],
  ['a maintainer remarks', 'the author wants help'],
  ['a maintainer holds', 'advance', 'a maintainer accepts without an id'],
  ['a reviewer asks', 'a label holds it', 'a maintainer resolves', 'advance', 'the author answers'],
  ['a reviewer asks', 'a label holds it', 'a maintainer resolves', 'advance', 'a reviewer insists'],
  ['Copilot suggests', 'a reviewer insists'],
  ['a reviewer praises', 'a reviewer approves', 'a reviewer edits a comment'],
  ['a reviewer remarks', 'a maintainer says merge', 'a reviewer edits a comment'],
  ['a reviewer remarks', 'advance', 'a maintainer drops by id', 'a reviewer edits a comment'],
  ['a reviewer remarks', 'a reviewer approves in words', 'advance', 'a maintainer drops by id'],
  ['a reviewer remarks', 'a maintainer approves unasked'],
  ['a reviewer remarks', 'an outsider says merge'],
  ['a reviewer remarks', ...RELABEL],
  ['the author comments', 'an outsider approves'],
  ['a maintainer says merge', 'the author comments'],
  ['a maintainer says merge', 'the reviewer is asked'],
  ['a reviewer approves', ...MODELS_CODE],
  [
    'a reviewer approves',
    ...MODELS_CODE,
    'the journal is lost',
    'main moves',
    'the author rebases',
  ],
  ['a reviewer approves', 'a maintainer says merge', ...MODELS_CODE],
  ['coderabbit suggests', 'advance', 'CI finishes', 'hours pass'],
  ['an unknown bot reviews', 'an unknown bot reviews', 'advance', 'a maintainer drops by id'],
  ['an unknown bot reviews', ...NEW_HEAD, 'an unknown bot praises'],
  ['coderabbit objects', 'a maintainer drops', ...NEW_HEAD],
  ['a maintainer remarks', 'the author comments', 'a maintainer remarks'],
  ['a maintainer remarks', 'a reviewer remarks in a review', 'advance', 'a maintainer drops by id'],
  ...BOT_ROLES.map((bot) => [`${bot} is content`, ...NEW_HEAD]),
  ['coderabbit is reviewing', 'hours pass'],
  ['codex is content', ...NEW_HEAD, 'codex is limited', 'coderabbit is content'],
  ['codex is limited', 'hours pass', 'advance', 'a maintainer accepts', ...NEW_HEAD],
  ['codex is limited', 'hours pass', 'advance', 'a maintainer accepts', 'coderabbit is limited'],
];

/** These are played on a stranger's fork. */
const FORK_PLOTS = [
  ['a maintainer says merge'],
  ['an outsider approves', ...RELABEL],
  ['a reviewer approves', ...NEW_HEAD],
  ['a reviewer approves', ...NEW_HEAD, 'a maintainer says merge'],
  ['a reviewer approves', 'main moves', 'the author rebases', 'CI finishes', 'hours pass'],
  ['a reviewer approves', 'the author comments'],
  ['a reviewer approves', 'the author comments', 'an outsider says merge'],
];

/** Each ends what it has opened, so a merge must follow with no more help. */
const ENDINGS = [
  ['a reviewer remarks', 'the author comments', 'a reviewer approves'],
  ['a reviewer remarks in a review', 'a reviewer approves with praise'],
  ['a maintainer remarks', 'the author comments', ...RELABEL],
  ['a reviewer approves in words', 'a maintainer holds', 'a maintainer says merge'],
  ['a reviewer remarks', 'advance', 'a maintainer drops by id'],
  ['the reviewer is asked', 'a maintainer says merge'],
  ['the reviewer is asked', 'a maintainer approves unasked'],
  MODELS_CODE,
  ['a reviewer approves', ...MODELS_CODE, 'advance', 'the reviewer comes round'],
  ['a reviewer approves', ...MODELS_CODE, 'advance', 'a maintainer says merge'],
];

const fault = fc.record({ at: fc.integer({ min: 1, max: 20 }), then: fc.constantFrom(...MISHAPS) });
const step = fc.oneof(
  { weight: 9, arbitrary: fc.constantFrom(...Object.keys(TROUBLES)) },
  { weight: 3, arbitrary: fc.constantFrom(...Object.keys(REMEDIES)) },
  { weight: 1, arbitrary: fc.constantFrom(...PLOTS) },
  { weight: 3, arbitrary: fc.constantFrom('advance', 'event', 'sweep') },
  { weight: 1, arbitrary: fault },
);
const remedies = Object.keys(REMEDIES);
const texts = fc.array(words, { minLength: MAX_STEPS, maxLength: MAX_STEPS });

/**
 * Troubles pile up, and are then taken away one at a time with an advance after each. So most
 * histories end in a merge, and any trouble can be the last that stands against it.
 */
export const histories = fc.record({
  merges: fc.constantFrom(true, true, true, true, false),
  rules: fc.constantFrom('none', 'none', 'checks', 'strict', 'approval'),
  fork: fc.constantFrom(false, false, false, true),
  ci: fc.constantFrom('success', 'in_progress', 'in_progress', 'skipped', 'absent'),
  suggested: fc.boolean(),
  steps: fc
    .array(step, { minLength: 2, maxLength: 18, size: 'max' })
    .map((all) => all.flat().slice(0, MAX_STEPS)),
  remedies: fc.shuffledSubarray(remedies, { minLength: remedies.length }),
  texts,
});
export type History = (typeof histories extends fc.Arbitrary<infer T> ? T : never) & {
  journal?: 'none';
  /** An agent that reads posts and declines all work, or one whose every call fails. */
  agent?: 'sound' | 'failing';
};

export const historyOf = (seed: number) =>
  fc.sample(histories, { seed, numRuns: 1, unbiased: true })[0];

/** With an advance after every step, the PR is at rest whenever something happens, so a sweep must see that very thing. */
export const stepByStep = (history: History): History => ({
  ...history,
  steps: [
    'event',
    ...history.steps.flatMap((step) => (isHappening(step) ? [step, 'event'] : [step])),
  ],
});
const isHappening = (step: unknown) => typeof step === 'string' && step in HAPPENINGS;

/** On a PR that would otherwise merge at once. */
const shortHistory = (steps: string[], seed: number): History => ({
  merges: true,
  rules: 'none',
  fork: false,
  ci: 'success',
  suggested: false,
  steps,
  remedies,
  texts: fc.sample(texts, { seed, numRuns: 1, unbiased: true })[0],
});
const alone = (happenings: object) => Object.keys(happenings).map((name) => [name]);

/** Each plot, and each trouble alone. */
export const SHORT_HISTORIES = [
  ...[...PLOTS, ...alone(TROUBLES)].map(shortHistory),
  ...FORK_PLOTS.map(shortHistory).map((history) => ({ ...history, fork: true })),
];

/** Each ending, and each harmless thing alone, with nobody to clear the way afterwards. */
export const HARMLESS_HISTORIES = [...ENDINGS, ...alone(HARMLESS)]
  .map(shortHistory)
  .map((history): History => ({ ...history, remedies: [] }));

/** The author's remark keeps the PR open, and any writer's approval ends it. */
const AFTER_A_READING = [
  'a reviewer comments: harmless',
  'the author comments: unclear',
  'advance',
];
const READING_PLOTS = [
  ...['harmless', 'request', 'hold', 'unclear'].map((as) => [
    ...AFTER_A_READING,
    `a reviewer edits: ${as}`,
    'a maintainer approves unasked',
  ]),
  ['a reviewer comments: request', 'advance', 'the journal is lost'],
  ['a reviewer comments: hold', 'advance', 'a reviewer approves: request'],
  ['a reviewer comments: hold', 'advance', 'the author comments: harmless', ...NEW_HEAD],
  ['Copilot objects', 'a maintainer resolves', ...AFTER_A_READING, 'a reviewer replies: request'],
];
const READING_ENDINGS = [
  ...Object.keys(READ)
    .filter((name) => /harmless|^an outsider/.test(name) && !/replies|edits/.test(name))
    .map((name) => [name]),
  ['an unknown bot comments: unclear'],
  ['a reviewer comments: hold', 'advance', 'a reviewer edits: harmless'],
  ['a reviewer comments: hold', 'advance', 'a reviewer approves: harmless'],
];
const withAgent = (agent: History['agent']) => (steps: string[], seed: number) => ({
  ...shortHistory(steps, seed),
  agent,
});

/** Each plot, each post that must stop a merge, and each harmless one that a failed call leaves unread. */
export const READING_HISTORIES: History[] = [
  ...[
    ...READING_PLOTS,
    ...alone(READ).filter(([name]) => !/harmless|outsider|replies|edits/.test(name)),
  ].map(withAgent('sound')),
  ...alone(READ)
    .filter(([name]) => /^(a reviewer (comments|approves)|Copilot adds): harmless/.test(name))
    .map(withAgent('failing')),
];

/** Each must merge with no command. */
export const READ_AS_HARMLESS = READING_ENDINGS.map(withAgent('sound')).map((history): History => ({
  ...history,
  remedies: [],
}));

/** A history with an agent, in which a post that it reads follows every other step. */
export function readingHistoryOf(seed: number): History {
  const history = historyOf(seed);
  const posts = fc.sample(fc.constantFrom(...Object.keys(READ)), { seed, numRuns: MAX_STEPS });
  const steps = history.steps.flatMap((step, at) => (at % 2 === 0 ? [step, posts[at]] : [step]));
  return {
    ...history,
    merges: true,
    steps: steps.slice(0, MAX_STEPS),
    agent: seed % 5 === 0 ? 'failing' : 'sound',
  };
}

export const worldOf = ({ merges, rules, fork, ci, suggested, journal, agent }: History): Spec => ({
  ...(agent === 'sound' && {
    agent: [{ outcome: 'declined', note: 'It is as it should be.' }],
    reads: { [CUES.harmless]: 'harmless', [CUES.request]: 'request', [CUES.hold]: 'hold' },
  }),
  inputs: {
    ...(agent === 'failing' && { agent: 'command', 'agent-command': 'exit 2' }),
    'apply-suggestions': 'copilot\ncoderabbitai',
    ...(merges && { merge: 'squash' }),
    ...(journal && { journal }),
  },
  repo: {
    required_checks: rules === 'none' ? [] : ['test'],
    up_to_date: rules === 'strict',
    approvals: rules === 'approval' ? 1 : 0,
  },
  prs: [
    {
      ...(fork && { fork, author: 'outsider' }),
      files: { 'src/a.js': LINES },
      runs: ci === 'absent' ? [] : [{ jobs: { test: ci } }],
      threads: suggested ? [suggestion(1)] : [],
    },
  ],
});
