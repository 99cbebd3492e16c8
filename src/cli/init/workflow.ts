import { parse, stringify } from 'yaml';
import { asPattern } from '../../ci/workflow.js';
import type { Settings } from '../../model/settings.js';
import type { Schedule } from './schedule.js';

export const WORKFLOW_PATH = '.github/workflows/babysit.yml';

/** The secret that a person must store for each agent. */
export const AGENT_SECRETS = {
  none: null,
  claude: 'ANTHROPIC_API_KEY',
  codex: 'OPENAI_API_KEY',
  // Its commands can read its key, so that cannot be the workflow's token, which can push.
  copilot: 'COPILOT_GITHUB_TOKEN',
  'copilot-cloud': 'BABYSIT_USER_TOKEN',
  command: 'MODEL_KEY',
} as const satisfies Record<Settings['agent'], string | null>;

export const USER_TOKEN_KIND =
  "Take a classic token with the repo scope. A fine-grained one cannot read a private repository's checks.";

/** The settings that the workflow of `agent: command` is made for. As inputs, they would hide the file's. */
export const COMMAND_AGENT = {
  'agent-command': 'node "$AGENT_SCRIPT"',
  'pass-env': ['AGENT_SCRIPT', 'MODEL_URL'],
};

/** GitHub has renamed these workflows, and `workflow_run` can follow them only by name. */
const COPILOT_REVIEW = ['Copilot', 'Copilot code review', 'Running Copilot Code Review'];
const COPILOT_CLOUD = ['Copilot cloud agent', 'Copilot coding agent'];

export const ACTION = 'org/babysit-pr@v1 # zizmor: ignore[unpinned-uses] the tag brings its fixes';

const MAY_RUN_CODE = 'contains(fromJSON(needs.sweep.outputs.may-run-code), matrix.pr)';
/** For the steps that only such an advance needs. */
const IF_IT_MAY = "if: env.MAY_RUN_CODE == 'true'";

const APP_STEP = `- id: app
  if: vars.BABYSIT_CLIENT_ID
  uses: actions/create-github-app-token@1b10c78c7865c340bc4f6099eb2f838309f1e8c3 # v3.1.1
  with:
    client-id: \${{ vars.BABYSIT_CLIENT_ID }}
    private-key: \${{ secrets.BABYSIT_PRIVATE_KEY }}`;

const SCRIPT_STEP = `# The agent's script gets the key, so it comes from the default branch and not from the PR.
- uses: actions/checkout@d23441a48e516b6c34aea4fa41551a30e30af803 # v6.1.0
  with:
    ref: \${{ github.event.repository.default_branch }}
    sparse-checkout: .github
    persist-credentials: false`;

export interface WorkflowOptions {
  /** The names of the workflows whose end wakes it. Copilot's are added. */
  readonly ci: readonly string[];
  /** A word of the name under which each other CI service reports. */
  readonly outsideCi?: readonly string[];
  /** Whose key or token to wire. The `agent` setting itself belongs in the settings file. */
  readonly agent: Settings['agent'];
  /** Steps that install the project's tools, as unindented YAML list items. May be empty. */
  readonly toolchain: string;
  readonly schedule: Schedule;
  /** The labels whose adding wakes it. Without any, the default one does. */
  readonly labels?: readonly string[];
}

