import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { SHORT_LIVED } from '../github-sim/driver/runner.js';
import { simulate, type Simulation } from '../github-sim/driver/simulation.js';
import type { Client } from '../github-sim/http/client.js';
import { roles } from '../github-sim/world/accounts.js';
import type { Artifact } from '../github-sim/world/entities.js';
import { moveBranch } from '../github-sim/world/pulls.js';
import { setJobs } from '../github-sim/world/runs.js';
import { DAY } from '../github-sim/world/world.js';

export const GOLDEN = fileURLToPath(new URL('golden', import.meta.url));
const BUILT_CLI =
  process.env.BABYSIT_CLI ?? fileURLToPath(new URL('../../dist/cli/index.js', import.meta.url));
const DOCUMENT = 'document.jsonl';

export type Spec = NonNullable<Parameters<typeof simulate>[0]>;
export type Step = Parameters<Simulation['apply']>[0] & {
  cloudAgentPushes?: Record<string, string>;
};

/** A request to the API, or a push as a stream for `git fast-import`. */
export type Write = { method: string; path: string; body?: any } | { branch: string; push: string };

export interface ReleasedRun {
  command: string;
  pr: number;
  at: number;
  writes: Write[];
  /** The documents of which this run uploaded the last copy. */
  uploads: string[];
  status: string;
  questions: { id: string; reason: string }[];
}

export interface Story {
  world: Spec;
  /** The variables of every job. */
  env?: Record<string, string>;
  steps: (Step | { released: ReleasedRun })[];
  /** GitHub's ids by type, in the order of creation. */
  ids: Record<string, [id: number, nodeId: string][]>;
  heads: string[];
}

export const storyNames = () => readdirSync(GOLDEN);
export const goldenText = (name: string, file: string) =>
  readFileSync(join(GOLDEN, name, file), 'utf8');
export const storyOf = (name: string): Story => JSON.parse(goldenText(name, 'story.json'));
export const runsOf = ({ steps }: Story) =>
  steps.flatMap((step) => ('released' in step ? step.released : []));
export const fileOf = (document: string) =>
  `${document}.${/journal|started/.test(document) ? 'jsonl' : 'json'}`;
export const textOf = ({ zip }: Artifact) => strFromU8(unzipSync(zip)[DOCUMENT]);

async function run(
  program: string,
  args: string[],
  env: object | undefined,
  cwd: string,
  input = '',
) {
  const running = promisify(execFile)(program, args, { env: { ...env }, cwd });
  // A program that reads nothing may have ended by now.
  running.child.stdin!.on('error', () => {}).end(input);
  return (await running).stdout;
}

/** Runs the command at a terminal that has no state of its own, and gives its JSON. */
export async function cli(sim: Simulation | null, args: string[], program = BUILT_CLI) {
  const env = sim?.env();
  const json = await run(
    process.execPath,
    [SHORT_LIVED, program, ...args, '--json'],
    env,
    env?.HOME ?? tmpdir(),
  );
  return JSON.parse(json);
}

/** Gives git in a new clone of the simulated repository. */
export async function cloneOf(sim: Simulation, client: Client) {
  const env = sim.env(client);
  const folder = mkdtempSync(join(env.HOME, 'clone-'));
  const basic = Buffer.from(`x-access-token:${client.token}`).toString('base64');
  const header = `http.extraheader=Authorization: Basic ${basic}`;
  const git = (args: string[], input?: string) =>
    run('git', ['-c', header, ...args], env, folder, input);
  await git(['clone', '--bare', sim.cloneUrl, '.']);
  return git;
}

export function applyStep(sim: Simulation, { cloudAgentPushes: files, ...step }: Step) {
  if (!files) return sim.apply(step);
  sim.apply({ wait: 1 });
  const { head, headSha: parent } = sim.pull();
  const agent = roles['copilot-agent'];
  const [sha] = sim.world.commitAs(agent, [{ parent, files, message: 'fix: set the rate' }]);
  moveBranch(sim.world, head, sha, agent);
}

export const entitiesOf = ({ world }: Simulation, type: string) =>
  [...world.entities.values()].filter((entity) => entity.type === type);

/** Stored keys are digests of GitHub's ids, so each thing gets back the id that it had. */
function restoreIds(sim: Simulation, { ids }: Story) {
  for (const [type, stored] of Object.entries(ids)) {
    const entities = entitiesOf(sim, type);
    for (const [index, [id, nodeId]] of stored.slice(0, entities.length).entries())
      Object.assign(entities[index], { id, nodeId });
  }
  const all = [...sim.world.entities.values()];
  sim.world.entities.clear();
  for (const entity of all) sim.world.entities.set(entity.nodeId, entity);
}

async function send(sim: Simulation, client: Client, write: Write) {
  if ('push' in write) {
    const git = await cloneOf(sim, client);
    await git(['fast-import'], write.push);
    await git(['push', 'origin', write.branch]);
    return;
  }
  const { method, path, body } = write;
  const response = await fetch(new URL(path, sim.apiUrl), {
    method,
    headers: { authorization: `token ${client.token}`, 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  const answer = await response.text();
  if (!response.ok || JSON.parse(answer || '{}').errors)
    throw new Error(`The simulator no longer takes ${method} ${path}: ${answer}`);
}

async function repeatRun(sim: Simulation, name: string, story: Story, released: ReleasedRun) {
  const { world } = sim;
  world.settle();
  world.now = released.at;
  const { client, run } = sim.job({ pr: released.pr });
  for (const write of released.writes) {
    restoreIds(sim, story);
    await send(sim, client, write);
  }
  for (const document of released.uploads) {
    const zip = Buffer.from(zipSync({ [DOCUMENT]: strToU8(goldenText(name, fileOf(document))) }));
    const fields = { name: document, run, zip, expiresAt: world.now + 8 * DAY };
    world.artifacts.push(world.create<Artifact>('Artifact', fields));
  }
  setJobs(world, run, { advance: { result: 'success' } });
  world.settle();
}

function checkRebuilt(sim: Simulation, name: string, { ids, heads }: Story) {
  const differences = [
    ...Object.keys(ids).filter((type) => entitiesOf(sim, type).length !== ids[type].length),
    ...heads.filter((sha, index) => sim.world.pulls[index].headSha !== sha),
  ];
  if (differences.length > 0)
    throw new Error(
      `The simulator no longer rebuilds the world of "${name}". It differs in: ${differences.join(', ')}.`,
    );
}

/** Gives `use` a GitHub as the release left it: the same steps are played, and its writes sent again. */
export async function withStored(name: string, use: (sim: Simulation) => Promise<void>) {
  const story = storyOf(name);
  const sim = await simulate(story.world);
  try {
    // New things must not take an id that is yet to be restored.
    const stored = Object.values(story.ids).flatMap((ids) => ids.map(([id]) => id));
    while (sim.world.nextId() < Math.max(...stored));
    for (const step of story.steps) {
      if ('released' in step) await repeatRun(sim, name, story, step.released);
      else applyStep(sim, step);
    }
    restoreIds(sim, story);
    checkRebuilt(sim, name, story);
    await use(sim);
  } finally {
    sim.stop();
  }
}
