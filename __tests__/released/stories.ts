import type { Spec, Step, Story } from './stored.js';

/** A step, or one that is made from the questions of the latest advance. */
export type Told = Step | ((questions: { id: string }[]) => Step);

/**
 * Attempts are stored with a digest of the agent's command and of `sandbox`, so neither may vary
 * with the machine, as the port of the simulator's stand-in agent does.
 */
const AGENT = {
  sandbox: 'false',
  agent: 'command',
  'agent-command': `node -e '
const fs = require("fs"), { items = [] } = JSON.parse(fs.readFileSync(0, "utf8"));
const fixes = fs.existsSync("src/tax.js") && fs.readFileSync("src/tax.js", "utf8").includes("0");
if (fixes) fs.writeFileSync("src/tax.js", "export const rate = 1;\\n");
const answer = !fs.existsSync("src/tax.js")
  ? { outcome: "passed", note: "It holds.", citations: [{ path: "src/feature-1.js", line: 1 }] }
  : fixes ? { outcome: "fixed", note: "Set the rate." } : { outcome: "stuck", note: "No rate fits." };
console.log(JSON.stringify({ items: items.map(({ id }) => ({ id, ...answer })), summary: "It adds the feature.", findings: [], usage: { tokens: 1000 } }));'`.replaceAll(
    '\n',
    ' ',
  ),
};

/** An agent that writes these files, and gives every item the same answer. */
const scripted = (files: Record<string, string>, answer: object) => ({
  sandbox: 'false',
  agent: 'command',
  'agent-command': `node -e '
const fs = require("fs"), { items = [] } = JSON.parse(fs.readFileSync(0, "utf8"));
for (const [path, text] of Object.entries(${JSON.stringify(files)})) fs.writeFileSync(path, text);
console.log(JSON.stringify({ items: items.map(({ id }) => ({ id, ...${JSON.stringify(answer)} })), usage: { tokens: 1000 } }));'`.replaceAll(
    '\n',
    ' ',
  ),
});

const RED = { test: { result: 'failure', log: 'FAIL src/tax.test.js\n  ● rate' } } as const;
const FLAKE = { test: { result: 'failure', log: 'npm error network read ECONNRESET' } } as const;
const PLAN = `# Definition: The answer

### AC-1.1 — The answer is exported

Run \`grep -q 42 src/answer.js\`.

Deterministic gate.
`;

const SLOW_CACHE = {
  test: {
    result: 'failure',
    log: 'FAIL test/cache.test.js\n  ● expires after 50 ms\n\n    expect(received).toBe(expected)\n',
  },
} as const;
const expects = (rate: number) => `test("rate", () => {\n  expect(rate).toBe(${rate});\n});\n`;

const advance = { advance: null };
const say = (...bodies: string[]): Step => ({
  add: { comments: bodies.map((body) => ({ by: 'maintainer', body })) },
});

const doubtful: Spec = {
  inputs: { sandbox: 'false' },
  repo: { files: { 'plan.md': PLAN } },
  prs: [
    {
      body: 'Depends on #99\n\nManifest: plan.md',
      files: { 'src/answer.js': 'export default 41;\n' },
      runs: [{ workflow: 'Unit', jobs: RED }, { jobs: { build: 'cancelled' } }],
      statuses: { 'deploy/preview': 'pending' },
      reviews: [{ by: 'copilot', body: 'Words in no known layout.' }],
      threads: [{ by: 'copilot', body: 'Prefer a named export.' }],
    },
  ],
};
const asking: Told[] = [advance, { ci: { build: 'cancelled' } }, { wait: 100 }, advance];

export const STORIES: Record<
  string,
  Pick<Story, 'world' | 'env'> & { steps: Told[]; recorded?: true }