/** The workflow that `init` writes. The examples are generated from it too. */
export function standardWorkflow(options: WorkflowOptions): string {
  const { ci, agent, toolchain, schedule, labels = [], outsideCi = [] } = options;
  const outside = wakingBy(outsideCi);
  const copilot = [...COPILOT_REVIEW, ...(agent === 'copilot-cloud' ? COPILOT_CLOUD : [])];
  const followed = stringify([...new Set([...ci.map(asPattern), ...copilot])], {
    collectionStyle: 'flow',
    flowCollectionPadding: false,
    singleQuote: true,
    lineWidth: 0,
  }).trim();
  const crons = schedule.crons.map(({ cron, remark }) => `- cron: '${cron}' # ${remark}`);
  return `name: babysit
on: # zizmor: ignore[dangerous-triggers] an event only wakes it, and it runs no fork's code
  workflow_run:
    workflows: ${followed}
    types: [completed]${outside.triggers}
  pull_request: { types: [labeled] }
  issue_comment: { types: [created] }
  workflow_dispatch: { inputs: { pr: { description: A PR to advance } } }
  schedule:
${indent(4, crons)}
permissions: {}

jobs:
  sweep:
    # No job for a skipped run, a tag such as v1.2.3, a label that is not ours or whose run gets
    # no secrets, or a comment that is not a person's command on a PR.
    if: >-
      github.event.workflow_run.conclusion != 'skipped' &&
      github.event.workflow_run.event != 'release' &&
      !(github.event.workflow_run.event == 'push' && !github.event.workflow_run.pull_requests[0] &&
        github.event.workflow_run.head_branch != github.event.repository.default_branch &&
        contains(github.event.workflow_run.head_branch, '.') &&
        !contains(github.event.workflow_run.head_branch, '/') &&
        !endsWith(github.event.workflow_run.head_branch, '.x')) &&
      (!github.event.label || ${isOneOf(labels)} &&
        github.event.pull_request.head.repo.full_name == github.repository &&
        github.event.sender.login != 'dependabot[bot]') &&
      (!github.event.comment || github.event.issue.pull_request &&
        contains(github.event.comment.body, '/babysit') && github.event.comment.user.type != 'Bot')${outside.filter}
    runs-on: ${schedule.runners.sweep}
    timeout-minutes: 15
    # A waiting sweep is replaced by the next of its group. A fork's run names no PR, only a commit.
    concurrency: >-
      babysit-sweep-\${{ inputs.pr || github.event.number || github.event.issue.number ||
      github.event.workflow_run.pull_requests[0].number ||${outside.group}
      github.event.workflow_run.event != 'push' && github.event.workflow_run.head_sha || 'all' }}
    permissions:
      actions: write # to delete its own older state
      checks: read
      contents: read
      issues: read
      pull-requests: read
      statuses: read
    outputs:
      prs: \${{ steps.sweep.outputs.prs }}
      may-run-code: \${{ steps.sweep.outputs.may-run-code }}
    steps:
      - id: sweep
        uses: ${ACTION}
        with: { command: sweep }

  advance: # zizmor: ignore[secrets-outside-env] an environment's branch rule would refuse a label's run
    needs: sweep
    if: needs.sweep.outputs.prs != '[]'
    runs-on: ${advanceRunner(schedule)}
    timeout-minutes: 60 # it stops its own work after 50
    strategy:
      fail-fast: false
      max-parallel: 4
      matrix: { pr: '\${{ fromJSON(needs.sweep.outputs.prs) }}' }
    concurrency: { group: 'babysit-pr-\${{ matrix.pr }}', cancel-in-progress: false }
    permissions: # used until ${agent === 'copilot-cloud' ? "the user's token" : 'the App'} is set up, which needs the same
      actions: write
      checks: read
      contents: write
      issues: write
      pull-requests: write
      statuses: read
    env:
      MAY_RUN_CODE: \${{ ${MAY_RUN_CODE} }}
    steps: # give each that installs a tool \`${IF_IT_MAY}\`
${indent(6, [toolchain.replace(/^- /gm, `- ${IF_IT_MAY}\n  `), ...advanceSteps(agent)])}
`;
}

function advanceRunner({ runners: { sweep, advance } }: Schedule): string {
  const asValue = (yaml: string) =>
    yaml.startsWith('[') ? `fromJSON('${JSON.stringify(parse(yaml))}')` : `'${yaml}'`;
  return sweep === advance
    ? advance
    : `\${{ ${MAY_RUN_CODE} && ${asValue(advance)} || ${asValue(sweep)} }}`;
}

/** Every App's check suite and every status is an event, so only the end of one of CI's own starts a job. */
function wakingBy(services: readonly string[]) {
  if (services.length === 0) return { triggers: '', filter: '', group: '' };
  const isCi = services.map(
    (word) => `contains(github.event.context || github.event.check_suite.app.slug, '${word}')`,
  );
  return {
    triggers: '\n  check_suite: { types: [completed] }\n  status:',
    filter: ` &&
      (!github.event.context && !github.event.check_suite || github.event.state != 'pending' &&
        (${isCi.join(' ||\n        ')}))`,
    group: '\n      github.event.check_suite.head_sha || github.event.sha ||',
  };
}

function isOneOf(labels: readonly string[]): string {
  const tests = (labels.length > 0 ? labels : ['babysit']).map(
    (label) => `github.event.label.name == '${label.replaceAll("'", "''")}'`,
  );
  return tests.length > 1 ? `(${tests.join(' || ')})` : tests.join('');
}

/** The App's token lasts an hour, so it is made last. */
function advanceSteps(agent: Settings['agent']): string[] {
  const advance = (token: string) => `- uses: ${ACTION}
  with:
    pr: \${{ matrix.pr }}
    may-run-code: \${{ env.MAY_RUN_CODE }}
    github-token: \${{ ${token} || github.token }}`;
  // The cloud agent ignores bots, so a user's token takes the App's place.
  return agent === 'copilot-cloud'
    ? [advance(`secrets.${AGENT_SECRETS[agent]}`)]
    : withAgent(agent, [APP_STEP, advance('steps.app.outputs.token')]);
}

/** Adds what an agent needs to steps of which the last runs the action. */
export function withAgent(agent: Settings['agent'], steps: readonly string[]): string[] {
  if (agent === 'none' || agent === 'copilot-cloud') return [...steps];
  const key = `    agent-key: \${{ secrets.${AGENT_SECRETS[agent]} }}`;
  if (agent !== 'command') return [...steps, key];
  return [
    SCRIPT_STEP,
    ...steps,
    key,
    `    agent-model: \${{ vars.MODEL_NAME }}
  env:
    AGENT_SCRIPT: \${{ github.workspace }}/.github/agent.mjs
    MODEL_URL: \${{ vars.MODEL_URL }}`,
  ];
}

export function indent(spaces: number, blocks: readonly string[]): string {
  return blocks
    .map((block) => block.trimEnd())
    .filter((block) => block !== '')
    .join('\n')
    .replace(/^(?=.)/gm, ' '.repeat(spaces));
}
