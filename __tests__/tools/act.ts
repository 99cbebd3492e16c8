import { cpSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'yaml';
import { BUILT_ACTION } from '../github-sim/driver/runner.js';
import type { Simulation } from '../github-sim/driver/simulation.js';
import { setJobs } from '../github-sim/world/runs.js';
import { SECOND } from '../github-sim/world/world.js';
import { serveOnLoopback } from '../work/sandbox/loopback.js';
import { PATH, run } from './programs.js';
import { ACTION, ROOT } from './workflows.js';

const APP = { clientId: 'Iv23-made-up', privateKey: 'made-up-private-key' };
/** As the examples tell people to set up their App, or their own token. */
export const GRANTED = {
  actions: 'write',
  checks: 'read',
  contents: 'write',
  issues: 'write',
  'pull-requests': 'write',
  statuses: 'read',
};

/** What act cannot know of the simulated GitHub. It makes the job's folders and files itself. */
const OF_THE_RUN =
  /^(ACTIONS_.*|GITHUB_(.*_URL|REF|SHA|REPOSITORY|REPOSITORY_OWNER|RUN_ID|WORKFLOW_REF))$/;

export interface Trigger {
  event: { name: string; payload?: Record<string, unknown> };
  secrets?: Record<string, string>;
  vars?: Record<string, string>;
  env?: Record<string, string>;
  /** A folder of programs that the runner has. */
  programs?: string;
  /** The job whose permissions the workflow's token has, since act has one token for all jobs. */
  tokenOf?: string;
  /** A job of a run that the simulator has begun already. */
  job?: ReturnType<Simulation['job']>;
}

export const WITHOUT_APP = {
  vars: { BABYSIT_CLIENT_ID: '' },
  secrets: { BABYSIT_PRIVATE_KEY: '' },
  tokenOf: 'advance',
};

const flags = (flag: string, values: object) =>
  Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`]);

const STAND_INS = {
  'actions/create-github-app-token': 'app-token',
  'actions/checkout': 'checkout',
};

/** The stand-in for each action of GitHub's that a workflow uses, at whatever version. */
const standInsFor = (workflow: string) =>
  Object.fromEntries(
    [...workflow.matchAll(/uses: ((actions\/\S+)@\S+)/g)].map(([, uses, name]) => [
      uses,
      join(ROOT, '__tests__/tools/stand-ins', STAND_INS[name]),
    ]),
  );

/** Runs a workflow with act, as one run of the simulated repository. */
export async function act(sim: Simulation, workflow: string, trigger: Trigger) {
  const { world } = sim;
  world.now += SECOND;
  const job = trigger.job ?? sim.job({ event: trigger.event, token: 'workflow' });
  const { jobs } = parse(workflow);
  job.client.permissions ??= jobs[trigger.tokenOf ?? Object.keys(jobs)[0]].permissions ?? {};
  const app = await serveAppTokens(sim);

  const home = mkdtempSync(join(world.dir, 'act-'));
  const action = join(home, 'action');
  cpSync(dirname(BUILT_ACTION), join(action, 'dist/action'), { recursive: true });
  cpSync(join(ROOT, 'action.yml'), join(action, 'action.yml'));
  const file = join(home, 'workflow.yml');
  // GitHub has added this key since act's last release.
  writeFileSync(file, workflow.replace(/^cache-mode:.*/m, ''));
  const ofTheRun = Object.entries(job.env).filter(([name]) => OF_THE_RUN.test(name));

  const { exit, stdout, stderr } = await run(
    'act',
    [
      ...[trigger.event.name, '--json', '--workflows', file],
      ...['--eventpath', job.env.GITHUB_EVENT_PATH],
      ...flags('--platform', { 'ubuntu-latest': '-self-hosted', 'ubuntu-slim': '-self-hosted' }),
      ...['--container-daemon-socket', '-'],
      ...['--action-offline-mode', '--pull=false', '--no-cache-server'],
      ...['--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
      ...flags('--local-repository', { [ACTION]: action, ...standInsFor(workflow) }),
      ...flags('--env', { ...Object.fromEntries(ofTheRun), ...trigger.env }),
      ...flags('--env', { APP_TOKEN_URL: app.url }),
      ...flags('--var', { BABYSIT_CLIENT_ID: APP.clientId, ...trigger.vars }),
      ...flags('--secret', { BABYSIT_PRIVATE_KEY: APP.privateKey, ...trigger.secrets }),
      ...flags('--secret', { GITHUB_TOKEN: job.client.token }),
    ],
    {
      cwd: job.env.GITHUB_WORKSPACE,
      env: {
        HOME: home,
        PATH: [trigger.programs ?? [], PATH].flat().join(':'),
        ACT_DISABLE_VERSION_CHECK: '1',
        DOCKER_HOST: `unix://${home}/no-docker`,
      },
    },
  ).finally(app.close);
  setJobs(world, job.run, { advance: { result: exit ? 'failure' : 'success' } });
  world.settle();
  sim.check();
  return { ...readLog(`${stdout}\n${stderr}`), exit, token: job.client.token };
}

/** `jobs` tells of each job that ran, under a name such as `advance #2`: its result and outputs. */
function readLog(text: string) {
  const entries = text
    .split('\n')
    .map((line) => (line.startsWith('{') ? JSON.parse(line) : { msg: line }));
  const jobs: Record<string, Record<string, string>> = {};
  for (const { jobID, matrix, jobResult, command, name, arg } of entries) {
    const job = () => (jobs[matrix?.pr ? `${jobID} #${matrix.pr}` : jobID] ??= {});
    if (jobResult && jobResult !== 'skipped') job().job = jobResult;
    if (command === 'set-output') job()[name] = arg;
  }
  // act warns at each step that it was not started in a clone.
  const said = entries.map(({ msg }) => msg.trimEnd()).filter((msg) => !/git re(po|vi)/.test(msg));
  return { jobs, log: said.join('\n') };
}

/** The other end of `stand-ins/app-token`. */
function serveAppTokens(sim: Simulation) {
  return serveOnLoopback((request, response) => {
    const inputs = new URL(request.url!, 'http://localhost').searchParams;
    if (inputs.get('client-id') !== APP.clientId || inputs.get('private-key') !== APP.privateKey)
      return void response.writeHead(401).end();
    const asked = [...inputs]
      .filter(([name]) => name.startsWith('permission-'))
      .map(([name, level]) => [name.slice('permission-'.length), level]);
    const client = sim.client('app');
    client.permissions = asked.length ? Object.fromEntries(asked) : GRANTED;
    response.end(client.token);
  });
}