> = {
  asked: { world: doubtful, steps: asking, recorded: true },

  accepted: {
    world: doubtful,
    steps: [
      ...asking,
      (questions) =>
        say(
          ...questions.map(({ id }) =>
            id.startsWith('q') ? `/babysit accept ${id}` : `/babysit drop ${id} It is the style.`,
          ),
        ),
      advance,
    ],
    recorded: true,
  },

  findings: {
    world: {
      inputs: { 'apply-suggestions': 'copilot', sandbox: 'false' },
      prs: [
        {
          files: { 'src/total.js': 'let sum = 1;\nconst tax = 0;\nexport { sum, tax };\n' },
          threads: [
            { by: 'copilot', body: 'A sum starts at zero.\n```suggestion\nlet sum = 0;\n```' },
            { by: 'copilot', line: 2, body: 'Tax needs a module of its own.' },
            { by: 'copilot', line: 3, body: 'Prefer a default export.' },
          ],
          replies: [
            { thread: 2, by: 'maintainer', body: '/babysit plan' },
            { thread: 3, by: 'maintainer', body: '/babysit drop It is the style.' },
          ],
          comments: [{ by: 'maintainer', body: '/babysit help' }],
        },
      ],
    },
    steps: [advance, { ci: FLAKE }, advance],
  },

  attempts: {
    world: {
      inputs: { ...AGENT, 'max-fix-attempts': '2' },
      prs: [{ files: { 'src/tax.js': 'export const rate = 0;\n' }, runs: [{ jobs: RED }] }],
    },
    steps: [{ ...advance, inputs: { 'setup-command': 'false' } }, advance, { ci: RED }, advance],
  },

  cloud: {
    world: {
      token: 'user',
      inputs: { agent: 'copilot-cloud' },
      prs: [{ runs: [{ jobs: RED }] }],
    },
    steps: [
      advance,
      { cloudAgentPushes: { 'src/tax.js': 'export const rate = 1;\n' } },
      { ci: RED },
      advance,
    ],
  },

  reviewed: {
    world: {
      inputs: { ...AGENT, 'agent-review': 'true' },
      issues: [{ number: 2, body: '## Acceptance criteria\n\n- An empty list gives null\n' }],
      prs: [{ closes: [2], comments: [{ by: 'maintainer', body: '/babysit amend No cache.' }] }],
    },
    steps: [
      advance,
      { push: { 'README.md': '# All widgets\n' } },
      { ci: { test: 'success' } },
      advance,
    ],
  },

  queued: {
    world: { inputs: { merge: 'squash', 'max-reruns': '1' }, repo: { merge_queue: true } },
    steps: [advance, { eject: FLAKE }, advance, { eject: FLAKE }, advance],
  },

  swept: {
    world: {
      inputs: { 'take-turns': 'true' },
      repo: { files: { 'list.txt': 'a\n' } },
      prs: [{ files: { 'list.txt': 'b\n' } }, { files: { 'list.txt': 'c\n' } }, { runs: [] }],
    },
    steps: [
      { sweep: null },
      { ...advance, inputs: { mode: 'shadow' } },
      advance,
      { ...advance, pr: 2 },
      { lose_journal: true },
      { sweep: null },
      { ...advance, inputs: { mode: 'shadow', 'update-branch': 'always' } },
      { add: { comments: [{ by: 'maintainer', body: '/babysit help' }] } },
      advance,
      { ...advance, pr: 2 },
      { ...advance, pr: 3 },
      { sweep: null },
    ],
  },
  held: {
    world: {
      inputs: scripted(
        { 'src/tax.test.js': expects(19) },
        { outcome: 'fixed', note: 'Expect the new rate.' },
      ),
      repo: { files: { 'src/tax.test.js': expects(20) } },
      prs: [{ runs: [{ jobs: RED }] }],
    },
    steps: [advance],
  },
  ended: {
    world: {
      inputs: scripted(
        { 'src/feature-1.js': 'export const limit = 1;\n' },
        { outcome: 'fixed', note: 'Renamed it to limit.' },
      ),
      prs: [
        {
          comments: [
            { by: 'reviewer', body: 'Does this need a migration?' },
            { by: 'maintainer', body: 'Please hold off until the release is cut.' },
          ],
        },
      ],
    },
    steps: [
      { ...advance, inputs: { merge: 'squash' } },
      (questions) => say(...questions.map(({ id }) => `/babysit drop ${id}`)),
      say('/babysit fix Rename the export to limit.'),
      advance,
      { ci: { test: 'success' } },
      { wait: 6 },
      advance,
    ],
  },
  bots: {
    world: {
      inputs: scripted({}, { outcome: 'declined', note: 'It is intended.' }),
      prs: [
        {
          reviews: [
            {
              by: 'sourcery',
              body: "Hey - I've left some high level feedback:\n\n- The logs do not belong in git.\n- The id may be null.",
            },
          ],
          threads: [
            { by: 'coderabbit', body: '_⚠️ Potential issue_ | _🟡 Minor_\n\n**Close the file.**' },
            { by: 'bugbot', line: 2, body: '### The timer leaks\n\n**Low Severity**' },
          ],
          replies: [{ thread: 2, by: 'maintainer', body: '/babysit drop It is cleared above.' }],
        },
      ],
    },
    steps: [advance],
  },
  proven: {
    world: {
      inputs: scripted({ 'rate.txt': '20\n' }, { outcome: 'fixed', note: 'Set the rate to 20.' }),
      repo: {
        files: { 'check.sh': 'grep -qx 20 rate.txt || { echo "Error: wrong rate"; exit 1; }\n' },
      },
      prs: [
        {
          files: { 'rate.txt': '0\n' },
          runs: [
            {
              jobs: {
                test: { result: 'failure', command: 'sh check.sh', log: 'Error: wrong rate' },
              },
            },
          ],
        },
      ],
    },
    steps: [advance, { ci: { test: 'success' } }, advance],
  },
  flaky: {
    world: { prs: [{ runs: [{ jobs: SLOW_CACHE }] }, { runs: [{ jobs: SLOW_CACHE }] }] },
    steps: [
      say('/babysit retry'),
      advance,
      { ci: { test: 'success' } },
      advance,
      { ...advance, pr: 2 },
    ],
  },
  started: {
    world: {
      inputs: {
        ...scripted({}, { outcome: 'stuck', note: 'It needs a decision.' }),
        'max-fix-attempts': '1',
      },
      prs: [{ runs: [{ jobs: RED }] }],
    },
    steps: [{ ...advance, fault: { at: 'comment', then: 'kill' } }],
  },
  masked: {
    world: {
      inputs: {
        ...scripted({}, { outcome: 'stuck', note: 'The database is not there.' }),
        'pass-env': 'DB_PASSWORD',
      },
      prs: [{ runs: [{ jobs: { 'test (postgres)': RED.test } }] }],
    },
    env: { DB_PASSWORD: 'postgres' },
    steps: [advance],
  },
};
